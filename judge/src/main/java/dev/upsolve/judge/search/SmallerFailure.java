package dev.upsolve.judge.search;

import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.search.inputs.Fate;
import dev.upsolve.judge.search.inputs.Schedule;
import dev.upsolve.judge.search.trial.Budget;
import dev.upsolve.judge.search.trial.TestStream;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A large test that no format made may resist shrinking, where a small input of the format's own
 * would fail too.
 *
 * @param remarks gets a word on the larger failure, if it is replaced
 */
record SmallerFailure(Investigation investigation, List<String> remarks) {
  // Past so many bytes, a counterexample is worth another search.
  private static final int EASY_TO_READ = 100;

  /** Returns a smaller counterexample if one is found in the unused time, and else the same. */
  Report.Counterexample than(Report.Counterexample found, Tally.Finding first, Duration unused)
      throws IOException {
    long size = found.outcome().test().input().size();
    boolean isOfAFormat =
        first.trial().source().filter(input -> input.trust() != Trust.GENERATOR).isPresent();
    if (found.growth().isPresent() || size <= EASY_TO_READ || isOfAFormat) {
      return found;
    }
    Deadline deadline = investigation.budget().resumed(unused);
    Optional<Schedule> small = investigation.sources().onlySmall(deadline);
    Tally tally = new Tally();
    if (small.isPresent()) {
      Deadline cutoff = Budget.helpersAfter(deadline);
      TestStream stream =
          TestStream.of(small.get(), investigation.search().problem().setup(), cutoff);
      investigation.sweep(
          "Looking for a smaller failure",
          Integer.MAX_VALUE,
          stream,
          investigation.evaluator().helpedUntil(cutoff),
          tally);
    }
    Optional<Tally.Finding> other =
        tally.last().filter(finding -> finding.trial().fate() == Fate.FAILED);
    if (other.isEmpty()) {
      return found;
    }
    Report.Counterexample smaller =
        investigation.settle(
            new Tally.Finding(first.number() + other.get().number(), other.get().trial()), true);
    if (smaller.outcome().test().input().size() >= size) {
      return found;
    }
    remarks.add(
        "A larger input ("
            + first.trial().test().origin()
            + ") fails too, with "
            + found.outcome().verdict()
            + ".");
    return smaller;
  }
}
