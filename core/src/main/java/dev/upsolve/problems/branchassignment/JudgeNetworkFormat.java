package dev.upsolve.problems.branchassignment;

import dev.upsolve.input.InputException;
import dev.upsolve.input.Limit;
import dev.upsolve.input.Tokenizer;
import dev.upsolve.technique.Digraph;
import dev.upsolve.technique.Dijkstra;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;

/** Also refuses loops, repeated roads, and a network in which some node cannot reach another. */
public final class JudgeNetworkFormat extends NetworkFormat {
  private final Set<Long> pairs = new HashSet<>();

  @Override
  public Network read(Tokenizer in) throws IOException {
    pairs.clear();
    Network network = super.read(in);
    Dijkstra outward = Dijkstra.from(network.roads, 0);
    Dijkstra inward = Dijkstra.to(network.roads, 0);
    for (int node = 1; node < network.roads.nodeCount(); node++) {
      if (outward.distance(node) == Dijkstra.UNREACHABLE) {
        throw new InputException(1, "node 1 cannot reach node " + (node + 1));
      }
      if (inward.distance(node) == Dijkstra.UNREACHABLE) {
        throw new InputException(1, "node " + (node + 1) + " cannot reach node 1");
      }
    }
    return network;
  }

  @Override
  void readRoad(Tokenizer in, Limit node, Digraph graph) throws IOException {
    long line = in.line();
    super.readRoad(in, node, graph);
    int from = graph.tailOf(graph.edgeCount() - 1) + 1;
    int to = graph.headOf(graph.edgeCount() - 1) + 1;
    if (from == to) {
      throw new InputException(line, "a road leads from node " + from + " to itself");
    }
    if (!pairs.add((long) from * graph.nodeCount() + to)) {
      throw new InputException(line, "a second road leads from node " + from + " to node " + to);
    }
  }
}
