package dev.upsolve.technique;

/**
 * Adds to rectangles of a grid of zeros in O(1) each, then reads every total in O(rows * columns).
 *
 * <p>Indices start at 0 and ranges are half-open. Totals must fit in an {@code int}.
 */
public final class DifferenceGrid {
  /** Receives the totals, from the top row down. */
  public interface RowVisitor {
    /** Takes one row's totals, in an array that the next row will overwrite. */
    void visit(int row, int[] totals);
  }

  private final int rows;
  private final int columns;
  private final int[][] marks;

  /** Creates a grid of zeros. */
  public DifferenceGrid(int rows, int columns) {
    Checks.between("rows", rows, 0, Integer.MAX_VALUE - 1);
    Checks.between("columns", columns, 0, Integer.MAX_VALUE - 1);
    this.rows = rows;
    this.columns = columns;
    marks = new int[rows + 1][columns + 1];
  }

  /** Adds {@code amount} to each cell in rows [top, bottom) and columns [left, right). */
  public void add(int top, int left, int bottom, int right, int amount) {
    Checks.between("bottom", bottom, 0, rows);
    Checks.between("right", right, 0, columns);
    Checks.between("top", top, 0, bottom);
    Checks.between("left", left, 0, right);
    marks[top][left] += amount;
    marks[top][right] -= amount;
    marks[bottom][left] -= amount;
    marks[bottom][right] += amount;
  }

  /** Returns the sum of the corner updates at a cell, which may be one past the last. */
  public int mark(int row, int column) {
    Checks.between("row", row, 0, rows);
    Checks.between("column", column, 0, columns);
    return marks[row][column];
  }

  /** Hands over every cell's total, a row at a time. More rectangles may be added afterwards. */
  public void forEachRow(RowVisitor visitor) {
    int[] above = new int[columns];
    for (int row = 0; row < rows; row++) {
      accumulate(marks[row], above);
      visitor.visit(row, above);
    }
  }

  private static void accumulate(int[] rowMarks, int[] totals) {
    int running = 0;
    for (int column = 0; column < totals.length; column++) {
      running += rowMarks[column];
      totals[column] += running;
    }
  }
}
