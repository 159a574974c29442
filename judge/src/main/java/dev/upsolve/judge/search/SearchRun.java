package dev.upsolve.judge.search;

import dev.upsolve.judge.files.ScratchFolder;
import dev.upsolve.judge.grade.Grader;
import dev.upsolve.judge.grade.Marker;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Sanitizers;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.search.inputs.Fate;
import dev.upsolve.judge.search.inputs.Input;
import dev.upsolve.judge.search.inputs.Schedule;
import dev.upsolve.judge.search.trial.Budget;
import dev.upsolve.judge.search.trial.Evaluator;
import dev.upsolve.judge.search.trial.GeneratedTests;
import dev.upsolve.judge.search.trial.InputModel;
import dev.upsolve.judge.search.trial.InputSources;
import dev.upsolve.judge.search.trial.Reference;
import dev.upsolve.judge.search.trial.TestStream;
import dev.upsolve.judge.search.trial.Trial;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Workers;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One search of one solution: tests on all cores until one fails, and then the report. */
final class SearchRun {

  // Past so many bytes, a counterexample is worth another search.
  private static final int EASY_TO_READ = 100;
  private static final int GLANCE_SHARE = 10;

  private final Problem problem;
  private final SearchOptions options;
  private final Submission submission;
  private final Report.AppliedLimits limits;
  private final Sweep sweep;
  private final Budget budget;
  private final Evaluator evaluator;
  private final Investigation investigation;
  private final InputSources sources;
  private final Round round;

  private final Optional<GeneratedTests> generated;
  private final List<String> remarks = new ArrayList<>();
  private final List<String> caveats = new ArrayList<>();

  SearchRun(
      Search search,
      InputModel model,
      Round round,
      Submission submission,
      Report.AppliedLimits limits,
      Workers workers)
      throws IOException {
    problem = search.problem();
    options = search.options();
    this.submission = submission;
    this.limits = limits;
    sweep = new Sweep(workers, options.progress());
    budget = new Budget(options, limits.applied(), submission.build().sanitized().isPresent());
    ScratchFolder scratch = search.workspace().scratch();
    Optional<Reference> reference =
        options.generates() || problem.isSelfContained()
            ? Reference.vetted(problem, model.given(), options, budget, scratch)
            : Optional.empty();
    Grader grader =
        new Grader(
            submission.program(),
            Marker.usual(submission, reference.isEmpty() || problem.setup().isInteractive()),
            limits.applied(),
            scratch,
            budget.end);
    evaluator = new Evaluator(model, reference, grader, budget.end);
    investigation =
        new Investigation(
            search,
            evaluator,
            Sanitizers.of(submission, limits.applied()),
            new Slowness(evaluator, submission, budget, options.progress()),
            budget,
            workers);
    sources = InputSources.of(model, options, submission, limits.applied());
    Deadline cutoff = Budget.helpersAfter(budget.inputs);
    this.round = round;
    generated =
        options.generates() && round.extent() == Round.Extent.NEW_INPUTS
            ? Optional.of(
                new GeneratedTests(
                    fixed(round.tests()),
                    problem.setup(),
                    sources.all(budget.inputs, cutoff),
                    cutoff))
            : Optional.empty();
  }

  private TestStream fixed(Tests tests) {
    return problem.isSelfContained()
        ? TestStream.of(tests, Limits.GENEROUS.time(), 0, Deadline.NEVER).outside(budget)
        : TestStream.of(
            tests, options.generates() ? Input.BRIEF : Duration.ZERO, 0, Deadline.NEVER);
  }

  private Tally judge() throws IOException {
    Tests tests = round.tests();
    // A small failure is quicker to find than a large test is to print and to shrink.
    if (generated.isPresent()
        && !tests.printed().isEmpty()
        && problem.setup().validator().get().isPresent()) {
      Optional<Tally> glance =
          searchSmall(
              "Judging",
              new Tests(tests.size(), tests.maker(), List.of()),
              budget.after(options.time().dividedBy(GLANCE_SHARE)));
      if (glance.flatMap(Tally::last).isPresent()) {
        return glance.orElseThrow();
      }
    }
    return sweep.of(
        "Judging",
        generated.isPresent() ? generated.get() : fixed(tests),
        evaluator.with(evaluator.grader(), Budget.helpersAfter(budget.inputs)));
  }

  /** Returns nothing if no format is known to make small inputs by. */
  private Optional<Tally> searchSmall(String stage, Tests first, Deadline deadline)
      throws IOException {
    Deadline cutoff = Budget.helpersAfter(deadline);
    Optional<Schedule> small = sources.onlySmall(deadline);
    return small.isEmpty()
        ? Optional.empty()
        : Optional.of(
            sweep.of(
                stage,
                new GeneratedTests(fixed(first), problem.setup(), small.get(), cutoff),
                evaluator.with(evaluator.grader(), cutoff)));
  }

  /** Returns the report, if the solution fails just as it did the last time. */
  Optional<Report> repeated(LastFailure last) throws IOException {
    Optional<SweepResult> same = new Recall(investigation, sweep).of(last);
    remarks.add("It fails just as it did the last time.");
    return same.isEmpty()
        ? Optional.empty()
        : Optional.of(reportOf(same.get()).with(last.generation()));
  }

