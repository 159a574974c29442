package dev.upsolve.technique;

/** Cuts a row of items into a given number of non-empty runs at the least total cost. */
public interface Partitioner {
  /** Returns a cheapest cut of {@code length} items into exactly {@code runs} runs. */
  Partition partition(int length, int runs, RunCost cost);
}
