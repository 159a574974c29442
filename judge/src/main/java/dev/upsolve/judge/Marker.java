package dev.upsolve.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.upsolve.judge.check.Difference;
import dev.upsolve.judge.files.MachineException;
import dev.upsolve.judge.language.Cause;
import dev.upsolve.judge.language.SanitizerReport;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.process.Execution;
import java.io.IOException;
import java.util.Optional;

/** Gives an execution its verdict. */
interface Marker {
  /** Enough of an output to hold a JVM's reason for not starting. */
  int JVM_START_BYTES = 200;

  /** A verdict, and the grounds for it. */
  record Mark(Verdict verdict, Optional<Difference> difference, Optional<Cause> cause) {
    static Mark of(Verdict verdict) {
      return new Mark(verdict, Optional.empty(), Optional.empty());
    }
  }

  Mark mark(TestCase test, Execution run) throws IOException;

  /** Returns the marker of ordinary runs: limits first, then the exit code, then the output. */
  static Marker usual(Submission submission) {
    return (test, run) ->
        switch (run.overrun()) {
          case TIME, IDLE_TIME -> Mark.of(Verdict.TLE);
          case MEMORY -> Mark.of(Verdict.MLE);
          case OUTPUT, ERRORS -> Mark.of(Verdict.OLE);
          case STACK ->
              new Mark(
                  Verdict.RTE,
                  Optional.empty(),
                  Optional.of(new Cause("stack overflow", "a stack overflow")));
          case NONE -> withinLimits(submission, test, run);
        };
  }

  private static Mark withinLimits(Submission submission, TestCase test, Execution run)
      throws IOException {
    Optional<Difference> difference = Optional.empty();
    if (run.exitCode() == 0 && test.answer().isPresent()) {
      difference = test.setup().checker().check(test.input(), run.output(), test.answer().get());
    }
    if (run.exitCode() == 0 && difference.isEmpty()) {
      return Mark.of(Verdict.AC);
    }
    String start = new String(run.output().bytes(0, JVM_START_BYTES), UTF_8);
    if (run.exitCode() == 1 && start.startsWith("Error occurred during initialization of VM")) {
      throw new MachineException(
          "the solution's JVM cannot start: " + start.lines().skip(1).findFirst().orElse(""));
    }
    // A thread other than the main one can die of either, and leave the exit code 0.
    Optional<Cause> cause = submission.causeIn(run.errors());
    if (submission.signs().showOutOfMemory(run.errors())) {
      return new Mark(Verdict.MLE, Optional.empty(), cause);
    }
    return new Mark(run.exitCode() == 0 ? Verdict.WA : Verdict.RTE, difference, cause);
  }

  /** Returns the marker of sanitized runs, in which nothing counts but undefined behaviour. */
  static Marker sanitized(Submission submission) {
    return (test, run) -> {
      Optional<Cause> cause =
          run.exitCode() == 0
              ? Optional.empty()
              : SanitizerReport.undefinedIn(run.errors(), submission.files());
      return new Mark(cause.isPresent() ? Verdict.UB : Verdict.AC, Optional.empty(), cause);
    };
  }
}
