package dev.upsolve.technique;

/** Cuts a row of items into a given number of non-empty runs at the least total cost. */
public interface Partitioner {
  /** The most items that can be cut. Indices one past it, and sums of two, still fit an int. */
  int MOST_ITEMS = 1 << 29;

  /** Returns a cheapest cut of {@code length} items into exactly {@code runs} runs. */
  Partition partition(int length, int runs, RunCost cost);

  /**
   * Throws {@link IllegalArgumentException}, with an example, if the first {@code length} items
   * break what this partitioner assumes of a cost. Such a cost would get wrong answers and no
   * error. Give it a hundred items or so: it takes up to O(length^4).
   */
  default void check(int length, RunCost cost) {
    Checks.nonNegative(length, cost);
  }
}
