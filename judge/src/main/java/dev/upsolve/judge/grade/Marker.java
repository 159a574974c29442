package dev.upsolve.judge.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.upsolve.judge.check.Check;
import dev.upsolve.judge.files.MachineException;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.language.crash.Cause;
import dev.upsolve.judge.language.crash.SanitizerReport;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.util.Optional;

/** Gives an execution its verdict. */
public interface Marker {
  /** Enough of an output to hold a JVM's reason for not starting. */
  int JVM_START_BYTES = 200;

  /** The cause of a dialogue's stopping. */
  Cause STALLED = new Cause("stalled", "both sides are waiting; did you flush?");

  /** A verdict, and the grounds for it. */
  record Mark(Verdict verdict, Check check, Optional<Cause> cause) {
    static Mark of(Verdict verdict) {
      return new Mark(verdict, Check.UNANSWERED, Optional.empty());
    }
  }

  Mark mark(TestCase test, Execution run, Deadline cutoff) throws IOException;

  /**
   * Returns the marker of ordinary runs: limits first, then the exit code, then the output.
   *
   * @param checksAlone whether a checker sees an output that has no answer
   */
  static Marker usual(Submission submission, boolean checksAlone) {
    return (test, run, cutoff) ->
        switch (run.overrun()) {
          case TIME -> Mark.of(Verdict.TLE);
          case IDLE_TIME ->
              new Mark(
                  Verdict.TLE,
                  Check.UNANSWERED,
                  Optional.of(STALLED)
                      .filter(unused -> test.setup().isInteractive() && run.partner().isEmpty()));
          case MEMORY -> Mark.of(Verdict.MLE);
          case OUTPUT, ERRORS -> Mark.of(Verdict.OLE);
          case STACK ->
              new Mark(
                  Verdict.RTE,
                  Check.UNANSWERED,
                  Optional.of(new Cause("stack overflow", "a stack overflow")));
          case CUT_OFF -> Mark.of(Verdict.AC);
          case NONE -> withinLimits(submission, run, test.check(run, checksAlone, cutoff));
        };
  }

  private static Mark withinLimits(Submission submission, Execution run, Check check)
      throws IOException {
    if (check.trouble().isPresent() || (run.exitCode() == 0 && check.difference().isEmpty())) {
      return new Mark(Verdict.AC, check, Optional.empty());
    }
    String start = new String(run.output().bytes(0, JVM_START_BYTES), UTF_8);
    if (run.exitCode() == 1 && start.startsWith("Error occurred during initialization of VM")) {
      throw new MachineException(
          "the solution's JVM cannot start: " + start.lines().skip(1).findFirst().orElse(""));
    }
    submission.platform().requireLibraries("the solution", run.errors());
    // A thread other than the main one can die of either, and leave the exit code 0.
    Optional<Cause> cause = submission.causeIn(run.errors());
    if (submission.signs().showOutOfMemory(run.errors())) {
      return new Mark(Verdict.MLE, Check.UNANSWERED, cause);
    }
    return new Mark(run.exitCode() == 0 ? Verdict.WA : Verdict.RTE, check, cause);
  }

  /**
   * Returns the marker of sanitized runs, in which nothing fails but undefined behaviour. One that
   * dies of something unknown is not clean either, and so has a cause.
   */
  static Marker sanitized(Submission submission) {
    return (test, run, cutoff) -> {
      Optional<Cause> cause =
          run.exitCode() == 0
              ? Optional.empty()
              : SanitizerReport.undefinedIn(run.errors(), submission.files());
      boolean hasDied =
          run.exitCode() != 0
              && run.overrun() == Execution.Overrun.NONE
              && !SanitizerReport.tellsOfNoRoom(run.errors());
      return cause.isPresent()
          ? new Mark(Verdict.UB, Check.UNANSWERED, cause)
          : new Mark(
              Verdict.AC,
              Check.UNANSWERED,
              Optional.of(
                      new Cause(
                          "died",
                          "its sanitized build ended with exit code "
                              + run.exitCode()
                              + ", for a reason that is not known"))
                  .filter(unused -> hasDied));
    };
  }
}
