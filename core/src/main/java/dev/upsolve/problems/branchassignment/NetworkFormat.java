package dev.upsolve.problems.branchassignment;

import dev.upsolve.input.Limit;
import dev.upsolve.input.Tokenizer;
import dev.upsolve.problem.Format;
import dev.upsolve.technique.Digraph;
import java.io.IOException;

/** Reads {@code n b s r} and r lines {@code u v length}. */
public class NetworkFormat implements Format<Network> {
  static final Limit NODES = new Limit("n", 2, 5000, 2, 1_000_000);
  static final Limit BRANCHES = new Limit("b", 1, 4999, 1, 999_999);
  static final Limit GROUPS = new Limit("s", 1, 4999, 1, 999_999);
  static final Limit ROADS = new Limit("r", 1, 50_000, 1, 10_000_000);
  static final Limit NODE = new Limit("a node", 1, 5000, 1, 1_000_000);
  static final Limit LENGTH = new Limit("a length", 0, 10_000, 0, 1_000_000_000);

  @Override
  public Network read(Tokenizer in) throws IOException {
    int nodes = in.nextInt(NODES);
    int branches = in.nextInt(BRANCHES.atMost(nodes - 1L));
    int groups = in.nextInt(GROUPS.atMost(branches));
    int roads = in.nextInt(ROADS);
    in.endLine();
    Digraph graph = new Digraph(nodes, roads);
    Limit node = NODE.atMost(nodes);
    for (int road = 0; road < roads; road++) {
      readRoad(in, node, graph);
    }
    return new Network(graph, branches, groups);
  }

  void readRoad(Tokenizer in, Limit node, Digraph graph) throws IOException {
    graph.addEdge(in.nextInt(node) - 1, in.nextInt(node) - 1, in.nextInt(LENGTH));
    in.endLine();
  }
}
