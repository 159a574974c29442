package dev.upsolve.technique;

/** Watches a partitioner at work. Each kind of partitioner calls only the methods that suit it. */
public interface PartitionListener {
  /** Takes a finished row of a layered partitioner's table. */
  default void filled(Layer layer) {}

  /** Takes the best cut under one penalty. */
  default void tried(long penalty, Partition cut) {}

  /** Takes the two cuts that tie under the last penalty, and are about to be spliced. */
  default void tied(Partition fewer, Partition more) {}
}
