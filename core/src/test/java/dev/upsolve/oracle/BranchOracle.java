package dev.upsolve.oracle;

import dev.upsolve.problem.Witness;
import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tries every set partition, and sends every message. */
final class BranchOracle implements Oracle {
  @Override
  public Stream<String> inputs() {
    Random random = new Random(1);
    return Stream.generate(() -> network(random)).limit(2000);
  }

  /** A cycle, with extra roads that may be loops or repeats. */
  private static String network(Random random) {
    int n = 2 + random.nextInt(8);
    int b = 1 + random.nextInt(Math.min(7, n - 1));
    int roads = n + random.nextInt(3 * n);
    int lengths = new int[] {1, 2, 5, 1_000_000_001}[random.nextInt(4)];
    StringBuilder text =
        new StringBuilder(n + " " + b + " " + (1 + random.nextInt(b)) + " " + roads);
    for (int road = 0; road < roads; road++) {
      int from = road < n ? road : random.nextInt(n);
      int to = road < n ? (road + 1) % n : random.nextInt(n);
      text.append("\n" + (from + 1) + " " + (to + 1) + " " + random.nextInt(lengths));
    }
    return text.toString();
  }

  @Override
  public String answer(Scanner input) {
    Company company = new Company(input);
    return "" + company.cheapest(new int[company.branches + 1], 1, 0);
  }

  @Override
  public String attained(Scanner input, Witness witness) {
    Company company = new Company(input);
    int[][] groups = witness.rows("groups");
    int[] members = Arrays.stream(groups).flatMapToInt(Arrays::stream).sorted().toArray();
    if (groups.length != company.groups
        || Arrays.stream(groups).anyMatch(group -> group.length == 0)
        || !Arrays.equals(members, IntStream.rangeClosed(1, company.branches).toArray())) {
      return "illegal";
    }
    int[] groupOf = new int[company.branches + 1];
    IntStream.range(0, groups.length)
        .forEach(g -> Arrays.stream(groups[g]).forEach(branch -> groupOf[branch] = g));
    return "" + company.distance(groupOf);
  }

  private static final class Company {
    final int branches;
    final int groups;
    final long[] toHeadquarters;
    final long[] fromHeadquarters;

    Company(Scanner input) {
      int nodes = input.nextInt();
      branches = input.nextInt();
      groups = input.nextInt();
      int[][] roads = new int[input.nextInt()][];
      Arrays.setAll(roads, road -> new int[] {input.nextInt(), input.nextInt(), input.nextInt()});
      fromHeadquarters = bellmanFord(nodes, roads, 0);
      toHeadquarters = bellmanFord(nodes, roads, 1);
    }

    private long[] bellmanFord(int nodes, int[][] roads, int near) {
      long[] distance = new long[nodes + 1];
      Arrays.fill(distance, Long.MAX_VALUE / 2);
      distance[branches + 1] = 0;
      for (boolean changed = true; changed; ) {
        changed = false;
        for (int[] road : roads) {
          if (distance[road[near]] + road[2] < distance[road[1 - near]]) {
            distance[road[1 - near]] = distance[road[near]] + road[2];
            changed = true;
          }
        }
      }
      return distance;
    }

    long cheapest(int[] groupOf, int branch, int used) {
      if (branch > branches) {
        return used == groups ? distance(groupOf) : Long.MAX_VALUE;
      }
      long least = Long.MAX_VALUE;
      for (int group = 0; group <= used && group < groups; group++) {
        groupOf[branch] = group;
        least = Math.min(least, cheapest(groupOf, branch + 1, Math.max(used, group + 1)));
      }
      return least;
    }

    long distance(int[] groupOf) {
      long total = 0;
      for (int sender = 1; sender <= branches; sender++) {
        for (int recipient = 1; recipient <= branches; recipient++) {
          if (sender != recipient && groupOf[sender] == groupOf[recipient]) {
            total += toHeadquarters[sender] + fromHeadquarters[recipient];
          }
        }
      }
      return total;
    }
  }
}
