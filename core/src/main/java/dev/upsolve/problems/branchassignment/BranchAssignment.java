package dev.upsolve.problems.branchassignment;

import dev.upsolve.input.Limit;
import dev.upsolve.technique.Digraph;
import java.util.Arrays;

/** Solves Branch Assignment, on the calling thread. Thread-safe. */
public final class BranchAssignment {
  private BranchAssignment() {}

  /**
   * Splits nodes 1 to {@code branches} into groups, by the {@code lagrangian} method. Node {@code
   * branches + 1} is headquarters.
   *
   * @param roads one {from, to, length} for each one-way road, with nodes numbered from 1
   * @throws IllegalArgumentException if a number is past its limit, a branch has no round trip, or
   *     the total could overflow
   */
  public static Assignment solve(int nodes, int branches, int groups, int[][] roads) {
    return solve(nodes, branches, groups, roads, BranchMethod.LAGRANGIAN);
  }

  /** Does the same by any method, which refuses a network that it cannot afford. */
  public static Assignment solve(
      int nodes, int branches, int groups, int[][] roads, BranchMethod method) {
    NetworkFormat.NODES.require(nodes);
    NetworkFormat.BRANCHES.atMost(nodes - 1L).require(branches);
    NetworkFormat.GROUPS.atMost(branches).require(groups);
    Digraph graph = new Digraph(nodes, (int) NetworkFormat.ROADS.require(roads.length));
    Limit node = NetworkFormat.NODE.atMost(nodes);
    for (int[] road : roads) {
      if (road.length != 3) {
        throw new IllegalArgumentException(
            "a road is " + Arrays.toString(road) + ", but must be {from, to, length}");
      }
      graph.addEdge(
          (int) node.require(road[0]) - 1,
          (int) node.require(road[1]) - 1,
          (int) NetworkFormat.LENGTH.require(road[2]));
    }
    Network network = new Network(graph, branches, groups);
    new BranchAssignmentProblem().requireAffordable(method, network);
    return method.solver().solve(network);
  }
}
