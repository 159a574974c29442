package dev.upsolve.technique;

/**
 * Chooses the penalties to try, and keeps the nearest cuts found on either side of the wanted
 * number of runs.
 *
 * <p>The slope of the chord between those two cuts always finds a cut between them, or proves that
 * they tie. An estimate is often closer but proves nothing, so the chord follows any that fails.
 */
final class PenaltySearch {
  Partition fewer;
  Partition more;

  private final int runs;
  private long tooHigh;
  private long tooLow;
  private long estimate;
  private double boldness = 2;
  private boolean triedHigh;
  private boolean triedLow;

  PenaltySearch(int runs, Partition oneRun, Partition allSingle, long firstPenalty) {
    this.runs = runs;
    fewer = oneRun;
    more = allSingle;
    tooHigh = oneRun.cost();
    estimate = firstPenalty;
  }

  boolean hasFound() {
    return fewer.runs() == runs || more.runs() == runs;
  }

  long nextPenalty() {
    return tooLow < estimate && estimate < tooHigh ? estimate : chord();
  }

  private long chord() {
    return Math.floorDiv(fewer.cost() - more.cost(), (long) more.runs() - fewer.runs());
  }

  /** Whether this result shows that every count from one cut's to the other's is as good. */
  boolean provesTie(long penalty, Partition cut) {
    return penalty == chord() && cut.runs() <= fewer.runs();
  }

  void learn(long penalty, Partition cut) {
    int missBefore = Math.min(runs - fewer.runs(), more.runs() - runs);
    if (cut.runs() > runs) {
      triedLow = true;
      tooLow = penalty;
      more = cut.runs() < more.runs() ? cut : more;
    } else {
      triedHigh = true;
      tooHigh = penalty;
      fewer = cut.runs() > fewer.runs() ? cut : fewer;
    }
    if (triedLow != triedHigh) {
      // Runs tend to fall as the square root of the penalty. Step further each time they do not.
      estimate = Math.round(penalty * Math.pow((double) cut.runs() / runs, boldness));
      boldness *= 6;
    } else if (2L * Math.abs(cut.runs() - runs) <= missBefore) {
      double share = (double) (more.runs() - runs) / (more.runs() - fewer.runs());
      estimate = tooLow + Math.round(share * (tooHigh - tooLow));
    } else {
      estimate = tooLow;
    }
  }
}
