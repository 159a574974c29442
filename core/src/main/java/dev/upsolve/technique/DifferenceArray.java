package dev.upsolve.technique;

import java.util.Arrays;

/**
 * Adds to ranges of a row of zeros in O(1) each, then reads every total in O(size).
 *
 * <p>Indices start at 0 and ranges are half-open. Totals must fit in a {@code long}.
 */
public final class DifferenceArray {
  private final long[] marks;

  /** Creates a row of {@code size} zeros. */
  public DifferenceArray(int size) {
    Checks.between("size", size, 0, Integer.MAX_VALUE - 1);
    marks = new long[size + 1];
  }

  /** Adds {@code amount} to each cell in [from, to). */
  public void add(int from, int to, long amount) {
    Checks.between("to", to, 0, marks.length - 1);
    Checks.between("from", from, 0, to);
    marks[from] += amount;
    marks[to] -= amount;
  }

  /** Returns by how much each cell exceeds the one before it. */
  public long[] marks() {
    return Arrays.copyOf(marks, marks.length - 1);
  }

  /** Returns every cell's total. More ranges may be added afterwards. */
  public long[] totals() {
    long[] totals = marks();
    for (int i = 1; i < totals.length; i++) {
      totals[i] += totals[i - 1];
    }
    return totals;
  }
}