  /** Unless the time limit is final, a run that exceeds it is not worth shrinking. */
  Report report(boolean isTimeFinal) throws IOException {
    if (!round.remembered().isEmpty()) {
      SweepResult recalled = new Recall(investigation, sweep).of(round.remembered());
      if (recalled.found().isPresent()) {
        return reportOf(recalled);
      }
      int passed = recalled.tally().coverage().tests();
      if (passed > 0) {
        remarks.add(
            "It no longer fails on the "
                + (passed == 1 ? "input" : passed + " inputs")
                + " remembered from earlier runs.");
      }
    }
    return reportOf(searched(isTimeFinal));
  }

  private SweepResult searched(boolean isTimeFinal) throws IOException {
    Tally tally = judge();
    Optional<Trial> overdue =
        tally.last().isEmpty() && generated.isPresent()
            ? generated.get().attemptOverdue(evaluator)
            : Optional.empty();
    if (overdue.isPresent()) {
      tally.count(overdue.get());
    }
    boolean looksAgain = round.extent() != Round.Extent.TESTS;
    if (looksAgain) {
      new Repeats(evaluator, budget, sweep.workers()).addTo(tally);
    }
    Optional<Tally.Finding> finding =
        tally.last().isPresent() ? tally.last() : confirmed(tally.putOff());
    return new SweepResult(
        tally,
        finding.isPresent()
            ? Optional.of(simplest(finding.get(), isTimeFinal))
            : looksAgain ? sanitize() : Optional.empty());
  }

  private Report reportOf(SweepResult result) throws IOException {
    Tally tally = result.tally();
    tally.misaligned().filter(note -> result.found().isEmpty()).ifPresent(remarks::add);
    PassClaim claim =
        new PassClaim(tally, evaluator, generated.map(stream -> stream.schedule), problem, limits);
    ReportDetails findings =
        new ReportDetails(investigation, tally, round.depth() == Round.Depth.CAUSE);
    ReportDetails.Account account =
        result.found().isPresent()
            ? findings.ofFailure(result.found().get())
            : findings.ofPass(claim);
    return new Report(
        result.found().map(known -> known.outcome().verdict()).orElse(Verdict.AC),
        limits,
        tally.coverage(),
        claim.generation(),
        result.found(),
        account.diagnosis(),
        account.insight(),
        Stream.of(
                result.found().isPresent() ? claim.dropped() : claim.caveats(),
                account.caveats(),
                submission.build().caveats(),
                caveats)
            .flatMap(List::stream)
            .toList(),
        Stream.of(submission.build().remarks(), remarks, problem.notes().get())
            .flatMap(List::stream)
            .toList());
  }

  /**
   * A large test that was given may resist shrinking, where a small input of its own would fail
   * too.
   */
  private Report.Counterexample simplest(Tally.Finding finding, boolean isTimeFinal)
      throws IOException {
    TestCase test = finding.trial().test();
    boolean shrinks =
        round.depth() != Round.Depth.VERDICT
            && (isTimeFinal || finding.trial().outcome().orElseThrow().verdict() != Verdict.TLE);
    Duration unused = budget.inputs.left();
    Report.Counterexample found = investigation.settle(finding, shrinks);
    long size = found.outcome().test().input().size();
    if (!shrinks
        || found.growth().isPresent()
        || generated.isEmpty()
        || size <= EASY_TO_READ
        || test.provenance().isMadeByAFormat()) {
      return found;
    }
    Optional<Tally.Finding> other =
        searchSmall(
                "Looking for a smaller failure",
                Tests.NONE,
                budget.resumed(unused, limits.applied()))
            .flatMap(Tally::last);
    if (other.isEmpty() || other.get().trial().fate() != Fate.FAILED) {
      return found;
    }
    Report.Counterexample smaller =
        investigation.settle(
            new Tally.Finding(finding.number() + other.get().number(), other.get().trial()), true);
    if (smaller.outcome().test().input().size() >= size) {
      return found;
    }
    remarks.add(
        "A larger input ("
            + test.origin()
            + ") fails too, with "
            + found.outcome().verdict()
            + ".");
    return smaller;
  }

  /** A difference that was put off has not been seen in a new process yet. */
  private Optional<Tally.Finding> confirmed(Optional<Tally.Finding> putOff) throws IOException {
    if (putOff.isEmpty()) {
      return putOff;
    }
    Trial trial = putOff.get().trial();
    Outcome outcome = evaluator.grader().confirm(trial.outcome().orElseThrow());
    return outcome.passed()
        ? Optional.empty()
        : Optional.of(new Tally.Finding(putOff.get().number(), trial.with(Optional.of(outcome))));
  }

  private Optional<Report.Counterexample> sanitize() throws IOException {
    SanitizedSearch.Result result =
        new SanitizedSearch(investigation, sweep)
            .of(
                deadline ->
                    generated.isPresent()
                        ? generated.get().kept.until(deadline)
                        : TestStream.of(round.tests(), Duration.ZERO, 0, deadline),
                generated.isEmpty());
    result.caveat().ifPresent(caveats::add);
    return result.found();
  }
}
