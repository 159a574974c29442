package dev.upsolve.technique;

import java.util.Objects;

/**
 * A directed graph with non-negative lengths, at 12 bytes an edge.
 *
 * <p>Nodes and edges are numbered from 0. Loops and parallel edges are allowed. Once built, it may
 * be read by several threads.
 */
public final class Digraph {
  private final int[] tails;
  private final int[] heads;
  private final int[] lengths;
  private final int[] outDegrees;
  private final int[] inDegrees;
  private int edges;

  /** Creates a graph with no edges and room for {@code capacity} of them. */
  public Digraph(int nodes, int capacity) {
    Checks.between("nodes", nodes, 1, 1 << 28);
    Checks.between("capacity", capacity, 0, 1 << 30);
    tails = new int[capacity];
    heads = new int[capacity];
    lengths = new int[capacity];
    outDegrees = new int[nodes];
    inDegrees = new int[nodes];
  }

  /** Adds an edge from {@code tail} to {@code head}, in O(1). */
  public void addEdge(int tail, int head, int length) {
    int edge = edges;
    int nodes = outDegrees.length;
    if ((tail | head | length) < 0 || tail >= nodes || head >= nodes || edge == tails.length) {
      refuse(tail, head, length);
    }
    tails[edge] = tail;
    heads[edge] = head;
    lengths[edge] = length;
    outDegrees[tail]++;
    inDegrees[head]++;
    edges = edge + 1;
  }

  private void refuse(int tail, int head, int length) {
    Checks.between("tail", tail, 0, nodeCount() - 1);
    Checks.between("head", head, 0, nodeCount() - 1);
    Checks.between("length", length, 0, Integer.MAX_VALUE);
    throw new IllegalStateException("the graph has room for only " + edges + " edges");
  }

  Adjacency forwards() {
    return new Adjacency(outDegrees, edges, tails, heads, lengths);
  }

  Adjacency backwards() {
    return new Adjacency(inDegrees, edges, heads, tails, lengths);
  }

  /** Returns the number of nodes. */
  public int nodeCount() {
    return outDegrees.length;
  }

  /** Returns the number of edges added. */
  public int edgeCount() {
    return edges;
  }

  /** Returns the node that an edge leaves. */
  public int tailOf(int edge) {
    return tails[Objects.checkIndex(edge, edges)];
  }

  /** Returns the node that an edge enters. */
  public int headOf(int edge) {
    return heads[Objects.checkIndex(edge, edges)];
  }

  /** Returns an edge's length. */
  public int lengthOf(int edge) {
    return lengths[Objects.checkIndex(edge, edges)];
  }
}
