package dev.upsolve.problems.branchassignment;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Phrases;
import dev.upsolve.explanation.Step;
import dev.upsolve.technique.Digraph;
import dev.upsolve.technique.Dijkstra;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Tells how the round trips were found: the roads, the shortest paths, and their lengths. */
final class TripSteps {
  private static final int MOST_NODES_DRAWN = 10;
  private static final int MOST_ROADS_DRAWN = 24;
  private static final int MOST_TRIPS = 16;

  private TripSteps() {}

  static Step of(Network network, Dijkstra outward, Dijkstra inward, RoundTrips trips) {
    Digraph roads = network.roads;
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        Block.text(
            "Here b = %d is the number of branches, and s = %d the number of groups.",
            network.branches, network.groups));
    blocks.add(
        Block.text(
            "Dijkstra's algorithm runs twice from headquarters, node %d: along the roads for the"
                + " way out, and against them for the way back.",
            network.headquarters() + 1));
    if (roads.nodeCount() <= MOST_NODES_DRAWN && roads.edgeCount() <= MOST_ROADS_DRAWN) {
      blocks.add(
          new Block.Sequence(
              List.of(
                  new Block.Picture(
                      "The shortest paths out from headquarters (HQ) to the branches are marked.",
                      graph(network, outward, false)),
                  new Block.Picture(
                      "The shortest paths from the branches back to headquarters are marked.",
                      graph(network, inward, true)))));
    } else {
      blocks.add(
          new Block.LeftOut(
              "the picture of "
                  + Phrases.count(roads.nodeCount(), "node")
                  + " and "
                  + Phrases.count(roads.edgeCount(), "road")
                  + "."));
    }
    blocks.addAll(
        Excerpt.table(
            List.of("place j", "branch", "out", "back", "round trip c"),
            trips.count(),
            MOST_TRIPS,
            "branch",
            rank -> {
              int branch = trips.branch(rank);
              return Phrases.row(
                  rank + 1,
                  branch,
                  outward.distance(branch - 1),
                  inward.distance(branch - 1),
                  trips.trip(rank));
            }));
    return new Step("The round trips, sorted", blocks);
  }

  private static Figure graph(Network network, Dijkstra paths, boolean inward) {
    Set<List<Integer>> used = new HashSet<>();
    for (int branch = 0; branch < network.branches; branch++) {
      int[] path = paths.pathToRoot(branch);
      for (int i = 1; i < path.length; i++) {
        used.add(inward ? List.of(path[i - 1], path[i]) : List.of(path[i], path[i - 1]));
      }
    }
    Digraph roads = network.roads;
    // Of parallel roads only the shortest matters, and a loop never does.
    Map<List<Integer>, Integer> shortest = new LinkedHashMap<>();
    for (int road = 0; road < roads.edgeCount(); road++) {
      if (roads.tailOf(road) != roads.headOf(road)) {
        shortest.merge(
            List.of(roads.tailOf(road), roads.headOf(road)), roads.lengthOf(road), Math::min);
      }
    }
    List<Figure.Arrow> arrows = new ArrayList<>();
    shortest.forEach(
        (ends, length) ->
            arrows.add(
                new Figure.Arrow(
                    ends.get(0), ends.get(1), length.toString(), used.contains(ends))));
    return new Figure.Graph(
        IntStream.range(0, roads.nodeCount()).mapToObj(node -> node(network, node)).toList(),
        arrows);
  }

  private static Figure.Cell node(Network network, int node) {
    if (node == network.headquarters()) {
      return new Figure.Cell("HQ", Figure.Tone.DARK, false);
    }
    return new Figure.Cell(
        Integer.toString(node + 1),
        node < network.branches ? Figure.Tone.FIRST : Figure.Tone.PLAIN,
        false);
  }
}
