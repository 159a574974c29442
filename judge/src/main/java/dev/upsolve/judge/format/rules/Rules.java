package dev.upsolve.judge.format.rules;

import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.Rule;
import dev.upsolve.judge.format.rules.graph.Acyclic;
import dev.upsolve.judge.format.rules.graph.Connected;
import dev.upsolve.judge.format.rules.graph.Reaches;
import dev.upsolve.judge.format.rules.graph.Rooted;
import dev.upsolve.judge.format.rules.graph.Simple;
import dev.upsolve.judge.format.rules.graph.StronglyConnected;
import dev.upsolve.judge.format.rules.graph.Tree;
import dev.upsolve.judge.format.rules.grid.Border;
import dev.upsolve.judge.format.rules.grid.Corner;
import dev.upsolve.judge.format.rules.grid.Diagonal;
import dev.upsolve.judge.format.rules.grid.Symmetric;
import dev.upsolve.judge.format.rules.grid.Unblocked;
import dev.upsolve.judge.format.rules.polygon.Polygon;
import dev.upsolve.judge.format.syntax.Declaration;
import dev.upsolve.judge.format.syntax.ExprParser;
import dev.upsolve.judge.format.syntax.Lexer;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.StatedBounds;
import dev.upsolve.judge.format.tree.Symbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The table of rules. Where two could supply the same value, the earlier one does. */
public final class Rules {
  /** Reads a rule's arguments. */
  private interface Reader {
    Rule read(Arguments arguments) throws FormatException;
  }

  private static final List<Map.Entry<String, Reader>> ALL =
      List.of(
          Map.entry("reaches", Reaches::read),
          Map.entry("tree", Tree::new),
          Map.entry("connected", Connected::new),
          Map.entry("strongly_connected", StronglyConnected::new),
          Map.entry("rooted", Rooted::new),
          Map.entry("simple", Simple::new),
          Map.entry("acyclic", Acyclic::new),
          Map.entry("polygon", arguments -> new Polygon(arguments, Polygon.Trait.NONE)),
          Map.entry("rectilinear", arguments -> new Polygon(arguments, Polygon.Trait.RECTILINEAR)),
          Map.entry("clockwise", arguments -> new Polygon(arguments, Polygon.Trait.CLOCKWISE)),
          Map.entry(
              "counterclockwise",
              arguments -> new Polygon(arguments, Polygon.Trait.COUNTERCLOCKWISE)),
          Map.entry("parents", Parents::new),
          Map.entry("permutation", Permutation::new),
          Map.entry("removes", Removes::new),
          Map.entry("sorted", arguments -> new Ordered(arguments, true)),
          Map.entry("descending", arguments -> new Ordered(arguments, false)),
          Map.entry("distinct", Distinct::new),
          Map.entry("among", Among::new),
          Map.entry(Matches.WORD, Matches::new),
          Map.entry("balanced", Balanced::new),
          Map.entry("prime", Prime::new),
          Map.entry("unblocked", Unblocked::read),
          Map.entry("symmetric", Symmetric::new),
          Map.entry("diagonal", Diagonal::new),
          Map.entry("border", Border::new),
          Map.entry("first_cell", arguments -> new Corner(arguments, true)),
          Map.entry("last_cell", arguments -> new Corner(arguments, false)));

  private Rules() {}

  /**
   * Returns the words that start a rule. None is reserved: only a bracket after it makes it one.
   */
  public static List<String> words() {
    return ALL.stream().map(Map.Entry::getKey).toList();
  }

  /** Whether a line starts with one of these rules. */
  public static boolean isAt(Lexer in) {
    return in.sees(1, "(") && words().stream().anyMatch(word -> in.sees(0, word));
  }

  /** Returns the kind that a line's rule gives a name that has no other. The line stays unread. */
  public static Optional<Declaration> kindFrom(Lexer in) throws FormatException {
    return Matches.kindFrom(in);
  }

  /** Reads lines that each hold a rule, and puts each as it prints under its line's number. */
  public static List<Rule> parse(
      List<Lexer> lines, Symbols symbols, StatedBounds stated, Map<Integer, String> texts)
      throws FormatException {
    List<Rule> rules = new ArrayList<>();
    for (Map.Entry<String, Reader> entry : ALL) {
      for (Lexer in : lines) {
        if (in.skips(entry.getKey())) {
          Arguments arguments = new Arguments(entry.getKey(), new ExprParser(in, symbols), stated);
          rules.add(entry.getValue().read(arguments));
          texts.put(in.line, arguments.close());
        }
      }
    }
    return rules;
  }
}
