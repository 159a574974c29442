package dev.upsolve.judge.search;

import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.search.inputs.Fate;
import dev.upsolve.judge.search.trial.KeptInputs;
import dev.upsolve.judge.search.trial.TestStream;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Runs tests that have passed once more, on the build that finds undefined behaviour.
 *
 * @param caveats gets what has not been ruled out
 */
record SanitizedPass(Investigation ordinary, List<String> caveats) {
  /** It is a caveat if the time does not reach them all. */
  Optional<Tally.Finding> onAll(Tests tests) throws IOException {
    return on(deadline -> TestStream.of(tests, Duration.ZERO, 0, deadline), tests.count());
  }

  Optional<Tally.Finding> onSome(KeptInputs kept) throws IOException {
    return on(kept::until, 0);
  }

  private Optional<Tally.Finding> on(Function<Deadline, TestStream> tests, int wanted)
      throws IOException {
    Optional<Investigation> second = ordinary.sanitized();
    if (second.isEmpty()) {
      if (ordinary.submission().build().sanitized().isPresent()) {
        caveats.add("The compiler has no sanitizers, so undefined behaviour was not looked for.");
      }
      return Optional.empty();
    }
    Tally tally = new Tally();
    TestStream again = tests.apply(ordinary.budget().after(ordinary.budget().sanitizing));
    int taken =
        ordinary.sweep(
            "Looking for undefined behaviour",
            wanted > 0 ? wanted : Integer.MAX_VALUE,
            again,
            second.get().evaluator(),
            tally);
    if (tally.last().isPresent()) {
      return tally.last();
    } else if (tally.death().isPresent()) {
      caveats.add("Undefined behaviour is not ruled out: " + tally.death().get().sentence() + ".");
    } else if (tally.unfinished() + tally.count(Fate.OUT_OF_TIME) > 0 || taken < wanted) {
      caveats.add(
          "Only %d of the tests ran to their end under the sanitizers, which need more time and memory."
              .formatted(tally.coverage().tests() - tally.unfinished()));
    }
    return Optional.empty();
  }
}
