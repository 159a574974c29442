package dev.upsolve.judge.stress;

import dev.upsolve.judge.Helper;
import dev.upsolve.judge.Reference;
import dev.upsolve.judge.TestCase;
import dev.upsolve.judge.check.Difference;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.ScratchFolder;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Holds a reference to the given tests, and to its own answers. */
public record GivenReference(Helper helper, ScratchFolder scratch) {
  /** What it may take on an ordinary input. */
  public static final Limits LIMITS = new Limits(Duration.ofSeconds(1), 2048);

  private static final Limits PATIENT_LIMITS = LIMITS.withTime(Duration.ofSeconds(5));

  /**
   * Returns a test's answer, or else the reference's. It must pass, unless the test is too large.
   */
  public Optional<Content> vettedAnswer(TestCase test) throws IOException {
    Execution run = helper.runWithin(test.call(LIMITS));
    if (hasCrashed(run)) {
      throw new IOException(
          "on " + test.origin() + ", the reference " + helper.failure(run).getMessage());
    } else if (run.succeeded() && test.answer().isEmpty()) {
      return Optional.of(scratch.keep(run.output()));
    } else if (run.succeeded() && differs(test, run)) {
      throw new IOException(
          "the reference fails "
              + test.origin()
              + "; either it is wrong, or the problem has several right answers and needs a"
              + " --checker");
    }
    return test.answer();
  }

  /** The answer may have come from a warm run, and must hold in a new process too. */
  public void requireSteadyAnswer(TestCase test) throws IOException {
    Execution run = helper.program().run(test.call(PATIENT_LIMITS));
    if (hasCrashed(run) || (run.succeeded() && differs(test, run))) {
      throw new IOException("the reference is erratic: it gave one input two different results");
    }
  }

  /** Returns it as the source of answers while a failure is shrunk. */
  public Reference forShrinking(List<String> arguments) {
    return helper.asReference(PATIENT_LIMITS, arguments);
  }

  private static boolean hasCrashed(Execution run) {
    return run.overrun() == Execution.Overrun.NONE && run.exitCode() != 0;
  }

  private static boolean differs(TestCase test, Execution run) throws IOException {
    return test.setup()
        .checker()
        .check(test.input(), run.output(), test.answer().orElseThrow())
        .filter(found -> found.kind() == Difference.Kind.SUBSTANCE)
        .isPresent();
  }
}
