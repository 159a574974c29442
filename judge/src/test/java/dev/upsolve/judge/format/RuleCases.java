package dev.upsolve.judge.format;

import static dev.upsolve.judge.format.Oracles.doubleArea;
import static dev.upsolve.judge.format.Oracles.eachCell;
import static dev.upsolve.judge.format.Oracles.eachFollows;
import static dev.upsolve.judge.format.Oracles.first;
import static dev.upsolve.judge.format.Oracles.height;
import static dev.upsolve.judge.format.Oracles.isConnected;
import static dev.upsolve.judge.format.Oracles.isDistinct;
import static dev.upsolve.judge.format.Oracles.isRectilinear;
import static dev.upsolve.judge.format.Oracles.isSimplePolygon;
import static dev.upsolve.judge.format.Oracles.leads;
import static dev.upsolve.judge.format.Oracles.numbers;
import static dev.upsolve.judge.format.Oracles.rows;

import dev.upsolve.judge.format.tree.FormatException;
import java.math.BigInteger;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each rule in a format, with a check of its own. A semicolon stands for the end of a line. */
final class RuleCases {
  /** {@code least} is the simplest input that has the bug, or one of the same length. */
  record Case(
      String frame, String rule, Predicate<String> oracle, Predicate<String> bug, String least) {
    Format format() throws FormatException {
      return Format.parse((frame + ";" + rule).replace(';', '\n'));
    }

    @Override
    public String toString() {
      return rule;
    }
  }

  private static final String LIST = "n;a[n as i];where;1 <= n <= 40;";
  private static final String ARRAY = LIST + "1 <= a <= 60";
  private static final String PAIRS = "n;repeat n:; x y;where;1 <= n <= 36;1 <= x, y <= 6";
  private static final String GRAPH =
      "n m;repeat m:; u v;where;2 <= n <= 12;1 <= m <= 40;1 <= u, v <= n";
  private static final String GRID = "n;repeat n:; a[n];where;1 <= n <= 8;0 <= a <= 9";
  private static final String QUERIES =
      "n;repeat n:; one of:;  \"+\" x;  \"-\" y;where;1 <= n <= 40;1 <= x, y <= 5";
  private static final Predicate<String> THREE = in -> first(in) >= 3;

  private RuleCases() {}

  private static Case matching(String expression, Predicate<String> bug, String least) {
    return new Case(
        "s;where;len(s) <= 30;letters(s, \"0-9a-cA-C.-\")",
        "matches(s, \"" + expression + "\")",
        in -> in.strip().matches(expression),
        bug,
        least);
  }

  private static Stream<Case> lists() {
    return Stream.of(
        new Case(ARRAY, "distinct(a)", in -> isDistinct(numbers(in)), THREE, "3;1 2 3"),
        new Case(
            LIST + "1 <= a <= n", "distinct(a)", in -> isDistinct(numbers(in)), THREE, "3;1 2 3"),
        new Case(PAIRS, "distinct(x, y)", in -> isDistinct(rows(in)), THREE, "3;1 1;1 2;1 3"),
        new Case(
            PAIRS + ";x < y", "distinct(x, y)", in -> isDistinct(rows(in)), THREE, "3;1 2;1 3;1 4"),
        new Case(
            "n;repeat n:; s;where;1 <= n <= 14;letters(s, \"ab\");len(s) <= 3",
            "distinct(s)",
            in -> isDistinct(rows(in)),
            THREE,
            "3;a;b;aa"),
        new Case(
            ARRAY,
            "sorted(a)",
            in -> eachFollows(numbers(in), (a, b) -> a <= b),
            in -> Set.copyOf(numbers(in)).size() > 1,
            "2;1 2"),
        new Case(
            ARRAY,
            "descending(a);distinct(a)",
            in -> eachFollows(numbers(in), (a, b) -> a > b),
            THREE,
            "3;3 2 1"),
        new Case(
            LIST + "1 <= a <= n",
            "permutation(a)",
            in -> isDistinct(numbers(in)),
            in -> !eachFollows(numbers(in), (a, b) -> a < b),
            "2;2 1"));
  }

