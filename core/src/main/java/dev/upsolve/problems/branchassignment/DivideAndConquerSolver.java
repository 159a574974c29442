package dev.upsolve.problems.branchassignment;

import dev.upsolve.technique.DivideAndConquerPartitioner;
import dev.upsolve.technique.PartitionListener;
import dev.upsolve.technique.Partitioner;
import org.jspecify.annotations.Nullable;

/** Adds one group at a time, and uses the fact that the best split never moves left. */
public final class DivideAndConquerSolver extends BranchSolver {
  @Override
  Partitioner partitioner(RoundTrips trips, int groups, @Nullable PartitionListener listener) {
    return new DivideAndConquerPartitioner(listener);
  }
}
