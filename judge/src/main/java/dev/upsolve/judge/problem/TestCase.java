package dev.upsolve.judge.problem;

import dev.upsolve.judge.check.Check;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.process.Call;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Partner;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.util.Optional;

/**
 * One test.
 *
 * @param origin where it comes from, in a few words
 */
public record TestCase(
    String origin, Trust trust, Content input, Optional<Content> answer, Setup setup) {
  private static final long SPARE_OUTPUT_BYTES = 1 << 20;

  /** Returns the bytes that a solution may print: 1 MB and four times the answer, unless stated. */
  public long mostOutput() throws IOException {
    return setup
        .mostOutput()
        .orElse(
            answer.isPresent() && !setup.isInteractive()
                ? 4 * answer.get().size() + SPARE_OUTPUT_BYTES
                : Call.AMPLE_OUTPUT);
  }

  /** Returns this test with another answer, or with none. */
  public TestCase withAnswer(Optional<Content> other) {
    return new TestCase(origin, trust, input, other, setup);
  }

  /** Returns this test with another input, which has no answer yet. */
  public TestCase withInput(Trust source, Content other) {
    return new TestCase(origin, source, other, Optional.empty(), setup);
  }

  /** Returns what a solution is given for this test. */
  public Call call(Limits limits, Deadline cutoff) throws IOException {
    return call(limits, mostOutput(), cutoff);
  }

  /** Returns the same, with another limit on its output. */
  public Call call(Limits limits, long mostOutput, Deadline cutoff) throws IOException {
    Optional<Partner> partner =
        setup.isInteractive()
            ? Optional.of(setup.interactor().orElseThrow().on(input, answer, cutoff))
            : Optional.empty();
    return new Call(
        partner.isPresent() ? Content.EMPTY : input,
        limits,
        mostOutput,
        setup.arguments(),
        setup.files(),
        setup.named(),
        partner,
        cutoff);
  }

  /**
   * Returns what is checked of the calling thread's last run: its output, or else its interactor's.
   */
  public Content resultOf(Execution run) throws IOException {
    return setup.isInteractive() ? setup.interactor().orElseThrow().output() : run.output();
  }

  /**
   * Checks the calling thread's last run, which has kept to its limits. One that crashed can only
   * show an interactor's own trouble.
   *
   * @param checksAlone whether a checker sees an output that has no answer
   */
  public Check check(Execution run, boolean checksAlone, Deadline cutoff) throws IOException {
    Check talk =
        run.partner().isEmpty()
            ? Check.SAME
            : setup.interactor().orElseThrow().checkOf(run.partner().get());
    if (run.exitCode() != 0 && talk.trouble().isEmpty()) {
      return Check.UNANSWERED;
    } else if (!talk.isSame()) {
      return talk;
    } else if (answer.isPresent()) {
      return setup.checker().check(input, resultOf(run), answer.get(), cutoff);
    }
    return checksAlone
        ? setup.checker().checkAlone(input, resultOf(run), cutoff)
        : Check.UNANSWERED;
  }

  /** Returns this test, with another to vouch for it. */
  public TestCase trustedAs(Trust other) {
    return new TestCase(origin, other, input, answer, setup);
  }
}
