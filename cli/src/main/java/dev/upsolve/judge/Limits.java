package dev.upsolve.judge;

import dev.upsolve.problem.Statement;
import java.time.Duration;

/** The elapsed time and the peak resident memory that one run may take. */
public record Limits(Duration time, int memoryMb) {
  /** Returns the limits that a problem states, before any allowance for a language. */
  public static Limits of(Statement statement) {
    return new Limits(statement.timeLimit(), statement.memoryLimitMb());
  }

  long memoryKb() {
    return memoryMb * 1024L;
  }

  /** Returns limits a quarter higher: a run that passes these is well past the real ones. */
  Limits withMargin() {
    return new Limits(time.plus(time.dividedBy(4)), memoryMb + memoryMb / 4);
  }
}
