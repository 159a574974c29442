package dev.upsolve.problems.branchassignment;

import dev.upsolve.problem.Solution;
import dev.upsolve.technique.Partition;

/** The cheapest groups, and the distance that their messages travel. Immutable. */
public final class Assignment implements Solution {
  final RoundTrips trips;
  final Partition runs;

  Assignment(RoundTrips trips, Partition runs) {
    this.trips = trips;
    this.runs = runs;
  }

  /** Returns the least total distance. */
  public long distance() {
    return runs.cost();
  }

  /** Returns each group's branches, numbered from 1, in order of their round trips. */
  public int[][] groups() {
    int[][] groups = new int[runs.runs()][];
    for (int group = 0; group < groups.length; group++) {
      int start = runs.start(group);
      groups[group] = new int[runs.end(group) - start];
      for (int member = 0; member < groups[group].length; member++) {
        groups[group][member] = trips.branch(start + member);
      }
    }
    return groups;
  }

  @Override
  public String answer() {
    return Long.toString(distance());
  }
}
