package dev.upsolve.technique;

/**
 * A directed graph with non-negative lengths, at 20 bytes an edge, that can be walked both ways.
 *
 * <p>Nodes and edges are numbered from 0. Loops and parallel edges are allowed. Once built, it may
 * be read by several threads.
 */
public final class Digraph {
  // An edge is five adjacent ints, so that following it touches one cache line. NEXT + TAIL links
  // the edges that share a tail, and NEXT + HEAD those that share a head. The first five ints are
  // unused, so that 0 ends a list.
  static final int TAIL = 0;
  static final int HEAD = 1;
  static final int LENGTH = 2;
  static final int NEXT = 3;
  private static final int STRIDE = 5;
  private static final int MAX_EDGES = 400_000_000;

  final int[] firstOut;
  final int[] firstIn;
  final int[] edges;
  private int end = STRIDE;

  /** Creates a graph with no edges and room for {@code capacity} of them. */
  public Digraph(int nodes, int capacity) {
    Checks.between("nodes", nodes, 1, 1 << 28);
    Checks.between("capacity", capacity, 0, MAX_EDGES);
    firstOut = new int[nodes];
    firstIn = new int[nodes];
    edges = new int[(capacity + 1) * STRIDE];
  }

  /** Adds an edge from {@code tail} to {@code head}, in O(1). */
  public void addEdge(int tail, int head, int length) {
    int edge = end;
    int nodes = firstOut.length;
    if ((tail | head | length) < 0 || tail >= nodes || head >= nodes || edge == edges.length) {
      refuse(tail, head, length);
    }
    edges[edge + TAIL] = tail;
    edges[edge + HEAD] = head;
    edges[edge + LENGTH] = length;
    edges[edge + NEXT + TAIL] = firstOut[tail];
    edges[edge + NEXT + HEAD] = firstIn[head];
    firstOut[tail] = edge;
    firstIn[head] = edge;
    end = edge + STRIDE;
  }

  private void refuse(int tail, int head, int length) {
    Checks.between("tail", tail, 0, nodeCount() - 1);
    Checks.between("head", head, 0, nodeCount() - 1);
    Checks.between("length", length, 0, Integer.MAX_VALUE);
    throw new IllegalStateException("the graph has room for only " + edgeCount() + " edges");
  }

  /** Returns the number of nodes. */
  public int nodeCount() {
    return firstOut.length;
  }

  /** Returns the number of edges added. */
  public int edgeCount() {
    return end / STRIDE - 1;
  }

  /** Returns the node that an edge leaves. */
  public int tailOf(int edge) {
    return field(edge, TAIL);
  }

  /** Returns the node that an edge enters. */
  public int headOf(int edge) {
    return field(edge, HEAD);
  }

  /** Returns an edge's length. */
  public int lengthOf(int edge) {
    return field(edge, LENGTH);
  }

  private int field(int edge, int offset) {
    Checks.between("edge", edge, 0, edgeCount() - 1);
    return edges[(edge + 1) * STRIDE + offset];
  }
}
