package dev.upsolve.judge.search;

import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.diagnose.Growth;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.ScratchFolder;
import dev.upsolve.judge.grade.Grader;
import dev.upsolve.judge.grade.Marker;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Sanitizers;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.search.inputs.Fate;
import dev.upsolve.judge.search.inputs.Input;
import dev.upsolve.judge.search.trial.Budget;
import dev.upsolve.judge.search.trial.Evaluator;
import dev.upsolve.judge.search.trial.InputModel;
import dev.upsolve.judge.search.trial.InputSources;
import dev.upsolve.judge.search.trial.Reference;
import dev.upsolve.judge.search.trial.Refusals;
import dev.upsolve.judge.search.trial.Shrinker;
import dev.upsolve.judge.search.trial.TestStream;
import dev.upsolve.judge.search.trial.Trial;
import dev.upsolve.judge.work.Background;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import dev.upsolve.judge.work.Stopwatch;
import dev.upsolve.judge.work.Workers;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Turns a failure into a counterexample: makes sure of it, shrinks it and names its cause.
 *
 * @param sanitizers the solution's second build, if it has one
 */
record Investigation(
    Search search,
    Submission submission,
    Report.AppliedLimits limits,
    Evaluator evaluator,
    Part<Sanitizers> sanitizers,
    Budget budget,
    Workers workers) {
  /** Holds the references to the given tests, and makes ready to run a solution. */
  static Investigation of(
      Search search,
      InputModel model,
      Submission submission,
      Report.AppliedLimits limits,
      Stopwatch clock,
      Workers workers)
      throws IOException {
    Problem problem = search.problem();
    SearchOptions options = search.options();
    Budget budget =
        new Budget(options, limits.applied(), submission.build().sanitized().isPresent(), clock);
    ScratchFolder scratch = search.workspace().scratch();
    Optional<Reference> reference =
        options.generates() || problem.isSelfContained()
            ? Reference.vetted(problem, model.given(), options, budget, scratch)
            : Optional.empty();
    Marker marker =
        Marker.usual(submission, reference.isEmpty() || problem.setup().isInteractive());
    Grader grader = new Grader(submission.program(), marker, limits.applied(), scratch, budget.end);
    return new Investigation(
        search,
        submission,
        limits,
        new Evaluator(model, reference, grader, budget.end),
        Sanitizers.of(submission, limits.applied()),
        budget,
        workers);
  }

  /** Returns the same for the second build, in whose runs only undefined behaviour counts. */
  Optional<Investigation> sanitized() throws IOException {
    return budget
        .excusing(sanitizers::get)
        .map(
            built ->
                evaluator.with(built.grader(search.workspace().scratch(), budget.end), budget.end))
        .map(
            other ->
                new Investigation(search, submission, limits, other, Part.none(), budget, workers));
  }

  void startSanitizing() {
    submission.build().sanitized().ifPresent(Part::start);
  }

  Slowness slowness() {
    return new Slowness(evaluator, submission, budget, search.options().progress());
  }

  InputSources sources() {
    return new InputSources(evaluator, submission);
  }

  /** Tries some of a stream's tests, adds them to a tally, and returns how many it took. */
  int sweep(String stage, int most, TestStream stream, Evaluator by, Tally tally)
      throws IOException {
    search.options().progress().begin(stage, most);
    return new Sweep(stream, by, tally, search.options().progress()).runOn(workers);
  }

  /** A failure stands even if the same input then passes. Only a steady one can be shrunk. */
  Report.Counterexample settle(Tally.Finding finding, boolean shrinks) throws IOException {
    Trial trial = finding.trial();
    Outcome first = trial.outcome().orElseThrow();
    if (trial.fate() == Fate.CHECKER_FAILED) {
      throw Refusals.checkerFailed(
          first.test(),
          trial.trouble().orElseThrow(),
          first.test().setup().isInteractive() ? "Exchange" : "The solution printed",
          first.execution().output());
    }
    Refusals.requireOneAnswer(search.problem(), first);
    Optional<Report.Counterexample> undefined = whyBlocked(finding);
    if (undefined.isPresent()) {
      return undefined.get();
    }
    // An input whose size accounts for the failure would stay large.
    Optional<Growth> growth = shrinks ? slowness().growthTo(trial) : Optional.empty();
    // A run that is too slow is dear, so it is repeated only if nothing else bears it out.
    first = first.isTooSlow() ? first : repeated(first, evaluator.grader());
    Optional<Outcome> simpler =
        shrinks
                && growth.isEmpty()
                && !first.isStalled()
                && first.consistency() != Outcome.Consistency.ALSO_PASSES
            ? shrink(trial)
            : Optional.empty();
    Outcome shown =
        simpler.isPresent()
            ? simpler.get()
            : first.isTooSlow() && growth.filter(Growth::isFarPastTheLimit).isEmpty()
                ? repeated(first, secondLookAt(first, growth))
                : first;
    requireSteadyAnswer(shown);
    return new Report.Counterexample(
        finding.number(), shown, simpler.isPresent(), trial.test(), growth);
  }

  /** If no growth accounts for a short input's time, it passes at once or not at all. */
  private Grader secondLookAt(Outcome slow, Optional<Growth> growth) throws IOException {
    Grader grader = evaluator.grader();
    return growth.isEmpty()
            && slow.test().input().size() <= Diagnosis.READABLE
            && grader.limits().time().compareTo(Input.BRIEF) > 0
        ? grader.under(grader.limits().withTime(Input.BRIEF))
        : grader;
  }

  private Outcome repeated(Outcome failure, Grader grader) throws IOException {
    return failure.consistency() == Outcome.Consistency.UNKNOWN
            && !failure.isStalled()
            && !grader.afresh(failure.test()).isSuspect()
        ? failure.that(Outcome.Consistency.ALSO_PASSES)
        : failure;
  }

  private void requireSteadyAnswer(Outcome failure) throws IOException {
    if (failure.verdict() == Verdict.WA
        && evaluator.reference().isPresent()
        && !failure.test().trust().isGuess()) {
      evaluator.reference().get().requireSteadyAnswer(failure.test(), budget.end);
    }
  }

  /** A program that blocks has mostly written over a lock of the C library's. */
  private Optional<Report.Counterexample> whyBlocked(Tally.Finding finding) throws IOException {
    Outcome first = finding.trial().outcome().orElseThrow();
    Optional<Investigation> second =
        first.execution().overrun() == Execution.Overrun.IDLE_TIME && !first.isStalled()
            ? sanitized()
            : Optional.empty();
    if (second.isEmpty()) {
      return Optional.empty();
    }
    Trial again =
        second.get().evaluator.evaluate(first.test(), Duration.ZERO, Evaluator.Rigour.AFRESH);
    return again.fate() == Fate.FAILED
        ? Optional.of(second.get().settle(new Tally.Finding(finding.number(), again), true))
        : Optional.empty();
  }

  /**
   * Where only fixed tests are run, a reference is looked for just now, among those that pass
   * these.
   */
  Evaluator answering(List<TestCase> tests) throws IOException {
    return search.options().generates() || evaluator.reference().isPresent()
        ? evaluator
        : new Evaluator(
            evaluator.model(),
            Reference.anyPassing(
                search.problem().references(), tests, Deadline.NEVER, search.workspace().scratch()),
            evaluator.grader(),
            budget.end);
  }

  private Optional<Outcome> shrink(Trial failed) throws IOException {
    search.options().progress().begin("Shrinking the failure");
    if (failed.outcome().orElseThrow().verdict() == Verdict.WA
        && submission.build().sanitized().isPresent()) {
      Background.start(submission.build().probes().arithmetic()::get);
    }
    TestCase test = failed.test();
    Outcome first = failed.outcome().orElseThrow();
    boolean generates = search.options().generates();
    Evaluator answering = answering(List.of(test));
    boolean needsAnswers =
        test.setup().isInteractive()
            ? !test.answer().orElse(Content.EMPTY).isBlank()
            : !generates
                || (first.verdict() == Verdict.WA
                    && test.setup().checker() instanceof TokenChecker);
    if (needsAnswers && answering.reference().isEmpty()) {
      return Optional.empty();
    }
    InputModel model = evaluator.model();

    Deadline deadline = budget.shrinking(first.cost());
    Optional<Outcome> simplest = Optional.empty();
    for (Stage stage :
        List.<Stage>of(model::caseCutterFor, model::shrinkerFor, model::statedShrinkerFor)) {
      Trial last = simplest.isPresent() ? failed.with(simplest) : failed;
      Optional<Shrinker> shrinker =
          stage.shrinkerFor(last.outcome().orElseThrow().test(), deadline);
      Optional<Outcome> simpler =
          shrinker.isEmpty()
              ? Optional.empty()
              : shrinker.get().shrink(last, answering, workers, deadline);
      simplest = simpler.isPresent() ? simpler : simplest;
    }
    return simplest;
  }

  /** Each stage of shrinking assumes a little more than the one before. */
  private interface Stage {
    Optional<Shrinker> shrinkerFor(TestCase failed, Deadline deadline) throws IOException;
  }
}
