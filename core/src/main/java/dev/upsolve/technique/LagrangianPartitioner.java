package dev.upsolve.technique;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Charges a penalty for each run and searches for the penalty at which the wanted number of runs is
 * best. It takes O(log total cost) passes of O(length log length), and O(length) memory.
 *
 * <p>It assumes a Monge cost, which makes the least cost convex in the number of runs. When ties
 * make every penalty skip the wanted number, it splices a cut with fewer runs and one with more.
 * Where more runs cost more, penalties are negative, and an overflow throws {@link
 * ArithmeticException}.
 */
public final class LagrangianPartitioner implements Partitioner {
  private final long firstPenalty;
  private final @Nullable PartitionListener listener;

  /** Creates a partitioner with no estimate of the penalty. */
  public LagrangianPartitioner() {
    this(0, null);
  }

  /** Creates a partitioner that starts from an estimate. A poor one costs only a few passes. */
  public LagrangianPartitioner(long firstPenalty, @Nullable PartitionListener listener) {
    this.firstPenalty = firstPenalty;
    this.listener = listener;
  }

  @Override
  public Partition partition(int length, int runs, RunCost cost) {
    Checks.between("length", length, 1, MOST_ITEMS);
    Checks.between("runs", runs, 1, length);
    PenaltyPass pass = new PenaltyPass(length, cost);
    Partition oneRun = Partition.priced(new int[] {0, length}, cost);
    Partition allSingle = Partition.priced(everyBound(length), cost);
    PenaltySearch search = new PenaltySearch(runs, oneRun, allSingle, firstPenalty);
    while (!search.hasFound()) {
      long penalty = search.nextPenalty();
      Partition cut = pass.cheapest(penalty);
      if (listener != null) {
        listener.tried(penalty, cut);
      }
      if (search.provesTie(penalty, cut)) {
        if (listener != null) {
          listener.tied(search.fewer, search.more);
        }
        return splice(search.fewer.bounds, search.more.bounds, runs, cost);
      }
      search.learn(penalty, cut);
    }
    return search.fewer.runs() == runs ? search.fewer : search.more;
  }

  @Override
  public void check(int length, RunCost cost) {
    Checks.monge(length, cost);
  }

  private static int[] everyBound(int length) {
    int[] bounds = new int[length + 1];
    for (int i = 1; i <= length; i++) {
      bounds[i] = i;
    }
    return bounds;
  }

  /**
   * Follows {@code more} up to a run that lies inside one of {@code fewer}, then crosses over. By
   * the Monge inequality the two crossed cuts cost no more than the originals, so both are best.
   */
  private static Partition splice(int[] fewer, int[] more, int runs, RunCost cost) {
    int extra = runs - (fewer.length - 1);
    int run = 0;
    while (more[run + extra + 1] > fewer[run + 1]) {
      run++;
    }
    int[] bounds = Arrays.copyOf(more, runs + 1);
    System.arraycopy(fewer, run + 1, bounds, run + extra + 1, fewer.length - run - 1);
    return Partition.priced(bounds, cost);
  }
}