  private static Stream<Case> histories() {
    return Stream.of(
        new Case(
            LIST + "1 <= a <= 3",
            "a != prev(a)",
            in -> eachFollows(numbers(in), (a, b) -> !a.equals(b)),
            THREE,
            "3;1 2 1"),
        new Case(
            LIST + "1 <= a <= 99",
            "a >= prev(a) + 2",
            in -> eachFollows(numbers(in), (a, b) -> b >= a + 2),
            THREE,
            "3;1 3 5"),
        new Case(
            PAIRS,
            "x = prev(y)",
            in -> eachFollows(rows(in), (a, b) -> a.get(1).equals(b.get(0))),
            THREE,
            "3;1 1;1 1;1 1"),
        new Case(
            LIST + "0 <= a <= n",
            "parents(a)",
            in -> height(in, 1, 0) >= 0,
            in -> height(in, 1, 0) > 1,
            "3;0 1 2"),
        new Case(
            LIST + "-1 <= a < n",
            "parents(a)",
            in -> height(in, 0, -1) >= 0,
            in -> height(in, 0, -1) > 1,
            "3;-1 0 1"),
        new Case(
            LIST + "0 <= a < i",
            "parents(a)",
            in -> height(in, 1, 0) >= 0,
            in -> height(in, 1, 0) > 1,
            "3;0 1 2"),
        new Case(
            LIST + "0 <= a <= n;parents(a)",
            "i > 1 or a = 0",
            in -> numbers(in).get(0) == 0,
            in -> height(in, 1, 0) > 1,
            "3;0 1 2"),
        new Case(
            "n;a[n];b[n];where;1 <= n <= 40;1 <= a, b <= 9",
            "among(b, a)",
            in -> rows(in).get(0).containsAll(rows(in).get(1)),
            in -> Set.copyOf(rows(in).get(1)).size() > 1,
            "2;1 2;1 2"),
        new Case(
            QUERIES,
            "removes(y, x)",
            Oracles::removesOnlyWhatIsThere,
            in -> in.matches("(?s).*-.*-.*"),
            "4;+ 1;+ 1;- 1;- 1"));
  }

  private static Stream<Case> graphsAndGrids() {
    return Stream.of(
        new Case(
            GRAPH,
            "tree(n, u, v)",
            in -> isConnected(in, true) && rows(in).size() == first(in) - 1,
            THREE,
            "3 2;1 2;1 3"),
        new Case(GRAPH, "connected(n, u, v)", in -> isConnected(in, true), THREE, "3 2;1 2;1 3"),
        new Case(
            GRAPH,
            "strongly_connected(n, u, v)",
            in -> isConnected(in, false),
            in -> true,
            "2 2;1 2;2 1"),
        new Case(
            GRAPH, "simple(u, v)", Oracles::isSimple, in -> rows(in).size() > 2, "3 3;1 2;1 3;2 3"),
        new Case(
            GRAPH, "acyclic(u, v)", Oracles::isAcyclic, in -> rows(in).size() > 1, "2 2;1 2;1 2"),
        new Case(
            GRID,
            "symmetric(a)",
            in -> eachCell(in, cell -> cell[0] == cell[3]),
            in -> first(in) > 1,
            "2;0 0;0 0"),
        new Case(
            GRID,
            "diagonal(a, 7)",
            in -> eachCell(in, cell -> cell[1] != cell[2] || cell[0] == 7),
            in -> first(in) > 1,
            "2;7 0;0 7"),
        new Case(
            GRID,
            "first_cell(a, 7)",
            in -> eachCell(in, cell -> cell[1] + cell[2] > 0 || cell[0] == 7),
            in -> first(in) > 1,
            "2;7 0;0 0"),
        new Case(
            GRID, "last_cell(a, 7)", in -> in.endsWith("7\n"), in -> first(in) > 1, "2;0 0;0 7"),
        new Case(
            GRID,
            "border(a, 7)",
            in ->
                eachCell(
                    in,
                    cell ->
                        cell[0] == 7
                            || Math.min(
                                    Math.min(cell[1], cell[2]),
                                    first(in) - 1 - Math.max(cell[1], cell[2]))
                                > 0),
            THREE,
            "3;7 7 7;7 0 7;7 7 7"));
  }

