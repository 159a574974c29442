package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.search.inputs.Fate;
import dev.upsolve.judge.search.inputs.Input;
import dev.upsolve.judge.shrink.Reducer;
import dev.upsolve.judge.shrink.Simplifier;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Workers;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Turns a failing input into a simpler one that fails in the same way.
 *
 * @param trust who vouches for the simplifier's proposals
 */
public record Shrinker(Simplifier simplifier, Trust trust) {
  // A longer input that is merely too slow is not worth the seconds that each step would take.
  private static final int SHORT_INPUT = 1 << 12;
  private static final Duration TIME_FOR_A_LOOP = Duration.ofMillis(40);
  private static final int SHARE_FOR_A_LOOP = 3;

  /**
   * Returns the simplest failure that a new process confirms, if any is simpler than the first. The
   * steps end at the deadline; confirming may go on until the evaluator's grader is cut off.
   */
  public Optional<Outcome> shrink(
      Trial failed, Evaluator evaluator, Workers workers, Deadline deadline) throws IOException {
    Outcome first = failed.outcome().orElseThrow();
    Limits limits = evaluator.grader().limits();
    // If a loop never ends, short runs show that as well as long ones.
    if (first.isTooSlow() && limits.time().compareTo(TIME_FOR_A_LOOP) > 0) {
      List<Outcome> steps =
          steps(
              failed,
              evaluator,
              limits.withTime(TIME_FOR_A_LOOP),
              workers,
              Deadline.after(deadline.left().dividedBy(SHARE_FOR_A_LOOP), deadline.clock()));
      Optional<Outcome> endless =
          steps.isEmpty()
              ? Optional.empty()
              : confirmed(evaluator.grader().afresh(steps.get(0).test()), first, evaluator);
      if (steps.isEmpty() || endless.isPresent() || first.test().input().size() > SHORT_INPUT) {
        return endless;
      }
    }
    // An input that is shrunk to the very edge of a limit would fail only now and then.
    boolean slow = first.verdict() == Verdict.TLE;
    for (Outcome found :
        steps(
            failed,
            evaluator,
            slow || first.verdict() == Verdict.MLE ? limits.withMargin() : limits,
            workers,
            deadline)) {
      Optional<Outcome> fresh =
          confirmed(
              slow && !found.warm() ? found : evaluator.grader().afresh(found.test()),
              first,
              evaluator);
      if (fresh.isPresent()) {
        return fresh;
      }
    }
    return Optional.empty();
  }

  /** Returns the last few failures under some limits, the simplest first. */
  private List<Outcome> steps(
      Trial failed, Evaluator evaluator, Limits limits, Workers workers, Deadline deadline)
      throws IOException {
    Outcome first = failed.outcome().orElseThrow();
    Evaluator stepping = evaluator.with(evaluator.grader().under(limits).until(deadline), deadline);
    Duration patience = first.verdict() == Verdict.WA ? Input.LONG : Duration.ZERO;
    Reducer.Trial<Outcome> step =
        input -> {
          Trial trial =
              stepping.evaluate(
                  first.test().withInput(trust, Content.of(input)),
                  patience,
                  Evaluator.Rigour.ESTIMATE);
          return trial
              .outcome()
              .filter(unused -> trial.fate() == Fate.FAILED || trial.fate() == failed.fate());
        };
    return new Reducer<>(
            new Reducer.Step<>(first.test().input().text(), first),
            simplifier,
            step,
            workers,
            deadline)
        .reduce().stream().map(Reducer.Step::failure).toList();
  }

  private static Optional<Outcome> confirmed(Outcome fresh, Outcome first, Evaluator evaluator)
      throws IOException {
    return fresh.signature().equals(first.signature())
            && evaluator.misgivingOf(fresh.test(), true).isEmpty()
        ? Optional.of(fresh)
        : Optional.empty();
  }
}
