package dev.upsolve.technique;

/**
 * A row of zeros that takes range additions in O(log size) and knows its maximum in O(1).
 *
 * <p>Indices start at 0 and ranges are half-open. The absolute amounts added must sum to less than
 * 2^61.
 */
public final class RangeAddMaxTree {
  private static final long PADDING = Long.MIN_VALUE / 2;

  private final int size;
  private final int leaves;

  // A node holds its subtree's maximum minus its parent's, so nothing is ever pushed down: the
  // root holds the true maximum, and of two siblings the larger holds 0.
  private final long[] relative;

  /** Creates a row of {@code size} zeros, at least one. */
  public RangeAddMaxTree(int size) {
    Checks.between("size", size, 1, 1 << 28);
    this.size = size;
    leaves = Integer.highestOneBit(size) * 2;
    relative = new long[2 * leaves];
    addFrom(size, PADDING);
  }

  /** Adds {@code amount} to each cell in [from, to). */
  public void add(int from, int to, long amount) {
    Checks.between("to", to, 0, size);
    Checks.between("from", from, 0, to);
    addFrom(from, amount);
    addFrom(to, -amount);
  }

  /** Returns one cell's value, in O(log size). */
  public long valueAt(int index) {
    Checks.between("index", index, 0, size - 1);
    long value = 0;
    for (int node = leaves + index; node > 0; node >>= 1) {
      value += relative[node];
    }
    return value;
  }

  /** Returns the largest cell's value. */
  public long max() {
    return relative[1];
  }

  /** Returns the index of the first largest cell, in O(log size). */
  public int indexOfMax() {
    int node = 1;
    while (node < leaves) {
      node = relative[2 * node] == 0 ? 2 * node : 2 * node + 1;
    }
    return node - leaves;
  }

  private void addFrom(int first, long amount) {
    long[] tree = relative;
    long rise = amount;
    for (int node = leaves + first; node > 1; node >>= 1) {
      long own = tree[node] + rise;
      long sibling = tree[node ^ 1] + (node % 2 == 0 ? amount : 0);
      rise = own > sibling ? own : sibling;
      tree[node] = own - rise;
      tree[node ^ 1] = sibling - rise;
    }
    tree[1] += rise;
  }
}
