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
  /** Watches the search. */
  public interface Listener {
    /** Takes the best cut under one penalty. */
    void tried(long penalty, Partition cut);

    /** Takes the two cuts that tie under the last penalty, and are about to be spliced. */
    void tied(Partition fewer, Partition more);
  }

  private final long firstPenalty;
  private final @Nullable Listener listener;

  /** Creates a partitioner with no estimate of the penalty. */
  public LagrangianPartitioner() {
    this(0, null);
  }

  /** Creates a partitioner that starts from an estimate. A poor one costs only a few passes. */
  public LagrangianPartitioner(long firstPenalty, @Nullable Listener listener) {
    this.firstPenalty = firstPenalty;
    this.listener = listener;
  }

  @Override
  public Partition partition(int length, int runs, RunCost cost) {
    Checks.between("runs", runs, 1, length);
    PenaltyPass pass = new PenaltyPass(length, cost);
    Partition fewer = Partition.priced(new int[] {0, length}, cost);
    Partition more = Partition.priced(everyBound(length), cost);
    long tooHigh = fewer.cost();
    long tooLow = 0;
    long estimate = firstPenalty;
    while (fewer.runs() != runs && more.runs() != runs) {
      // The chord's slope always finds a cut between the two, or proves that they tie. An
      // estimate is usually closer, but proves nothing.
      int gap = more.runs() - fewer.runs();
      long chord = Math.floorDiv(fewer.cost() - more.cost(), gap);
      long penalty = tooLow < estimate && estimate < tooHigh ? estimate : chord;
      Partition cut = pass.cheapest(penalty);
      if (listener != null) {
        listener.tried(penalty, cut);
      }
      if (penalty == chord && cut.runs() <= fewer.runs()) {
        if (listener != null) {
          listener.tied(fewer, more);
        }
        return splice(fewer.bounds, more.bounds, runs, cost);
      }
      int missBefore = Math.min(runs - fewer.runs(), more.runs() - runs);
      if (cut.runs() > runs) {
        tooLow = penalty;
        more = cut.runs() < more.runs() ? cut : more;
      } else {
        tooHigh = penalty;
        fewer = cut.runs() > fewer.runs() ? cut : fewer;
      }
      // Runs tend to fall as the square root of the penalty. Trust that while it halves the miss.
      double excess = (double) cut.runs() / runs;
      boolean closingIn = 2L * Math.abs(cut.runs() - runs) <= missBefore;
      estimate = closingIn ? Math.round(penalty * excess * excess) : 0;
    }
    return fewer.runs() == runs ? fewer : more;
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