  private static Stream<Case> pathsAndPolygons() {
    String later = "n m;repeat m:; u v;s t;where;2 <= n <= 12;1 <= m <= 20;1 <= u, v, s, t <= n";
    String points = "n;repeat n:; x y;where;1 <= n <= 16;0 <= x, y <= 9";
    Predicate<String> four = in -> first(in) >= 4;
    return Stream.of(
        new Case(
            GRAPH,
            "rooted(n, u, v)",
            in -> IntStream.rangeClosed(1, first(in)).allMatch(node -> leads(in, 1, node)),
            THREE,
            "3 2;1 2;1 3"),
        new Case(
            GRAPH + ";tree(n, u, v)",
            "distinct(v)",
            in -> isDistinct(rows(in).stream().map(edge -> edge.get(1)).toList()),
            THREE,
            "3 2;1 2;1 3"),
        new Case(
            "n;repeat n:; row;r c;where;1 <= n <= 6;letters(row, \".#\");len(row) = n;1 <= r, c <="
                + " n",
            "unblocked(r, c, row, \"#\")",
            Oracles::lastLineIsAFreeCell,
            in -> in.contains("#"),
            "2;..;.#;1 1"),
        new Case(
            "n;repeat n:; a[n];r c;where;1 <= n <= 6;0 <= a <= 1;1 <= r, c <= n",
            "unblocked(r, c, a, 1)",
            Oracles::lastLineIsAFreeCell,
            in -> first(in) > 1,
            "2;0 0;0 0;1 1"),
        new Case(GRAPH, "reaches(1, n, u, v)", in -> leads(in, 1, first(in)), THREE, "3 1;1 3"),
        new Case(
            later,
            "reaches(s, t, u, v)",
            Oracles::lastLineIsAPath,
            in -> !in.matches("(?s).*\\n(\\d+) \\1\\n"),
            "2 1;1 2;1 2"),
        new Case(points, "polygon(x, y)", Oracles::isSimplePolygon, four, "4;0 0;1 0;1 1;0 1"),
        new Case(
            points,
            "clockwise(x, y)",
            in -> isSimplePolygon(in) && doubleArea(in) < 0,
            four,
            "4;0 0;0 1;1 1;1 0"),
        new Case(
            points,
            "rectilinear(x, y);counterclockwise(x, y)",
            in -> isSimplePolygon(in) && doubleArea(in) > 0 && isRectilinear(in),
            four,
            "4;0 0;1 0;1 1;0 1"));
  }

  private static Stream<Case> values() {
    Predicate<String> nests =
        in -> in.matches(".*[(\\[].*[(\\[].*\n") && !in.matches("(a|\\(a*\\)|\\[a*])*\n");
    return Stream.of(
        new Case(
            "s;where;letters(s, \"()[]a\");len(s) <= 30",
            "balanced(s)",
            Oracles::isBalanced,
            nests,
            "(())"),
        new Case(
            "n;s;where;letters(s, \"()\");1 <= n <= 31;len(s) = n",
            "balanced(s)",
            Oracles::isBalanced,
            in -> in.contains("(("),
            "4;(())"),
        new Case(
            "p;where;1 <= p <= 5000",
            "prime(p)",
            in -> new BigInteger(in.strip()).isProbablePrime(40),
            in -> in.strip().length() == 4,
            "4999"),
        matching("[A-C]{2}-\\d{3}", in -> in.contains("B"), "AB-000"),
        matching("^(?:ab)+(c|-)?(\\.[1-9])?$", in -> in.contains("."), "ab.1"));
  }

  static Stream<Case> all() {
    return Stream.of(lists(), histories(), graphsAndGrids(), pathsAndPolygons(), values())
        .flatMap(group -> group);
  }
}
