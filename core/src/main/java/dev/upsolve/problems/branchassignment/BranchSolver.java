package dev.upsolve.problems.branchassignment;

import dev.upsolve.problem.Solver;
import dev.upsolve.technique.Dijkstra;
import dev.upsolve.technique.PartitionListener;
import dev.upsolve.technique.Partitioner;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Finds the round trips, and cuts them into groups in the way that a subclass chooses. */
abstract class BranchSolver implements Solver<Network, Assignment> {

  // A smaller search is over before a second thread would be of use.
  private static final int ROADS_WORTH_A_THREAD = 100_000;

  abstract Partitioner partitioner(
      RoundTrips trips, int groups, @Nullable PartitionListener listener);

  @Override
  public final Assignment solve(Network network) {
    Dijkstra outward = Dijkstra.from(network.roads, network.headquarters());
    return assign(network, outward, Dijkstra.to(network.roads, network.headquarters()));
  }

  @Override
  public final Assignment solveWithHelp(Network network, Executor helper) {
    if (network.roads.edgeCount() < ROADS_WORTH_A_THREAD) {
      return solve(network);
    }
    return new ParallelSearch(network, helper).assignBy(this);
  }

  final Assignment assign(Network network, Dijkstra outward, Dijkstra inward) {
    RoundTrips trips = new RoundTrips(network, outward, inward);
    Partitioner partitioner = partitioner(trips, network.groups, null);
    return new Assignment(trips, partitioner.partition(trips.count(), network.groups, trips));
  }
}
