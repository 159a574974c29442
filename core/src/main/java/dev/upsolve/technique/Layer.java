package dev.upsolve.technique;

/**
 * One row of the partitioning table: for each useful end, the cheapest way to cut the items before
 * it into {@link #runs} runs. An end is useful when it leaves an item for every other run.
 */
public final class Layer {
  private final int runs;
  private final int firstEnd;
  private final RunCost cost;
  private final long[] previous;
  final long[] costs;
  final int[] splits;

  /** {@code previous[i]} is the cost of the first runs - 1 + i items in one run fewer. */
  Layer(int runs, int firstEnd, int lastEnd, long[] previous, RunCost cost) {
    this.runs = runs;
    this.firstEnd = firstEnd;
    this.previous = previous;
    this.cost = cost;
    costs = new long[lastEnd - firstEnd + 1];
    splits = new int[costs.length];
  }

  /** Fills in one end from the feasible splits in [first, last], and returns the earliest best. */
  int settle(int end, int first, int last) {
    int offset = runs - 1;
    int from = Math.max(first, offset);
    int to = Math.min(Math.min(last, end - 1), offset + previous.length - 1);
    long least = Long.MAX_VALUE;
    int best = from;
    for (int split = from; split <= to; split++) {
      long total = previous[split - offset] + cost.of(split, end);
      if (total < least) {
        least = total;
        best = split;
      }
    }
    costs[end - firstEnd] = least;
    splits[end - firstEnd] = best;
    return best;
  }

  /** Returns the number of runs that this row is about. */
  public int runs() {
    return runs;
  }

  /** Returns the smallest useful end. */
  public int firstEnd() {
    return firstEnd;
  }

  /** Returns the largest useful end. */
  public int lastEnd() {
    return firstEnd + costs.length - 1;
  }

  /** Returns the least cost found for the items before {@code end}. */
  public long costAt(int end) {
    return costs[end - firstEnd];
  }

  /** Returns where the last run starts in the cut behind {@link #costAt}. */
  public int splitAt(int end) {
    return splits[end - firstEnd];
  }
}
