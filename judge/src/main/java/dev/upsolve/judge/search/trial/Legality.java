package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.util.Optional;

/**
 * Decides whether an input may be run, and who vouches for it.
 *
 * @param format the one that was given or inferred, if there is one by now
 * @param generates whether the search goes beyond the problem's own tests
 */
record Legality(Problem problem, Optional<Format> format, boolean generates) {
  /** Returns the test with the best trust that it has, or nothing if it is illegal. */
  Optional<TestCase> admit(TestCase test, Deadline cutoff) throws IOException {
    Trust trust = test.trust();
    if (trust == Trust.GIVEN || (trust == Trust.SAVED && !generates)) {
      return Optional.of(test);
    }
    // What a format has not made itself must keep to it too.
    Optional<Format> rules =
        trust == Trust.SAVED
            ? format
            : trust == Trust.GENERATOR ? problem.format() : Optional.empty();
    if (rules.isPresent() && !rules.get().accepts(rules.get().tidied(test.input().text()))) {
      return Optional.empty();
    }
    trust = trust == Trust.SAVED ? ofTheFormat() : trust;
    Optional<Validator> validator = test.setup().validator().get();
    if (validator.isPresent()) {
      return validator.get().accepts(test.input(), cutoff)
          ? Optional.of(test.trustedAs(trust.isGuess() ? Trust.VALIDATOR : trust))
          : Optional.empty();
    }
    // A line of text may hold spaces, but hardly two in a row or one at an end.
    boolean isOddlySpaced =
        test.trust() == Trust.INFERRED
            && !Format.withoutSpareSpace(test.input().text()).equals(test.input().text());
    return isOddlySpaced ? Optional.empty() : Optional.of(test.trustedAs(trust));
  }

  /** Returns the trust of an input that only the format has seen. */
  Trust ofTheFormat() {
    return problem.format().isPresent() ? Trust.FORMAT : Trust.INFERRED;
  }
}
