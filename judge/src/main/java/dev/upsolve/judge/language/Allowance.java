package dev.upsolve.judge.language;

import dev.upsolve.judge.process.Limits;
import java.time.Duration;

/** What a judge adds to a problem's limits for a slower or larger language. */
public record Allowance(int timeFactor, Duration extraTime, int memoryFactor, int extraMb) {
  /** The limits as they are stated. */
  public static final Allowance NONE = new Allowance(1, 0, 1, 0);

  public Allowance(int timeFactor, int extraSeconds, int memoryFactor, int extraMb) {
    this(timeFactor, Duration.ofSeconds(extraSeconds), memoryFactor, extraMb);
  }

  /** Returns this allowance of memory, with the stated time. */
  public Allowance withoutExtraTime() {
    return new Allowance(1, 0, memoryFactor, extraMb);
  }

  /** Returns this allowance of memory, with a time limit of its own. */
  public Allowance withTime(Duration limit) {
    return new Allowance(0, limit, memoryFactor, extraMb);
  }

  /** Returns this allowance of time, with the stated memory. */
  public Allowance withoutExtraMemory() {
    return new Allowance(timeFactor, extraTime, 1, 0);
  }

  /** Returns this allowance of time, with a memory limit of its own. */
  public Allowance withMemory(int limitMb) {
    return new Allowance(timeFactor, extraTime, 0, limitMb);
  }

  /** Returns the limits that apply where a problem states these. */
  public Limits on(Limits stated) {
    return new Limits(
        stated.time().multipliedBy(timeFactor).plus(extraTime),
        stated.memoryMb() * memoryFactor + extraMb);
  }
}
