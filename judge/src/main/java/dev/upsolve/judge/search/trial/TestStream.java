package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.search.inputs.Input;
import dev.upsolve.judge.search.inputs.Observation;
import dev.upsolve.judge.search.inputs.Schedule;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Tests that are taken in order, and tried by several threads side by side. */
public interface TestStream {
  /** Tries one test, or returns nothing if it turns out that there is none. */
  interface Attempt {
    Optional<Trial> by(Evaluator evaluator, Evaluator.Rigour rigour) throws IOException;
  }

  /** Returns the next, unless no further test is wanted. One thread asks at a time. */
  Optional<Attempt> next(int index) throws IOException;

  /**
   * Returns some tests, of which those after the first few end at a deadline.
   *
   * @param patience how long the reference may take over one that has no answer
   */
  static TestStream of(Tests tests, Duration patience, int fewest, Deadline deadline) {
    return of(tests, patience, fewest, deadline, Deadline.NEVER);
  }

  /** Returns the same, where the reference answers no saved case after another deadline. */
  static TestStream of(
      Tests tests, Duration patience, int fewest, Deadline deadline, Deadline forSaved) {
    return index -> {
      Attempt attempt =
          (evaluator, rigour) -> {
            TestCase test = tests.get(index).orElse(null);
            if (test == null) {
              return Optional.empty();
            }
            // A saved case's answer may be that of an older reference.
            return Optional.of(
                test.trust() == Trust.SAVED && !patience.isZero()
                    ? evaluator
                        .helpedUntil(forSaved)
                        .evaluate(test.withAnswer(Optional.empty()), patience, rigour)
                    : evaluator.evaluate(test, patience, rigour));
          };
      boolean isOver = index >= tests.count() || (index >= fewest && deadline.hasPassed());
      return isOver ? Optional.empty() : Optional.of(attempt);
    };
  }

  /** Returns the inputs of a schedule, until a deadline. */
  static TestStream of(Schedule schedule, Setup setup, Deadline deadline) {
    return index ->
        deadline.hasPassed()
            ? Optional.empty()
            : schedule.next().map(turn -> playing(turn, setup, Input::patience));
  }

  /** Returns the attempt at a schedule's turn. */
  static Attempt playing(Schedule.Turn turn, Setup setup, Function<Input, Duration> patience) {
    return (evaluator, rigour) -> {
      List<Trial> tried = new ArrayList<>(1);
      turn.play(
          input -> {
            TestCase test =
                new TestCase(
                    input.origin(),
                    input.trust(),
                    Content.of(input.text()),
                    Optional.empty(),
                    setup);
            Trial trial = evaluator.evaluate(test, patience.apply(input), rigour).from(input);
            tried.add(trial);
            return new Observation(
                trial.fate(),
                Duration.ZERO,
                trial.outcome().map(Outcome::cost).orElse(Duration.ZERO),
                trial.test().answer());
          });
      return tried.stream().findFirst();
    };
  }
}
