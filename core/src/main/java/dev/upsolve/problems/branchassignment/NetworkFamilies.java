package dev.upsolve.problems.branchassignment;

import dev.upsolve.input.Limit;
import dev.upsolve.problem.Dice;
import dev.upsolve.problem.Family;
import dev.upsolve.problem.InputWriter;
import java.util.List;

/** The generators of Branch Assignment. A size is n. */
final class NetworkFamilies {
  private static final int LONGEST = RoadShapes.LONGEST;

  private NetworkFamilies() {}

  static List<Family> all() {
    Limit n = NetworkFormat.NODES;
    return List.of(
        new Family(
            "edge",
            "the fewest nodes, with every b and s, and lengths at their limits",
            Family.Stage.EDGE,
            81,
            n,
            dice -> dice.inTurn(2, 3, 4),
            NetworkFamilies::edge),
        new Family(
            "small",
            "up to 8 nodes, with short roads",
            Family.Stage.SMALL,
            180,
            n,
            dice -> dice.inTurn(3, 4, 5, 5, 6, 8),
            (size, dice, out) -> random((int) size, dice.between(1, 9), dice, out)),
        new Family(
            "ties",
            "equal and zero round trips, so that many groupings tie",
            Family.Stage.SMALL,
            80,
            n,
            dice -> dice.inTurn(5, 6, 9, 20),
            NetworkFamilies::ties),
        new Family(
            "random",
            "up to 300 nodes, with any lengths",
            Family.Stage.RANDOM,
            40,
            n,
            dice -> dice.scaled(9, 300),
            (size, dice, out) -> random((int) size, LONGEST, dice, out)),
        new Family(
            "spread",
            "round trips far apart, so that groups differ in size",
            Family.Stage.RANDOM,
            40,
            n,
            dice -> dice.scaled(6, 300),
            NetworkFamilies::spread),
        new Family(
            "false-shortcuts",
            "every road improves a distance, to slow down each search",
            Family.Stage.LARGEST,
            2,
            n,
            dice -> 5000,
            NetworkFamilies::falseShortcuts),
        new Family(
            "largest",
            "the most nodes and roads, with s from 1 to b",
            Family.Stage.LARGEST,
            7,
            n,
            dice -> 5000,
            NetworkFamilies::largest),
        new Family(
            "long-trips",
            "chains and cycles of long roads, with totals past 32 bits",
            Family.Stage.LARGEST,
            14,
            n,
            dice -> 5000,
            NetworkFamilies::longTrips));
  }

  private static void edge(long size, Dice dice, InputWriter out) {
    int nodes = (int) size;
    int length = dice.inTurn(0, 1, LONGEST);
    int branches = 1 + dice.variant(nodes - 1);
    int groups = 1 + dice.variant(branches);
    write(RoadShapes.random(nodes, nodes, () -> length, dice), branches, groups, dice, out);
  }

  private static void random(int nodes, int longest, Dice dice, InputWriter out) {
    long roads = dice.scaled(nodes, 10L * nodes);
    int branches = dice.oneIn(2) ? nodes - 1 : dice.between(nodes / 2, nodes - 1);
    Sketch sketch = RoadShapes.random(nodes, roads, () -> dice.between(0, longest), dice);
    write(sketch, branches, someGroups(branches, dice), dice, out);
  }

  private static void ties(long size, Dice dice, InputWriter out) {
    int nodes = (int) size;
    int shortest = dice.between(0, 1);
    Sketch sketch = RoadShapes.star(nodes, nodes, () -> dice.between(shortest, 1));
    write(sketch, nodes - 1, dice.between(1, nodes - 1), dice, out);
  }

  private static void spread(long size, Dice dice, InputWriter out) {
    int nodes = (int) size;
    Sketch sketch = RoadShapes.star(nodes, nodes, () -> (int) dice.scaled(0, LONGEST));
    write(sketch, nodes - 1, someGroups(nodes - 1, dice), dice, out);
  }

  private static void falseShortcuts(long size, Dice dice, InputWriter out) {
    int branches = (int) size - 1;
    int groups = Math.max(1, dice.inTurn(branches / 3, 2));
    write(
        RoadShapes.falseShortcuts((int) size, dice),
        branches,
        Math.min(groups, branches),
        dice,
        out);
  }

  private static void largest(long size, Dice dice, InputWriter out) {
    int nodes = (int) size;
    Sketch sketch = RoadShapes.random(nodes, 10L * nodes, () -> dice.between(0, LONGEST), dice);
    write(sketch, nodes - 1, eachKindOfGroups(nodes - 1, dice), dice, out);
  }

  private static void longTrips(long size, Dice dice, InputWriter out) {
    int nodes = (int) size;
    int groups = eachKindOfGroups(nodes - 1, dice);
    Sketch sketch =
        dice.variant(2) == 0
            ? RoadShapes.chain(nodes, () -> LONGEST - dice.between(0, 1))
            : RoadShapes.random(nodes, nodes, () -> LONGEST, dice);
    write(sketch, nodes - 1, groups, dice, out);
  }

  /** With one group, or one for each branch, there is nothing to choose; so these are rare. */
  private static int someGroups(int branches, Dice dice) {
    return branches < 3 || dice.oneIn(5)
        ? dice.between(1, branches)
        : (int) dice.scaled(2, branches - 1L);
  }

  private static int eachKindOfGroups(int branches, Dice dice) {
    int groups =
        dice.inTurn(1, 2, dice.between(3, 99), branches / 3, branches / 2, branches - 1, branches);
    return Math.max(1, Math.min(branches, groups));
  }

  private static void write(Sketch sketch, int branches, int groups, Dice dice, InputWriter out) {
    sketch.write(branches, groups, dice.permutation(sketch.roadCount()), out);
  }
}
