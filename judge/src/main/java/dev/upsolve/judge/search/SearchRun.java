package dev.upsolve.judge.search;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.search.inputs.Fate;
import dev.upsolve.judge.search.inputs.Input;
import dev.upsolve.judge.search.inputs.Schedule;
import dev.upsolve.judge.search.trial.Budget;
import dev.upsolve.judge.search.trial.Evaluator;
import dev.upsolve.judge.search.trial.TestStream;
import dev.upsolve.judge.search.trial.Trial;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One search of one solution. {@link #run} lists its phases, and so decides their order. */
final class SearchRun {
  // Inputs on which it failed before, and a glance at small ones, may take these parts of the time.
  private static final int EARLIER_SHARE = 4;
  private static final int GLANCE_SHARE = 10;

  /** A phase adds to the tally, until that has a failure. */
  private interface Phase {
    void run() throws IOException;
  }

  private final Investigation investigation;
  private final Problem problem;
  private final SearchOptions options;
  private final Budget budget;
  private final Round round;
  private final List<FailureMemory.Entry> remembered;
  private final List<String> remarks = new ArrayList<>();
  private final List<String> caveats = new ArrayList<>();

  // The trials that count, and whose runs they are: the solution's, or its sanitized build's.
  private Tally tally = new Tally();
  private Optional<Tally.Finding> undefined = Optional.empty();
  private Optional<Schedule> schedule = Optional.empty();
  private Deadline inputsEnd = Deadline.NEVER;

  SearchRun(Investigation investigation, Round round, List<FailureMemory.Entry> remembered) {
    this.investigation = investigation;
    this.round = round;
    this.remembered = remembered;
    problem = investigation.search().problem();
    options = investigation.search().options();
    budget = investigation.budget();
  }

  /** Unless the time limit is final, a run that exceeds it is not worth shrinking. */
  Report run(boolean isTimeFinal) throws IOException {
    Optional<Report> same = sameAsLastTime();
    if (same.isPresent()) {
      return same.get();
    }
    List<Phase> phases =
        List.of(
            this::prepareInputs,
            this::tryRemembered,
            this::tryTestsAtHand,
            this::glanceAtSmallInputs,
            this::tryPrintedTests,
            this::tryGenerated,
            this::tryOverdue,
            this::repeatInNewProcesses,
            this::confirmPutOff,
            this::trySanitized);
    for (Phase phase : phases) {
      if (tally.last().isEmpty() && undefined.isEmpty()) {
        phase.run();
      }
    }
    return reportOf(settled(isTimeFinal), round.depth());
  }

  /**
   * If an edit has left the last failure just as it was, there is nothing to infer or to shrink.
   */
  private Optional<Report> sameAsLastTime() throws IOException {
    if (remembered.isEmpty() || remembered.get(0).likeness().isEmpty()) {
      return Optional.empty();
    }
    FailureMemory.Entry last = remembered.get(0);
    Tally again =
        replay(List.of(last), investigation.answering(problem.tests().first()), Input.BRIEF);
    Optional<Tally.Finding> finding = again.last().or(again::putOff);
    if (finding.isEmpty() || !last.isLike(finding.get().trial().outcome().orElseThrow())) {
      investigation.startSanitizing();
      return Optional.empty();
    }
    tally = again;
    remarks.add("It fails just as it did the last time.");
    Report report =
        reportOf(
            Optional.of(investigation.settle(finding.get(), false)),
            last.isExplained() ? Round.Depth.CAUSE : Round.Depth.VERDICT);
    return Optional.of(report.with(last.generation()));
  }

  private void prepareInputs() throws IOException {
    investigation.evaluator().model().prepare(budget.clock);
    inputsEnd = budget.inputsFromNow();
    if (options.generates() && round.extent() == Round.Extent.NEW_INPUTS) {
      schedule = Optional.of(investigation.sources().all(inputsEnd));
    }
  }

  /** A difference that was put off has been the best that a search could find. */
  private void tryRemembered() throws IOException {
    if (remembered.isEmpty()) {
      return;
    }
    Tally again = replay(remembered, investigation.answering(problem.tests().first()), Input.LONG);
    again.putOff().ifPresent(again::endWith);
    List<FailureMemory.Entry> sanitized =
        remembered.stream().filter(FailureMemory.Entry::isUndefined).toList();
    Optional<Investigation> second =
        again.last().isEmpty() && !sanitized.isEmpty()
            ? investigation.sanitized()
            : Optional.empty();
    if (second.isPresent()) {
      undefined = replay(sanitized, second.get().evaluator(), Duration.ZERO).last();
    }
    int passed = again.count(Fate.PASSED);
    if (again.last().isPresent() || undefined.isPresent()) {
      tally = again;
    } else if (passed > 0 && (sanitized.isEmpty() || second.isPresent())) {
      remarks.add(
          "It no longer fails on "
              + (passed < remembered.size() ? passed + " of " : "")
              + "the "
              + (remembered.size() == 1 ? "input" : remembered.size() + " inputs")
              + " remembered from earlier runs.");
    }
  }

  private Tally replay(List<FailureMemory.Entry> entries, Evaluator evaluator, Duration patience)
      throws IOException {
    Tests tests = Tests.of(entries.stream().map(FailureMemory.Entry::test).toList());
    Deadline end = earlierFailuresEnd();
    Tally again = new Tally();
    investigation.sweep(
        "Trying what failed before",
        tests.count(),
        TestStream.of(tests, patience, 1, end),
        evaluator.helpedUntil(end),
        again);
    return again;
  }

  /** A large case that the reference is slow on must leave time for the search. */
  private Deadline earlierFailuresEnd() {
    return options.generates()
        ? budget.after(options.time().dividedBy(EARLIER_SHARE))
        : Deadline.NEVER;
  }

  private void tryTestsAtHand() throws IOException {
    tryFixed(new Tests(round.tests().size(), round.tests().maker(), List.of()));
  }

  /** A small failure is quicker to find than a large test is to print and to shrink. */
  private void glanceAtSmallInputs() throws IOException {
    if (!round.tests().printed().isEmpty() && problem.setup().validator().get().isPresent()) {
      tryGeneratedUntil(budget.after(options.time().dividedBy(GLANCE_SHARE)));
    }
  }

  private void tryPrintedTests() throws IOException {
    tryFixed(new Tests(0, round.tests().maker(), round.tests().printed(), List.of()));
  }

  /** A bank's tests are all run, however long they take. */
  private void tryFixed(Tests tests) throws IOException {
    boolean runsAll = problem.isSelfContained() || !options.generates();
    Duration patience =
        problem.isSelfContained()
            ? Limits.GENEROUS.time()
            : options.generates() ? Input.BRIEF : Duration.ZERO;
    Deadline cutoff = Budget.helpersAfter(inputsEnd);
    TestStream stream =
        TestStream.of(tests, patience, 0, runsAll ? Deadline.NEVER : cutoff, earlierFailuresEnd());
    Part.Maker<Integer> sweep =
        () ->
            Optional.of(
                investigation.sweep(
                    "Judging",
                    tests.count(),
                    stream,
                    investigation.evaluator().helpedUntil(cutoff),
                    tally));
    int left = tests.count() - (runsAll ? budget.excusing(sweep) : sweep.make()).orElseThrow();
    if (left > 0 && tally.last().isEmpty()) {
      caveats.add("There was no time to run " + Phrases.count(left, "given test") + ".");
    }
  }

  private void tryGenerated() throws IOException {
    tally.putOff().ifPresent(doubtful -> schedule.ifPresent(Schedule::noteDoubt));
    tryGeneratedUntil(Budget.helpersAfter(inputsEnd));
  }

  private void tryGeneratedUntil(Deadline deadline) throws IOException {
    if (schedule.isPresent()) {
      Evaluator evaluator = investigation.evaluator().helpedUntil(Budget.helpersAfter(inputsEnd));
      investigation.sweep(
          "Judging",
          Integer.MAX_VALUE,
          TestStream.of(schedule.get(), problem.setup(), deadline),
          evaluator,
          tally);
    }
  }

  /** Tries the input that a pass must not go without, however late it is. */
  private void tryOverdue() throws IOException {
    Optional<Schedule.Turn> turn = schedule.isEmpty() ? Optional.empty() : schedule.get().overdue();
    Optional<Trial> trial =
        turn.isEmpty()
            ? Optional.empty()
            : TestStream.playing(turn.get(), problem.setup(), input -> Duration.ZERO)
                .by(investigation.evaluator(), Evaluator.Rigour.AFRESH);
    if (trial.isPresent()) {
      tally.count(trial.get());
    }
  }

  private void repeatInNewProcesses() throws IOException {
    if (round.extent() != Round.Extent.TESTS) {
      new Repeats(investigation.evaluator(), budget, investigation.workers()).addTo(tally);
    }
  }

  /** A difference that was put off has not been seen in a new process yet. */
  private void confirmPutOff() throws IOException {
    if (tally.putOff().isPresent()) {
      Tally.Finding doubtful = tally.putOff().get();
      Outcome outcome =
          investigation.evaluator().grader().confirm(doubtful.trial().outcome().orElseThrow());
      if (!outcome.passed()) {
        tally.endWith(
            new Tally.Finding(doubtful.number(), doubtful.trial().with(Optional.of(outcome))));
      }
    }
  }

  private void trySanitized() throws IOException {
    if (round.extent() != Round.Extent.TESTS) {
      SanitizedPass pass = new SanitizedPass(investigation, caveats);
      undefined = schedule.isPresent() ? pass.onSome(tally.kept()) : pass.onAll(round.tests());
    }
  }

  private Optional<Report.Counterexample> settled(boolean isTimeFinal) throws IOException {
    if (undefined.isPresent()) {
      return Optional.of(investigation.sanitized().orElseThrow().settle(undefined.get(), true));
    } else if (tally.last().isEmpty()) {
      return Optional.empty();
    }
    Tally.Finding finding = tally.last().get();
    boolean shrinks =
        round.depth() != Round.Depth.VERDICT
            && (isTimeFinal || finding.trial().outcome().orElseThrow().verdict() != Verdict.TLE);
    Duration unused = inputsEnd.left();
    Report.Counterexample found = investigation.settle(finding, shrinks);
    return Optional.of(
        shrinks && schedule.isPresent()
            ? new SmallerFailure(investigation, remarks).than(found, finding, unused)
            : found);
  }

  private Report reportOf(Optional<Report.Counterexample> found, Round.Depth depth)
      throws IOException {
    return new ReportDetails(investigation, tally, schedule, depth == Round.Depth.CAUSE)
        .report(found, caveats, remarks);
  }
}
