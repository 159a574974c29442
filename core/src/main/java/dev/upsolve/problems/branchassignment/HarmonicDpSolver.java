package dev.upsolve.problems.branchassignment;

import dev.upsolve.technique.HarmonicPartitioner;
import dev.upsolve.technique.PartitionListener;
import dev.upsolve.technique.Partitioner;
import org.jspecify.annotations.Nullable;

/** Adds one group at a time, and uses the fact that dearer branches go in smaller groups. */
public final class HarmonicDpSolver extends BranchSolver {
  @Override
  Partitioner partitioner(RoundTrips trips, int groups, @Nullable PartitionListener listener) {
    return new HarmonicPartitioner(listener);
  }
}
