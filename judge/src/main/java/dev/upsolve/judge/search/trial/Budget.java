package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import dev.upsolve.judge.work.Stopwatch;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;

/**
 * The one deadline of a search, and the times that its phases take from it. One that generates
 * inputs is over within its own time, the time for shrinking and three time limits, whatever any
 * program or format does. Only builds, and a bank's fixed tests, stop its clock.
 */
public final class Budget {
  private static final Duration SHRINKING = Duration.ofSeconds(8);
  private static final Duration SANITIZING_FIXED_TESTS = Duration.ofSeconds(10);
  private static final Duration GRACE = Duration.ofSeconds(2);
  private static final int TIME_LIMITS = 3;
  private static final int SANITIZING_SHARE = 6;

  /** How long inputs run under the sanitizers. */
  public final Duration sanitizing;

  /** Every run is stopped by then. */
  public final Deadline end;

  private final Effort effort;
  private final Limits limits;
  public final Stopwatch clock;

  /** The time counts from when the clock started. */
  public Budget(Effort effort, Limits limits, boolean sanitizes, Stopwatch clock) {
    this.effort = effort;
    this.limits = limits;
    this.clock = clock;
    sanitizing =
        !sanitizes
            ? Duration.ZERO
            : effort.generates()
                ? effort.time().dividedBy(SANITIZING_SHARE)
                : SANITIZING_FIXED_TESTS;
    Duration whole = effort.time().plus(SHRINKING).plus(limits.time().multipliedBy(TIME_LIMITS));
    end = effort.generates() ? new Deadline(clock, whole.toNanos()) : Deadline.NEVER;
  }

  /** Returns when the last input is begun, if the first is now. */
  public Deadline inputsFromNow() {
    return effort.generates() ? resumed(effort.time().minus(sanitizing)) : Deadline.NEVER;
  }

  /**
   * Returns when a generator, a validator or a reference is stopped, if inputs end at a deadline.
   */
  public static Deadline helpersAfter(Deadline deadline) {
    return deadline.plus(GRACE);
  }

  /** Returns when inputs that go on for so long must end, with time left to confirm a failure. */
  public Deadline resumed(Duration unused) {
    return after(unused).orSooner(end.plus(GRACE.plus(limits.time().multipliedBy(2)).negated()));
  }

  /** Returns when shrinking that starts now must end, to leave time to confirm its result. */
  public Deadline shrinking(Duration oneRun) {
    return after(SHRINKING).orSooner(end.plus(oneRun.negated()));
  }

  /** Returns the moment that is so long from now, or the end if that is sooner. */
  public Deadline after(Duration time) {
    return Deadline.after(time, clock).orSooner(end);
  }

  /** Does what is no part of the search, such as waiting for a build. */
  public <T> Optional<T> excusing(Part.Maker<T> work) throws IOException {
    return clock.excusing(work);
  }
}
