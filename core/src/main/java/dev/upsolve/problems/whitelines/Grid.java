package dev.upsolve.problems.whitelines;

/**
 * A grid reduced to what matters: each line's first and last black cell.
 *
 * <p>Lines 0 to n - 1 are the rows, and lines n to 2n - 1 the columns. Cells are numbered from 0.
 */
public final class Grid {
  static final int NO_BLACK = -1;

  final int n;
  final int k;
  final int[] firstBlack;
  final int[] lastBlack;

  /** The rows as bit sets, if the grid is small enough to draw; otherwise none. */
  final long[][] cells;

  Grid(int k, int[] firstBlack, int[] lastBlack, long[][] cells) {
    this.n = firstBlack.length / 2;
    this.k = k;
    this.firstBlack = firstBlack;
    this.lastBlack = lastBlack;
    this.cells = cells;
  }

  /** Returns how many places the square's corner has along each axis. */
  int corners() {
    return n - k + 1;
  }

  boolean isWhite(int line) {
    return firstBlack[line] == NO_BLACK;
  }

  int whiteLines() {
    int count = 0;
    for (int line = 0; line < 2 * n; line++) {
      count += isWhite(line) ? 1 : 0;
    }
    return count;
  }
}
