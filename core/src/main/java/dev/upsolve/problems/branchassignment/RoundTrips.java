package dev.upsolve.problems.branchassignment;

import dev.upsolve.technique.Dijkstra;
import dev.upsolve.technique.RunCost;
import java.util.Arrays;

/**
 * The branches, sorted by their distance to headquarters and back.
 *
 * <p>Every member of a group makes that trip once for each other member, so a run of the sorted
 * branches costs (size - 1) times the sum of its trips. That cost is Monge.
 */
final class RoundTrips implements RunCost {
  private static final long CEILING = 1L << 61;

  private final int count;
  private final long[] sortedKeys;
  private final long[] prefixSums;

  RoundTrips(Network network, Dijkstra outward, Dijkstra inward) {
    count = network.branches;
    sortedKeys = new long[count];
    long room = (CEILING - 1) / count;
    for (int branch = 0; branch < count; branch++) {
      long trip = tripOf(branch, outward.distance(branch), inward.distance(branch));
      room -= trip;
      if (room < 0) {
        throw new IllegalArgumentException(
            "the total could overflow: b times the sum of the round trips must be below 2^61");
      }
      // Below the ceiling there is room to carry the branch's number through the sort.
      sortedKeys[branch] = trip * count + branch;
    }
    Arrays.sort(sortedKeys);
    prefixSums = new long[count + 1];
    for (int rank = 0; rank < count; rank++) {
      prefixSums[rank + 1] = prefixSums[rank] + sortedKeys[rank] / count;
    }
  }

  private long tripOf(int branch, long outward, long inward) {
    if (outward == Dijkstra.UNREACHABLE || inward == Dijkstra.UNREACHABLE) {
      String problem = inward == Dijkstra.UNREACHABLE ? "reach" : "be reached from";
      throw new IllegalArgumentException(
          "branch " + (branch + 1) + " cannot " + problem + " headquarters, node " + (count + 1));
    }
    return outward + inward;
  }

  int count() {
    return count;
  }

  /** Returns the branch, numbered from 1, that has {@code rank} others before it. */
  int branch(int rank) {
    return (int) (sortedKeys[rank] % count) + 1;
  }

  long trip(int rank) {
    return prefixSums[rank + 1] - prefixSums[rank];
  }

  @Override
  public long of(int from, int to) {
    return (to - from - 1) * (prefixSums[to] - prefixSums[from]);
  }
}
