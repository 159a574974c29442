package dev.upsolve.judge.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Reads the rules that compare values, or give them a structure. */
final class RuleParser {
  static final List<String> PROPERTIES =
      Stream.of(
              Declaration.FUNCTIONS.stream(),
              Stream.of(Structure.Form.values()).map(Structure.Form::word),
              Stream.of(GridRule.Form.values()).map(GridRule.Form::word))
          .flatMap(words -> words)
          .toList();

  private static final int MOST_LINKS = 400;

  final List<Condition> conditions = new ArrayList<>();
  final List<Structure> structures = new ArrayList<>();
  final List<GridRule> grids = new ArrayList<>();
  private final Symbols symbols;

  RuleParser(Symbols symbols) {
    this.symbols = symbols;
  }

  /** Reads one rule, and returns it as it prints. */
  String parse(Lexer in) throws FormatException {
    String text = rule(new ExprParser(in, symbols));
    in.expectEnd();
    return text;
  }

  private String rule(ExprParser parser) throws FormatException {
    Lexer in = parser.in();
    for (Structure.Form form : Structure.Form.values()) {
      if (in.sees(1, "(") && in.skips(form.word())) {
        return structure(form, parser);
      }
    }
    for (GridRule.Form form : GridRule.Form.values()) {
      if (in.sees(1, "(") && in.skips(form.word())) {
        GridRule grid = GridRule.parse(form, parser);
        grids.add(grid);
        return grid.toString();
      }
    }
    return condition(parser);
  }

  private String condition(ExprParser parser) throws FormatException {
    List<List<Comparison>> ways = new ArrayList<>();
    StringJoiner text = new StringJoiner(" or ");
    do {
      ways.add(new ArrayList<>());
      text.add(chain(parser, ways.get(ways.size() - 1)));
    } while (parser.in().skips("or"));
    int line = parser.in().line;
    if (ways.size() > 1) {
      conditions.add(Condition.of(ways, line, true).withLinks(link -> link.map(leaf -> leaf)));
    } else {
      // Each link stands alone, so that it is checked as soon as its own names are known.
      ways.get(0)
          .forEach(
              link ->
                  conditions.add(
                      Condition.of(List.of(List.of(link.map(leaf -> leaf))), line, true)));
    }
    return text.toString();
  }

  private static String chain(ExprParser parser, List<Comparison> links) throws FormatException {
    Lexer in = parser.in();
    List<Expr> left = list(parser);
    StringBuilder text = new StringBuilder(print(left));
    for (Optional<Relation> next = relation(in); next.isPresent(); next = relation(in)) {
      List<Expr> right = list(parser);
      for (Expr one : left) {
        for (Expr other : right) {
          links.add(new Comparison(one, next.get(), other));
        }
      }
      text.append(' ').append(next.get().symbol).append(' ').append(print(right));
      left = right;
    }
    if (links.isEmpty()) {
      throw in.unexpected("a comparison such as <=");
    } else if (links.size() > MOST_LINKS) {
      throw in.error("a rule may make at most " + MOST_LINKS + " comparisons");
    }
    return text.toString();
  }

  private static Optional<Relation> relation(Lexer in) {
    return Stream.of(Relation.values()).filter(relation -> in.skips(relation.symbol)).findFirst();
  }

  private static List<Expr> list(ExprParser parser) throws FormatException {
    List<Expr> list = new ArrayList<>();
    do {
      list.add(parser.expression());
    } while (parser.in().skips(","));
    return list;
  }

  private static String print(List<?> list) {
    return list.stream().map(String::valueOf).collect(joining(", "));
  }

  private String structure(Structure.Form form, ExprParser parser) throws FormatException {
    Lexer in = parser.in();

    in.expect("(");
    Optional<Expr> nodes = Optional.empty();
    if (form.countsNodes()) {
      nodes = Optional.of(parser.expression());
      in.expect(",");
    }
    List<Name> names = new ArrayList<>();
    do {
      names.add(parser.name());
    } while (in.skips(","));
    in.expect(")");
    Structure structure = new Structure(form, names, nodes, in.line);
    Optional<String> misuse = structure.misuse();
    if (misuse.isPresent()) {
      throw in.error(misuse.get());
    }
    structures.add(structure);
    return form.word() + "(" + nodes.map(count -> count + ", ").orElse("") + print(names) + ")";
  }
}
