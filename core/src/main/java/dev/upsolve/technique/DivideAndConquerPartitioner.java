package dev.upsolve.technique;

import org.jspecify.annotations.Nullable;

/**
 * Settles the middle end of a layer first, in O(runs * length log length).
 *
 * <p>It assumes a Monge cost. Then the earliest best split never moves left as the end moves right,
 * so the middle end's split bounds the search on both sides of it.
 */
public final class DivideAndConquerPartitioner extends LayeredPartitioner {
  /** Creates a partitioner that nobody watches. */
  public DivideAndConquerPartitioner() {
    this(null);
  }

  /** Creates a partitioner that reports each row of its table. */
  public DivideAndConquerPartitioner(@Nullable PartitionListener listener) {
    super(listener);
  }

  @Override
  public void check(int length, RunCost cost) {
    Checks.monge(length, cost);
  }

  @Override
  void fill(Layer layer) {
    divide(layer, layer.firstEnd(), layer.lastEnd(), 0, layer.lastEnd());
  }

  private static void divide(Layer layer, int firstEnd, int lastEnd, int first, int last) {
    int middle = (firstEnd + lastEnd) >>> 1;
    int split = layer.settle(middle, first, last);
    if (firstEnd < middle) {
      divide(layer, firstEnd, middle - 1, first, split);
    }
    if (middle < lastEnd) {
      divide(layer, middle + 1, lastEnd, split, last);
    }
  }
}
