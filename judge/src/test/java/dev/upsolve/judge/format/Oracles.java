package dev.upsolve.judge.format;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What each rule means, written naively and apart from the product. Each takes the numbers after
 * the first.
 */
final class Oracles {
  private Oracles() {}

  static List<Long> numbers(String input) {
    return Stream.of(input.strip().split("\\s+")).skip(1).map(Long::valueOf).toList();
  }

  static int first(String input) {
    return Integer.parseInt(input.split("\\s", 2)[0]);
  }

  /** Returns the lines after the first, as their words. */
  static List<List<String>> rows(String input) {
    return input.lines().skip(1).map(line -> List.of(line.split(" "))).toList();
  }

  static boolean isDistinct(List<?> items) {
    return Set.copyOf(items).size() == items.size();
  }

  static <T> boolean eachFollows(List<T> items, BiPredicate<T, T> fits) {
    return IntStream.range(1, items.size())
        .allMatch(i -> fits.test(items.get(i - 1), items.get(i)));
  }

  /**
   * Returns which nodes lead to which by one or more edges, by Warshall's algorithm. Nodes start at
   * 1.
   */
  static boolean[][] paths(String input, boolean bothWays) {
    int nodes = first(input);
    boolean[][] leads = new boolean[nodes][nodes];
    for (List<String> edge : rows(input)) {
      int from = Integer.parseInt(edge.get(0)) - 1;
      int to = Integer.parseInt(edge.get(1)) - 1;
      leads[from][to] = true;
      leads[to][from] |= bothWays;
    }
    for (int via = 0; via < nodes; via++) {
      for (boolean[] row : leads) {
        for (int to = 0; to < nodes; to++) {
          row[to] |= row[via] && leads[via][to];
        }
      }
    }
    return leads;
  }

  static boolean isConnected(String input, boolean bothWays) {
    boolean[][] leads = paths(input, bothWays);
    return IntStream.range(1, leads.length).allMatch(node -> leads[0][node] && leads[node][0]);
  }

  static boolean isAcyclic(String input) {
    boolean[][] leads = paths(input, false);
    return IntStream.range(0, leads.length).noneMatch(node -> leads[node][node]);
  }

  static boolean isSimple(String input) {
    List<Set<String>> edges = rows(input).stream().map(Set::copyOf).toList();
    return isDistinct(edges) && edges.stream().allMatch(ends -> ends.size() == 2);
  }

  /** Returns the depth of the deepest node, or -1 unless there is one root and all lead to it. */
  static int height(String input, int firstNode, long rootMark) {
    List<Long> parents = numbers(input);
    int height = 0;
    for (long parent : parents) {
      int depth = 0;
      for (long at = parent; at != rootMark; at = parents.get((int) at - firstNode)) {
        if (++depth > parents.size()) {
          return -1;
        }
      }
      height = Math.max(height, depth);
    }
    return Collections.frequency(parents, rootMark) == 1 ? height : -1;
  }

  static boolean isBalanced(String text) {
    String brackets = text.replaceAll("[^(){}<>\\[\\]]", "");
    String shorter = brackets.replaceAll("\\(\\)|\\[]|\\{}|<>", "");
    return brackets.isEmpty() || (!shorter.equals(brackets) && isBalanced(shorter));
  }

  static boolean removesOnlyWhatIsThere(String input) {
    List<String> there = new ArrayList<>();
    return rows(input).stream()
        .allMatch(row -> row.get(0).equals("+") ? there.add(row.get(1)) : there.remove(row.get(1)));
  }

  /** Whether something holds of each cell of a square grid, given with its row and column. */
  static boolean eachCell(String input, Predicate<int[]> holds) {
    int side = first(input);
    List<Long> cells = numbers(input);
    return IntStream.range(0, cells.size())
        .allMatch(
            at ->
                holds.test(
                    new int[] {
                      cells.get(at).intValue(),
                      at / side,
                      at % side,
                      cells.get(at % side * side + at / side).intValue()
                    }));
  }

  static boolean leads(String input, int from, int to) {
    return from == to || paths(input, false)[from - 1][to - 1];
  }

  static boolean lastLineIsAPath(String input) {
    List<String> ends = rows(input).get(rows(input).size() - 1);
    String edges = input.substring(0, input.stripTrailing().lastIndexOf('\n') + 1);
    return leads(edges, Integer.parseInt(ends.get(0)), Integer.parseInt(ends.get(1)));
  }

  static boolean lastLineIsAFreeCell(String input) {
    List<List<String>> rows = rows(input);
    List<Integer> place = rows.get(rows.size() - 1).stream().map(Integer::valueOf).toList();
    return ".0".indexOf(String.join("", rows.get(place.get(0) - 1)).charAt(place.get(1) - 1)) >= 0;
  }

  private static List<Line2D> sides(String input) {
    List<Long> all = numbers(input);
    return IntStream.range(0, all.size() / 2)
        .<Line2D>mapToObj(
            at ->
                new Line2D.Double(
                    all.get(2 * at),
                    all.get(2 * at + 1),
                    all.get((2 * at + 2) % all.size()),
                    all.get((2 * at + 3) % all.size())))
        .toList();
  }

  static double doubleArea(String input) {
    return sides(input).stream()
        .mapToDouble(side -> side.getX1() * side.getY2() - side.getX2() * side.getY1())
        .sum();
  }

  static boolean isRectilinear(String input) {
    return sides(input).stream()
        .allMatch(side -> side.getX1() == side.getX2() || side.getY1() == side.getY2());
  }

  /**
   * A side that turns straight back meets one that is no neighbour, unless they make a flat
   * triangle.
   */
  static boolean isSimplePolygon(String input) {
    List<Line2D> sides = sides(input);
    for (int one = 0; one < sides.size(); one++) {
      for (int other = one + 2; other < sides.size() - (one == 0 ? 1 : 0); other++) {
        if (sides.get(one).intersectsLine(sides.get(other))) {
          return false;
        }
      }
    }
    return doubleArea(input) != 0;
  }
}
