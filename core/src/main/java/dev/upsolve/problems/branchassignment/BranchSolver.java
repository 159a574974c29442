package dev.upsolve.problems.branchassignment;

import dev.upsolve.problem.Solver;
import dev.upsolve.technique.Dijkstra;
import dev.upsolve.technique.PartitionListener;
import dev.upsolve.technique.Partitioner;
import dev.upsolve.technique.RunCost;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Finds the round trips, and cuts them into groups in the way that a subclass chooses. */
abstract class BranchSolver implements Solver<Network, Assignment> {
  /** Watches the solver and its partitioner. */
  interface Listener extends PartitionListener {
    /** Takes the shortest paths and the cost, and returns the cost to use: it may count calls. */
    RunCost measured(Dijkstra outward, Dijkstra inward, RoundTrips trips);
  }

  // A smaller search is over before a second thread would be of use.
  private static final int ROADS_WORTH_A_THREAD = 100_000;

  abstract Partitioner partitioner(
      RoundTrips trips, int groups, @Nullable PartitionListener listener);

  @Override
  public final Assignment solve(Network network) {
    return watch(network, null);
  }

  @Override
  public final Assignment solveWithHelp(Network network, Executor helper) {
    if (network.roads.edgeCount() < ROADS_WORTH_A_THREAD) {
      return solve(network);
    }
    return new ParallelSearch(network, helper).assignBy(this);
  }

  final Assignment watch(Network network, @Nullable Listener listener) {
    Dijkstra outward = Dijkstra.from(network.roads, network.headquarters());
    return assign(network, outward, Dijkstra.to(network.roads, network.headquarters()), listener);
  }

  final Assignment assign(
      Network network, Dijkstra outward, Dijkstra inward, @Nullable Listener listener) {
    RoundTrips trips = new RoundTrips(network, outward, inward);
    RunCost cost = listener == null ? trips : listener.measured(outward, inward, trips);
    Partitioner partitioner = partitioner(trips, network.groups, listener);
    return new Assignment(trips, partitioner.partition(trips.count(), network.groups, cost));
  }
}
