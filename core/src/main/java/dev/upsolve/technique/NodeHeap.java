package dev.upsolve.technique;

/** A four-way min-heap of nodes whose keys can be lowered. A popped node must not come back. */
final class NodeHeap {
  // Slots start at 1, so that slot 0 in slotOf means "never offered".
  private final int[] nodes;
  private final long[] keys;
  private final int[] slotOf;
  private int size;

  NodeHeap(int nodeCount) {
    nodes = new int[nodeCount + 1];
    keys = new long[nodeCount + 1];
    slotOf = new int[nodeCount];
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Adds a node, or lowers its key. */
  void offer(int node, long key) {
    int slot = slotOf[node] == 0 ? ++size : slotOf[node];
    for (int parent = (slot + 2) >> 2; slot > 1 && keys[parent] > key; parent = (slot + 2) >> 2) {
      put(slot, nodes[parent], keys[parent]);
      slot = parent;
    }
    put(slot, node, key);
  }

  int pop() {
    int least = nodes[1];
    int node = nodes[size];
    long key = keys[size--];
    int slot = 1;
    for (int first = 2; first <= size; first = 4 * slot - 2) {
      int child = leastFrom(first);
      if (keys[child] >= key) {
        break;
      }
      put(slot, nodes[child], keys[child]);
      slot = child;
    }
    put(slot, node, key);
    return least;
  }

  private int leastFrom(int first) {
    int least = first;
    long leastKey = keys[first];
    for (int slot = Math.min(first + 3, size); slot > first; slot--) {
      // Arithmetic in place of a branch, which would be mispredicted half the time.
      long drop = keys[slot] - leastKey;
      long ifLower = drop >> 63;
      leastKey += drop & ifLower;
      least += (slot - least) & (int) ifLower;
    }
    return least;
  }

  private void put(int slot, int node, long key) {
    nodes[slot] = node;
    keys[slot] = key;
    slotOf[node] = slot;
  }
}
