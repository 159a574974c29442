package dev.upsolve.judge.format.syntax;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.Symbols;
import dev.upsolve.judge.format.value.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reads the lines of a format that come before {@code where}. */
public final class LayoutParser {
  /** A line that is not blank, and the white space that it starts with. */
  public record Row(String indent, Lexer tokens) {}

  private static final int DEEPEST = 8;

  private final Symbols symbols;
  private final Deque<Row> rows;
  private final Map<String, Declaration> kinds;
  private final Map<Name, Integer> lastLines = new HashMap<>();

  /** A count may use a string's length, so the kinds of names must be known from the start. */
  public LayoutParser(Symbols symbols, List<Row> rows, Map<String, Declaration> kinds) {
    this.symbols = symbols;
    this.rows = new ArrayDeque<>(rows);
    this.kinds = kinds;
  }

  public Block parse() throws FormatException {
    Block whole = symbols.newBlock(Block.Form.WHOLE, null, 1);
    if (rows.isEmpty()) {
      throw new FormatException(1, "expected the lines of the input, found none");
    }
    fill(whole, 0);
    if (!rows.isEmpty()) {
      throw misindented();
    }
    return whole;
  }

  private FormatException misindented() {
    return rows.getFirst().tokens().error("this line is not indented like any block that is open");
  }

  private void fill(Block block, int depth) throws FormatException {
    String indent = rows.getFirst().indent();
    while (!rows.isEmpty() && rows.getFirst().indent().equals(indent)) {
      Lexer in = rows.removeFirst().tokens();
      if (!block.body.isEmpty()
          && block.form != Block.Form.ONE_OF
          && readsToEnd(block.body.get(block.body.size() - 1))) {
        throw in.error("nothing can follow a block that repeats to the end");
      }
      if (!in.sees(0, "repeat") && !in.endsWith(":")) {
        block.body.add(line(in, block));
        continue;
      }
      Block inner = header(in, block);
      if (depth == DEEPEST) {
        throw in.error("blocks may be nested at most " + DEEPEST + " deep");
      } else if (rows.isEmpty() || !isDeeper(rows.getFirst().indent(), indent)) {
        throw in.error("expected indented lines below this one");
      }
      fill(inner, depth + 1);
      block.body.add(inner);
    }
    if (!rows.isEmpty() && !isDeeper(indent, rows.getFirst().indent())) {
      throw misindented();
    }
  }

  private static boolean readsToEnd(Node node) {
    return node instanceof Block block && block.form == Block.Form.TO_END;
  }

  private static boolean isDeeper(String inner, String outer) {
    return inner.startsWith(outer) && inner.length() > outer.length();
  }

  private Block header(Lexer in, Block parent) throws FormatException {
    Block block;
    if (parent.form == Block.Form.ONE_OF) {
      throw in.error("each alternative of \"one of\" is one line, not a block");
    } else if (in.skips("one")) {
      in.expect("of");
      block = symbols.newBlock(Block.Form.ONE_OF, parent, in.line);
    } else if (!in.skips("repeat")) {
      throw in.unexpected("\"repeat\" or \"one of\" before a colon");
    } else {
      block = extent(in, parent);
      if (readsToEnd(block) && parent.form != Block.Form.WHOLE) {
        throw in.error("a block that repeats to the end cannot be inside another");
      }
      counter(in, block);
    }
    in.expect(":");
    in.expectEnd();
    return block;
  }

  /** Reads what says how many items a repeat or an array has. */
  private Block extent(Lexer in, Block parent) throws FormatException {
    if (in.skips("until")) {
      Block block = symbols.newBlock(Block.Form.UNTIL, parent, in.line);
      block.terminator = in.take(Lexer.Type.TEXT, "what ends it, in quotes");
      return block;
    } else if (in.sees(0, "to") && in.sees(1, "end")) {
      in.expect("to");
      in.expect("end");
      return symbols.newBlock(Block.Form.TO_END, parent, in.line);
    }
    return counted(in, parent);
  }

  private Block counted(Lexer in, Block parent) throws FormatException {
    Expr count = new ExprParser(in, symbols).expression();
    Optional<Name> gone =
        count
            .names()
            .filter(
                name ->
                    !name.block.holds(parent)
                        || (name.block.form == Block.Form.ONE_OF && !isOnLine(name, in.line)))
            .findFirst();
    if (gone.isPresent()) {
      throw in.error(gone.get() + " has no single value here, so it cannot be a count");
    } else if (count.looksBack()) {
      throw in.error(count + " has no value at first, so it cannot be a count");
    } else if (count
        .aggregates()
        .anyMatch(all -> all.block().form != Block.Form.WHOLE && all.block().holds(parent))) {
      throw in.error(count + " is not yet known here, so it cannot be a count");
    }
    Block block = symbols.newBlock(Block.Form.COUNTED, parent, in.line);
    block.count = count;
    return block;
  }

  private boolean isOnLine(Name name, int line) {
    return lastLines.getOrDefault(name, 0) == line;
  }

  private void counter(Lexer in, Block block) throws FormatException {
    if (in.skips("as")) {
      block.counter =
          Optional.of(
              symbols.newField(in.take(Lexer.Type.NAME, "a name for the counter"), block, in.line));
    }
  }

  private Node.Line line(Lexer in, Block block) throws FormatException {
    List<Node> items = new ArrayList<>();
    List<Boolean> glued = new ArrayList<>();
    while (!in.isAt(Lexer.Type.END)) {
      if (!items.isEmpty() && readsToEnd(items.get(items.size() - 1))) {
        throw in.error("nothing can follow an array that runs to the end of its line");
      }
      items.add(item(in, block));
      glued.add(!in.isAt(Lexer.Type.END) && !in.peek().spaced());
    }
    return new Node.Line(items, glued, in.line);
  }

  private Node item(Lexer in, Block block) throws FormatException {
    if (in.isAt(Lexer.Type.TEXT)) {
      return new Node.Literal(in.take(Lexer.Type.TEXT, "a literal"));
    }
    String text =
        in.take(
            Lexer.Type.NAME,
            "a name, name[COUNT] or a \"literal\" (rules come after a line \"where\")");
    if (!in.skips("[")) {
      return field(text, block, in.line);
    }
    Block array = extent(in, block);
    array.separator = in.skips("by") ? separator(in) : ' ';
    // One of many lists, such as a node's neighbours, may be empty if something marks its end.
    if (array.form == Block.Form.UNTIL && block.form != Block.Form.WHOLE) {
      array.count = Expr.ZERO;
    }
    counter(in, array);
    in.expect("]");
    array.body.add(field(text, array, in.line));
    return array;
  }

  private static char separator(Lexer in) throws FormatException {
    String text = in.take(Lexer.Type.TEXT, "a separator, in quotes");
    if (!text.matches("[ \\p{Punct}]")) {
      throw in.error("expected one sign between the values, found " + Text.quote(text));
    }
    return text.charAt(0);
  }

  private Node.Field field(String text, Block block, int line) throws FormatException {
    Node.Field field = symbols.newField(text, block, line);
    if (Objects.equals(lastLines.put(field.name(), line), line)) {
      throw new FormatException(line, text + " is on this line twice");
    }
    field.name().kind =
        Optional.ofNullable(kinds.get(text)).map(Declaration::kind).orElse(Kind.INTEGER);
    return field;
  }
}
