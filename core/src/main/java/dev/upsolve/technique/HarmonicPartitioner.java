package dev.upsolve.technique;

import org.jspecify.annotations.Nullable;

/**
 * Tries only short last runs, in O(length^2 log runs).
 *
 * <p>It assumes that some best cut has runs whose sizes never grow. If the first g of those runs
 * hold j items, the g-th holds at most j / g, and these bounds sum to a harmonic series.
 */
public final class HarmonicPartitioner extends LayeredPartitioner {
  /** Creates a partitioner that nobody watches. */
  public HarmonicPartitioner() {
    this(null);
  }

  /** Creates a partitioner that reports each row of its table. */
  public HarmonicPartitioner(@Nullable PartitionListener listener) {
    super(listener);
  }

  @Override
  public void check(int length, RunCost cost) {
    Checks.nonNegative(length, cost);
    for (int runs = 2; runs < length; runs++) {
      if (partition(length, runs, cost).cost()
          > new PlainPartitioner().partition(length, runs, cost).cost()) {
        throw new IllegalArgumentException(
            "every best cut into " + runs + " runs has sizes that grow");
      }
    }
  }

  @Override
  void fill(Layer layer) {
    for (int end = layer.firstEnd(); end <= layer.lastEnd(); end++) {
      layer.settle(end, end - end / layer.runs(), end);
    }
  }
}
