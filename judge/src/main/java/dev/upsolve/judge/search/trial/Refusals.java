package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.util.Optional;

/** Says why a search cannot give a verdict. */
public final class Refusals {

  private Refusals() {}

  /** Adds a test's input and answer, and what a program printed for it. */
  static RefusalException withOutputs(
      RefusalException refusal, TestCase test, String heading, Content output) throws IOException {
    refusal.showing("Input", test.input());
    if (test.answer().isPresent()) {
      refusal.showing("Expected", test.answer().get());
    }
    return refusal.showing(heading, output);
  }

  public static RefusalException checkerFailed(
      TestCase test, String trouble, String heading, Content output) throws IOException {
    String where = test.trust() == Trust.GIVEN ? test.origin() : "a generated input";
    return withOutputs(
        new RefusalException(
            Reason.HELPER_FAILED,
            "on "
                + where
                + (test.setup().isInteractive() ? ", the judge's program " : ", the checker ")
                + trouble),
        test,
        heading,
        output);
  }

  /** Whatever refuses a test that is known to be legal is itself wrong. */
  static void requireLegal(TestCase test, Optional<Format> format, Deadline cutoff)
      throws IOException {
    try {
      if (format.isPresent()) {
        format.get().validate(format.get().tidied(test.input().text()));
      }
    } catch (FormatException violation) {
      throw new RefusalException(
          Reason.FORMAT_REFUSES_TEST,
          violation.in(test.origin()) + "; the format must accept every given test",
          violation);
    }
    Optional<Validator> validator = test.setup().validator().get();
    if (validator.isPresent()
        && !validator.get().accepts(test.input(), cutoff)
        && !validator
            .get()
            .accepts(Content.of(Format.withoutSpareSpace(test.input().text())), cutoff)
        && !cutoff.hasPassed()) {
      throw new RefusalException(
              Reason.HELPER_FAILED, "the validator refuses " + test.origin() + ", a given test")
          .showing("Input", test.input());
    }
  }

  /** Where several answers are right, a difference that only tokens show means nothing. */
  public static void requireOneAnswer(Problem problem, Outcome failure) throws RefusalException {
    Optional<String> several = problem.severalAnswers();
    if (several.isPresent()
        && failure.verdict() == Verdict.WA
        && failure.test().setup().checker() instanceof TokenChecker) {
      throw new RefusalException(
          Reason.SEVERAL_ANSWERS,
          "the outputs differ, but this problem has several right answers. " + several.get());
    }
  }
}
