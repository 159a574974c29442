package dev.upsolve.problems.branchassignment;

import dev.upsolve.concurrent.Job;
import dev.upsolve.technique.Dijkstra;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;

/** Runs the search towards headquarters on a helper, beside the search away from it. */
final class ParallelSearch implements Callable<Dijkstra> {
  private final Network network;
  private final Executor helper;

  ParallelSearch(Network network, Executor helper) {
    this.network = network;
    this.helper = helper;
  }

  @Override
  public Dijkstra call() {
    return Dijkstra.to(network.roads, network.headquarters());
  }

  Assignment assignBy(BranchSolver solver) {
    Job<Dijkstra> inward = new Job<>(this);
    helper.execute(inward);
    Dijkstra outward = Dijkstra.from(network.roads, network.headquarters());
    return solver.assign(network, outward, inward.result());
  }
}
