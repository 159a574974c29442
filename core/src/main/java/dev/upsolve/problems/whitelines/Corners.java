package dev.upsolve.problems.whitelines;

import java.util.ArrayList;
import java.util.List;

/** The top-left corners from which the square turns one line white: a half-open rectangle. */
final class Corners {
  final int line;
  final int top;
  final int bottom;
  final int left;
  final int right;

  /** The square must cover the line's black cells, which here lie in a box of inclusive bounds. */
  private Corners(Grid grid, int line, int firstRow, int lastRow, int firstColumn, int lastColumn) {
    this.line = line;
    top = Math.max(0, lastRow - grid.k + 1);
    bottom = Math.min(firstRow + 1, grid.corners());
    left = Math.max(0, lastColumn - grid.k + 1);
    right = Math.min(firstColumn + 1, grid.corners());
  }

  boolean holds(int row, int column) {
    return top <= row && row < bottom && left <= column && column < right;
  }

  /** Returns a rectangle for each line that has black cells, and a span no longer than k. */
  static List<Corners> of(Grid grid) {
    List<Corners> rectangles = new ArrayList<>();
    for (int line = 0; line < 2 * grid.n; line++) {
      int first = grid.firstBlack[line];
      int last = grid.lastBlack[line];
      if (first != Grid.NO_BLACK && last - first < grid.k) {
        int column = line - grid.n;
        rectangles.add(
            column < 0
                ? new Corners(grid, line, line, line, first, last)
                : new Corners(grid, line, first, last, column, column));
      }
    }
    return rectangles;
  }
}
