package dev.upsolve.technique;

import java.util.Arrays;

/** A row of items cut into runs, with their total cost. Immutable. */
public final class Partition {
  final int[] bounds;
  private final long cost;

  /** Run i is [bounds[i], bounds[i + 1]). */
  Partition(int[] bounds, long cost) {
    this.bounds = bounds;
    this.cost = cost;
  }

  static Partition priced(int[] bounds, RunCost cost) {
    long total = 0;
    for (int run = 1; run < bounds.length; run++) {
      total += cost.of(bounds[run - 1], bounds[run]);
    }
    return new Partition(bounds, total);
  }

  /** Returns the cut that has runs of the same sizes, the longest first, at its own cost. */
  public Partition longestFirst(RunCost cost) {
    int[] sizes = new int[runs()];
    for (int run = 0; run < sizes.length; run++) {
      sizes[run] = end(run) - start(run);
    }
    Arrays.sort(sizes);
    int[] sorted = new int[bounds.length];
    for (int run = 1; run < sorted.length; run++) {
      sorted[run] = sorted[run - 1] + sizes[sizes.length - run];
    }
    return priced(sorted, cost);
  }

  /** Returns the sum of the runs' costs. */
  public long cost() {
    return cost;
  }

  /** Returns the number of runs. */
  public int runs() {
    return bounds.length - 1;
  }

  /** Returns the first item of a run. Runs are numbered from 0. */
  public int start(int run) {
    return bounds[run];
  }

  /** Returns one past the last item of a run. */
  public int end(int run) {
    return bounds[run + 1];
  }
}
