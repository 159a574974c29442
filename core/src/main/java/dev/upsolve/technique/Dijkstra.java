package dev.upsolve.technique;

import java.util.Arrays;

/**
 * The shortest paths between one node, the root, and all others, in O((nodes + edges) log nodes).
 *
 * <p>A path has under 2^28 edges, each shorter than 2^31, so no distance overflows.
 */
public final class Dijkstra {
  /** The distance of a node that no path joins to the root. */
  public static final long UNREACHABLE = Long.MAX_VALUE;

  private final int root;
  private final long[] distances;
  private final int[] towardsRoot;

  private Dijkstra(int nodes, int root) {
    Checks.between("root", root, 0, nodes - 1);
    this.root = root;
    distances = new long[nodes];
    towardsRoot = new int[nodes];
    Arrays.fill(distances, UNREACHABLE);
    distances[root] = 0;
  }

  /** Finds the shortest paths that start at {@code source}. */
  public static Dijkstra from(Digraph graph, int source) {
    return search(graph.nodeCount(), graph.forwards(), source);
  }

  /** Finds the shortest paths that end at {@code target}, by walking the edges backwards. */
  public static Dijkstra to(Digraph graph, int target) {
    return search(graph.nodeCount(), graph.backwards(), target);
  }

  private static Dijkstra search(int nodes, Adjacency graph, int root) {
    Dijkstra paths = new Dijkstra(nodes, root);
    NodeHeap open = new NodeHeap(nodes);
    open.offer(root, 0);
    while (!open.isEmpty()) {
      paths.settleNearest(graph, open);
    }
    return paths;
  }

  private void settleNearest(Adjacency graph, NodeHeap open) {
    int node = open.pop();
    long settled = distances[node];
    long[] edges = graph.edges;
    for (int edge = graph.starts[node], end = graph.starts[node + 1]; edge < end; edge++) {
      int neighbour = (int) edges[edge];
      long through = settled + (edges[edge] >>> 32);
      if (through < distances[neighbour]) {
        distances[neighbour] = through;
        towardsRoot[neighbour] = node;
        open.offer(neighbour, through);
      }
    }
  }

  /** Returns the length of the shortest path, or {@link #UNREACHABLE}. */
  public long distance(int node) {
    return distances[node];
  }

  /** Returns the nodes of a shortest path, listed from {@code node} to the root; empty if none. */
  public int[] pathToRoot(int node) {
    if (distances[node] == UNREACHABLE) {
      return new int[0];
    }
    int length = 1;
    for (int at = node; at != root; at = towardsRoot[at]) {
      length++;
    }
    int[] path = new int[length];
    path[0] = node;
    for (int i = 1; i < length; i++) {
      path[i] = towardsRoot[path[i - 1]];
    }
    return path;
  }
}
