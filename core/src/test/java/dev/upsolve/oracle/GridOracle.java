package dev.upsolve.oracle;

import dev.upsolve.problem.Witness;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Paints the grid, and looks at it. */
final class GridOracle implements Oracle {
  @Override
  public Stream<String> inputs() {
    Stream<String> everyThreeByThree =
        IntStream.range(0, 3 << 9)
            .mapToObj(i -> grid(3, 1 + (i >> 9), cell -> (i >> cell & 1) == 1));
    Random random = new Random(1);
    Stream<String> larger =
        IntStream.range(0, 2000)
            .mapToObj(
                i -> {
                  int n = 1 + random.nextInt(i % 100 == 0 ? 80 : 9);
                  int odds = 1 + random.nextInt(2 * n);
                  return grid(n, 1 + random.nextInt(n), cell -> random.nextInt(odds) == 0);
                });
    return Stream.concat(everyThreeByThree, larger);
  }

  private static String grid(int n, int k, IntPredicate isBlack) {
    StringBuilder text = new StringBuilder(n + " " + k);
    for (int cell = 0; cell < n * n; cell++) {
      text.append(cell % n == 0 ? "\n" : "").append(isBlack.test(cell) ? 'B' : 'W');
    }
    return text.toString();
  }

  @Override
  public String answer(Scanner input) {
    int n = input.nextInt();
    int k = input.nextInt();
    List<String> rows = input.tokens().toList();
    int corners = n - k + 1;
    return ""
        + IntStream.range(0, corners * corners)
            .map(at -> paint(rows, k, at / corners, at % corners))
            .max()
            .orElseThrow();
  }

  @Override
  public String attained(Scanner input, Witness witness) {
    int n = input.nextInt();
    int k = input.nextInt();
    int top = (int) witness.scalar("row") - 1;
    int left = (int) witness.scalar("column") - 1;
    return Math.min(top, left) < 0 || Math.max(top, left) + k > n
        ? "illegal"
        : "" + paint(input.tokens().toList(), k, top, left);
  }

  private static int paint(List<String> rows, int k, int top, int left) {
    int n = rows.size();
    BitSet spoiled = new BitSet();
    for (int row = 0; row < n; row++) {
      char[] cells = rows.get(row).toCharArray();
      if (row >= top && row < top + k) {
        Arrays.fill(cells, left, left + k, 'W');
      }
      for (int column = 0; column < n; column++) {
        if (cells[column] == 'B') {
          spoiled.set(row);
          spoiled.set(n + column);
        }
      }
    }
    return 2 * n - spoiled.cardinality();
  }
}
