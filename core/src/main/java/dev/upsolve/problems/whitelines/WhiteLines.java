package dev.upsolve.problems.whitelines;

/** Solves White Lines. Thread-safe. */
public final class WhiteLines {
  private WhiteLines() {}

  /**
   * Places a k by k white square on a grid, by the {@code sweep} method.
   *
   * @param black for each row and column, whether the cell is black
   * @throws IllegalArgumentException unless the grid is square, with k &le; n &le; 20,000
   */
  public static Placement solve(boolean[][] black, int k) {
    return solve(black, k, LinesMethod.SWEEP);
  }

  /** Does the same by any method, which refuses a grid that it cannot afford. */
  public static Placement solve(boolean[][] black, int k, LinesMethod method) {
    int n = (int) GridFormat.SIDE.require(black.length);
    GridBuilder builder = new GridBuilder(n, (int) GridFormat.SQUARE.atMost(n).require(k));
    for (int row = 0; row < n; row++) {
      if (black[row].length != n) {
        throw new IllegalArgumentException(
            "row " + (row + 1) + " has " + black[row].length + " cells, but must have " + n);
      }
      pack(black[row], builder.nextRow());
    }
    Grid grid = builder.build();
    new WhiteLinesProblem().requireAffordable(method, grid);
    return method.solver().solve(grid);
  }

  private static void pack(boolean[] cells, long[] words) {
    for (int word = 0; word < words.length; word++) {
      long bits = 0;
      for (int cell = Math.min(cells.length, 64 * word + 64) - 1; cell >= 64 * word; cell--) {
        bits = bits << 1 | (cells[cell] ? 1 : 0);
      }
      words[word] = bits;
    }
  }
}
