package dev.upsolve.problems.branchassignment;

import dev.upsolve.technique.LagrangianPartitioner;
import dev.upsolve.technique.PartitionListener;
import dev.upsolve.technique.Partitioner;
import org.jspecify.annotations.Nullable;

/** Searches for the penalty a group at which exactly s groups are best. */
public final class LagrangianSolver extends BranchSolver {
  @Override
  Partitioner partitioner(RoundTrips trips, int groups, @Nullable PartitionListener listener) {
    // Were sizes continuous, s groups would cost about (the sum of the trips' roots)^2 / s. The
    // slope of that curve is a close first guess.
    double roots = 0;
    for (int rank = 0; rank < trips.count(); rank++) {
      roots += Math.sqrt((double) trips.trip(rank));
    }
    return new LagrangianPartitioner((long) (roots * roots / groups / groups), listener);
  }
}
