package dev.upsolve.problems.branchassignment;

import dev.upsolve.technique.LagrangianPartitioner;
import dev.upsolve.technique.PartitionListener;
import dev.upsolve.technique.Partitioner;
import org.jspecify.annotations.Nullable;

/** Searches for the penalty a group at which exactly s groups are best. */
public final class LagrangianSolver extends BranchSolver {
  @Override
  Partitioner partitioner(RoundTrips trips, int groups, @Nullable PartitionListener listener) {
    return new LagrangianPartitioner(firstPenalty(trips, groups), listener);
  }

  /**
   * Were sizes continuous, s groups would cost about (the sum of the trips' roots)^2 / s. The slope
   * of that curve is a close first guess.
   */
  static long firstPenalty(RoundTrips trips, int groups) {
    double roots = sumOfRoots(trips);
    return (long) (roots * roots / groups / groups);
  }

  static double sumOfRoots(RoundTrips trips) {
    double roots = 0;
    for (int rank = 0; rank < trips.count(); rank++) {
      roots += Math.sqrt((double) trips.trip(rank));
    }
    return roots;
  }
}
