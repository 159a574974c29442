package dev.upsolve.judge.search;

import dev.upsolve.judge.diagnose.Overflows;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.grade.Grader;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Sanitizers;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.Probes;
import dev.upsolve.judge.language.crash.Cause;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.search.inputs.Fate;
import dev.upsolve.judge.search.inputs.Input;
import dev.upsolve.judge.search.trial.Budget;
import dev.upsolve.judge.search.trial.Evaluator;
import dev.upsolve.judge.shrink.Neighbour;
import dev.upsolve.judge.work.Background;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says where and why a solution failed, and what small change makes it pass. */
record Diagnosis(Investigation investigation, Tally tally) {
  static final int READABLE = 400;
  private static final Duration FOR_NEIGHBOURS = Duration.ofMillis(600);
  private static final Duration FOR_ARITHMETIC = Duration.ofSeconds(5);

  // One step from a run that is over so soon to one past the limit is no growth.
  private static final Duration AT_ONCE = Duration.ofMillis(30);
  private static final Pattern TINY = Pattern.compile("(-?\\w\\s+){0,8}");
  private static final Pattern LARGE_NUMBER = Pattern.compile("\\d{3}");

  /** Returns the first neighbour of a short failing input on which the solution is right. */
  Optional<Neighbour> nearestPassing(Outcome failure) throws IOException {
    Evaluator answering = investigation.answering(List.of(failure.test()));
    Optional<Format> format =
        failure.test().input().size() > READABLE
                || failure.verdict() == Verdict.UB
                || failure.isStalled()
                || failure.consistency() == Outcome.Consistency.ALSO_PASSES
                || answering.reference().isEmpty()
            ? Optional.empty()
            : answering.model().formatOf(failure.test());
    if (format.isEmpty()) {
      return Optional.empty();
    }
    Deadline deadline = investigation.budget().after(FOR_NEIGHBOURS);
    Grader grader = answering.grader();
    Evaluator brief =
        answering.with(
            grader
                .under(failure.isTooSlow() ? grader.limits().withTime(AT_ONCE) : grader.limits())
                .until(deadline),
            deadline);
    for (Neighbour neighbour : format.get().neighboursOf(failure.test().input().text())) {
      if (!deadline.hasPassed()
          && fateOf(neighbour.input(), failure, brief) == Fate.PASSED
          && (neighbour.control().isEmpty()
              || fateOf(neighbour.control().get(), failure, brief) == Fate.FAILED)) {
        return Optional.of(neighbour);
      }
    }
    return Optional.empty();
  }

  private static Fate fateOf(String input, Outcome failure, Evaluator evaluator)
      throws IOException {
    return evaluator
        .evaluate(testOf(input, failure), Input.BRIEF, Evaluator.Rigour.ESTIMATE)
        .fate();
  }

  private static TestCase testOf(String input, Outcome failure) {
    Trust trust = failure.test().trust() == Trust.FORMAT ? Trust.FORMAT : Trust.INFERRED;
    return failure.test().withInput(trust, Content.of(input));
  }

  /** Returns what is known of the cause, a sentence each. */
  List<String> of(Report.Counterexample found, Optional<Neighbour> nearest) throws IOException {
    Outcome failure = found.outcome();
    List<TestCase> passing =
        Stream.concat(
                nearest.map(near -> testOf(near.input(), failure)).stream(),
                tally.figures().passing().stream())
            .toList();
    Background<List<String>> slowness =
        Background.start(
            () ->
                failure.isTooSlow() || failure.verdict() == Verdict.MLE
                    ? investigation.slowness().account(failure, found.growth())
                    : List.of());
    Optional<Cause> cause =
        found.growth().isPresent() ? Optional.empty() : undefinedIn(failure, passing);
    if (cause.isEmpty() && (failure.verdict() == Verdict.WA || failure.verdict() == Verdict.RTE)) {
      cause = overflowIn(failure, passing);
    }
    List<String> sentences =
        new ArrayList<>(cause.or(failure::cause).map(Cause::sentence).stream().toList());
    if (failure.isTooSlow()
        && found.growth().isEmpty()
        && looksEndless(failure.test().input(), nearest)) {
      sentences.add("its size cannot explain the time, so this is probably an endless loop");
    }
    sentences.addAll(slowness.get());
    return sentences;
  }

  private Optional<Cause> undefinedIn(Outcome failure, List<TestCase> passing) throws IOException {
    Optional<Sanitizers> sanitizers =
        failure.verdict() == Verdict.UB || failure.isStalled()
            ? Optional.empty()
            : investigation.budget().excusing(investigation.sanitizers()::get);
    Deadline end = investigation.budget().end;
    Optional<Cause> cause =
        sanitizers.isEmpty() ? Optional.empty() : sanitizers.get().causeOf(failure, end);
    if (cause.isEmpty() || passing.isEmpty() || failure.verdict() != Verdict.WA) {
      return cause;
    }
    Optional<Cause> usual =
        sanitizers
            .orElseThrow()
            .grader(investigation.search().workspace().scratch(), end)
            .afresh(passing.get(0))
            .cause();
    return cause.map(
        known ->
            usual.equals(cause)
                ? new Cause(
                    known.kind(), known.sentence() + "; so it is on an input that passes, too")
                : known);
  }

  /** A neighbour with fewer items may only have lost the one whose value takes the time. */
  private static boolean looksEndless(Content input, Optional<Neighbour> nearest)
      throws IOException {
    if (input.size() > READABLE) {
      return false;
    }
    String text = input.text();
    return nearest.isEmpty()
        ? TINY.matcher(text).matches()
        : !LARGE_NUMBER.matcher(text).find() || tokensIn(nearest.get().input()) == tokensIn(text);
  }

  private static int tokensIn(String input) {
    return new StringTokenizer(input).countTokens();
  }

  private Optional<Cause> overflowIn(Outcome failure, List<TestCase> passing) throws IOException {
    Probes probes = investigation.submission().build().probes();
    Budget budget = investigation.budget();
    budget.excusing(probes.remedy()::get);
    budget.excusing(probes.arithmetic()::get);
    return failure.test().setup().isInteractive()
        ? Optional.empty()
        : new Overflows(
                probes,
                failure,
                passing,
                investigation.limits().applied().withTime(Input.BRIEF),
                budget.after(FOR_ARITHMETIC))
            .cause();
  }
}
