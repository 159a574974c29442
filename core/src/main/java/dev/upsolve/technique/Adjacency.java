package dev.upsolve.technique;

/**
 * A graph's edges, sorted by the node that they are followed from. Linked lists would save this
 * sort, but then cost a cache miss for each edge.
 */
final class Adjacency {
  /** A node's edges are those from starts[node] up to starts[node + 1]. */
  final int[] starts;

  /** The far node in the low half, and the length in the high half. */
  final long[] edges;

  Adjacency(int[] degrees, int count, int[] near, int[] far, int[] lengths) {
    starts = new int[degrees.length + 1];
    edges = new long[count];
    int end = 0;
    for (int node = 0; node < degrees.length; node++) {
      end += degrees[node];
      starts[node] = end;
    }
    starts[degrees.length] = count;
    // In batches, because a cold JVM compiles a method that it calls often before one long loop.
    for (int from = 0; from < count; from += 64) {
      place(from, Math.min(count, from + 64), near, far, lengths);
    }
  }

  private void place(int from, int to, int[] near, int[] far, int[] lengths) {
    for (int edge = from; edge < to; edge++) {
      edges[--starts[near[edge]]] = ((long) lengths[edge] << 32) | far[edge];
    }
  }
}
