package dev.upsolve.problems.branchassignment;

import dev.upsolve.technique.PartitionListener;
import dev.upsolve.technique.Partitioner;
import dev.upsolve.technique.PlainPartitioner;
import org.jspecify.annotations.Nullable;

/** Adds one group at a time, and tries every split. */
public final class CubicDpSolver extends BranchSolver {
  @Override
  Partitioner partitioner(RoundTrips trips, int groups, @Nullable PartitionListener listener) {
    return new PlainPartitioner(listener);
  }
}
