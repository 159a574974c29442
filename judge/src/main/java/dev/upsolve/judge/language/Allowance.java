package dev.upsolve.judge.language;

import dev.upsolve.judge.process.Limits;

/** What a judge adds to a problem's limits for a slower or larger language. */
public record Allowance(int timeFactor, int extraSeconds, int memoryFactor, int extraMb) {
  /** The limits as they are stated. */
  public static final Allowance NONE = new Allowance(1, 0, 1, 0);

  /** Returns this allowance, or only its memory for a problem that gives no extra time. */
  public Allowance withExtraTime(boolean isGiven) {
    return isGiven ? this : new Allowance(1, 0, memoryFactor, extraMb);
  }

  /** Returns the limits that apply where a problem states these. */
  public Limits on(Limits stated) {
    return new Limits(
        stated.time().multipliedBy(timeFactor).plusSeconds(extraSeconds),
        stated.memoryMb() * memoryFactor + extraMb);
  }
}
