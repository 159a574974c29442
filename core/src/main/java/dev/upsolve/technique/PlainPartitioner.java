package dev.upsolve.technique;

import org.jspecify.annotations.Nullable;

/** Tries every split, in O(runs * length^2). Right for any cost, Monge or not. */
public final class PlainPartitioner extends LayeredPartitioner {
  /** Creates a partitioner that nobody watches. */
  public PlainPartitioner() {
    this(null);
  }

  /** Creates a partitioner that reports each row of its table. */
  public PlainPartitioner(@Nullable PartitionListener listener) {
    super(listener);
  }

  @Override
  void fill(Layer layer) {
    for (int end = layer.firstEnd(); end <= layer.lastEnd(); end++) {
      layer.settle(end, 0, end);
    }
  }
}
