package dev.upsolve.judge.format.rules.base;

import dev.upsolve.judge.format.syntax.ExprParser;
import dev.upsolve.judge.format.syntax.Lexer;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.StatedBounds;
import dev.upsolve.judge.format.tree.Symbols;
import dev.upsolve.judge.format.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What stands between a rule's brackets, which the rule reads one by one. */
public final class Arguments {
  public final String word;
  public final StatedBounds stated;
  private final ExprParser parser;
  private final Lexer in;
  private final List<String> printed = new ArrayList<>();

  public Arguments(String word, ExprParser parser, StatedBounds stated) throws FormatException {
    this.word = word;
    this.parser = parser;
    this.stated = stated;
    in = parser.in();
    in.expect("(");
  }

  public int line() {
    return in.line;
  }

  public Symbols symbols() {
    return parser.symbols();
  }

  private ExprParser next() throws FormatException {
    if (!printed.isEmpty()) {
      in.expect(",");
    }
    return parser;
  }

  private <T> T noted(T argument) {
    printed.add(argument instanceof Value value ? value.spelt() : argument.toString());
    return argument;
  }

  public Expr expression() throws FormatException {
    return noted(next().expression());
  }

  public Name name() throws FormatException {
    return noted(next().name());
  }

  /** Reads a number or a text, whichever a name holds. */
  public Value valueOf(Name name) throws FormatException {
    return noted(next().valueOf(name));
  }

  /** Reads the name of a string. */
  public Name string() throws FormatException {
    Name name = name();
    require(
        name.kind instanceof Kind.Letters,
        word + " takes a string; make one with letters(" + name + ", \"a-z\")");
    return name;
  }

  /** Reads the remaining arguments, which are different names of one array or repeat. */
  public List<Name> list() throws FormatException {
    List<Name> names = new ArrayList<>();
    do {
      names.add(name());
    } while (in.sees(0, ","));
    Name first = names.get(0);
    require(
        names.stream().allMatch(name -> name.block.equals(first.block))
            && Set.copyOf(names).size() == names.size(),
        "expected different names of one block, found " + names);
    require(
        first.holder().form != Block.Form.WHOLE,
        first + " has only one value; to make single values differ, use !=");
    require(
        names.size() == 1 || first.block.form != Block.Form.ONE_OF,
        word + " cannot range over alternatives in this way");
    return names;
  }

  /** Reads the same where it is so many names of integers, and every item has them. */
  public List<Name> integers(int count) throws FormatException {
    List<Name> names = list();
    require(
        names.size() == count,
        word
            + (printed.size() > names.size() ? " ends with " : " takes ")
            + (count == 1 ? "one name" : "two names"));
    require(
        names.stream().allMatch(name -> name.kind instanceof Kind.Numeric && name.places() == 0),
        word + " takes integers");
    require(
        names.get(0).block.form != Block.Form.ONE_OF,
        word + " cannot range over alternatives in this way");
    return names;
  }

  public void require(boolean holds, String otherwise) throws FormatException {
    if (!holds) {
      throw in.error(otherwise);
    }
  }

  /** Reads the end of the rule, and returns the rule as it prints. */
  public String close() throws FormatException {
    in.expect(")");
    in.expectEnd();
    return word + "(" + String.join(", ", printed) + ")";
  }
}
