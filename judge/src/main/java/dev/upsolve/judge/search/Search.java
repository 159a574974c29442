package dev.upsolve.judge.search;

import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.Allowance;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.language.tool.CompileException;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.Terms;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.process.system.Cores;
import dev.upsolve.judge.search.trial.Fingerprint;
import dev.upsolve.judge.search.trial.InputModel;
import dev.upsolve.judge.search.trial.Readers;
import dev.upsolve.judge.work.Background;
import dev.upsolve.judge.work.Part;
import dev.upsolve.judge.work.Workers;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Looks for an input on which a solution fails: among a problem's tests, and then among new ones.
 */
public record Search(Problem problem, SearchOptions options, Workspace workspace) {
  /**
   * Builds a solution and judges it. The verdict is that of the first input, in order, that fails.
   *
   * @throws dev.upsolve.judge.RefusalException if what was given cannot support a verdict
   */
  public Report run(Solution solution) throws IOException {
    options.progress().begin("Compiling");
    long fingerprint = Fingerprint.of(problem);
    Optional<FailureMemory> memory =
        options
            .memory()
            .flatMap(
                cache ->
                    solution
                        .place()
                        .map(place -> new FailureMemory(cache, place, problem, fingerprint)));
    Optional<LastFailure> last = memory.flatMap(FailureMemory::last);
    Background<Submission> building =
        build(
            last.filter(known -> !known.isExplained()).isPresent()
                ? solution.sparingly()
                : solution);
    Optional<Report> same =
        last.isPresent() && problem.terms().derivedTime().isEmpty()
            ? under(options.withTime(Duration.ZERO)).repeated(last.get(), building)
            : Optional.empty();
    if (same.isPresent()) {
      return same.get();
    }
    Report report =
        run(
            building,
            model(Part.whenNeeded(() -> built(building))),
            new Round(
                problem.tests(),
                Round.Extent.NEW_INPUTS,
                Round.Depth.CAUSE,
                memory.map(FailureMemory::recall).orElse(List.of())));
    if (memory.isPresent()) {
      memory.get().keep(report);
    }
    return report;
  }

  private Optional<Report> repeated(LastFailure last, Background<Submission> building)
      throws IOException {
    InputModel model = model(Part.none());
    Submission submission;
    try {
      submission = building.get();
    } catch (CompileException refusal) {
      return Optional.of(Report.of(refusal, problem.terms().stated()));
    }
    Round round =
        new Round(
            Tests.NONE,
            Round.Extent.TESTS,
            last.isExplained() ? Round.Depth.CAUSE : Round.Depth.VERDICT);
    try (Workers workers = new Workers(1)) {
      Optional<Report> same =
          new SearchRun(
                  this,
                  model,
                  round,
                  submission,
                  limitsOf(submission, problem.terms().stated()),
                  workers)
              .repeated(last);
      if (same.isEmpty()) {
        submission.build().sanitized().ifPresent(second -> Background.start(second::get));
      }
      return same;
    }
  }

  private Report.AppliedLimits limitsOf(Submission submission, Limits stated) {
    Allowance allowed = submission.language().map(problem.terms().allowed()).orElse(Allowance.NONE);
    return new Report.AppliedLimits(options.limitsOr(allowed.on(stated)), stated);
  }

  public Search under(SearchOptions others) {
    return new Search(problem, others, workspace);
  }

  public Background<Submission> build(Solution solution) {
    return Background.start(() -> solution.build(problem.terms(), workspace));
  }

  /** How a solution reads may help to infer the format. */
  public InputModel model(Part<Program> solution) throws IOException {
    InputModel model = new InputModel(problem, options, Readers.of(problem, solution, workspace));
    problem.setup().checker().await();
    if (problem.setup().isInteractive()) {
      problem.setup().interactor().orElseThrow().await();
    }
    return model;
  }

  public Report run(Background<Submission> building, InputModel model, Round round)
      throws IOException {
    Terms terms = problem.terms();
    Submission submission;
    try {
      submission = building.get();
    } catch (CompileException refusal) {
      return Report.of(refusal, terms.stated());
    }
    if (terms.derivedTime().isEmpty() || options.timeLimit().isPresent()) {
      return run(submission, model, round, terms.stated(), true);
    }
    // Deriving a limit takes long, and matters only to a solution that passes the least one.
    Report report = run(submission, model, round, terms.stated(), false);
    if (report.verdict() != Verdict.TLE) {
      return report.with(
          "The package states no time limit. This is the least that its rules can give.");
    }
    Limits derived = terms.stated().withTime(terms.derivedTime().get().get().orElseThrow());
    return run(submission, model, round, derived, true)
        .with("The package states no time limit. This one follows from its submissions.");
  }

  private static Optional<Program> built(Background<Submission> building) throws IOException {
    try {
      return Optional.of(building.get().program());
    } catch (CompileException refusal) {
      return Optional.empty();
    }
  }

  private Report run(
      Submission submission, InputModel model, Round round, Limits stated, boolean isFinal)
      throws IOException {
    int threads =
        submission.program().runsSideBySide() ? Runtime.getRuntime().availableProcessors() : 1;
    Cores cores = workspace.coresFor(threads);
    try (cores;
        Workers workers = new Workers(threads)) {
      return new SearchRun(this, model, round, submission, limitsOf(submission, stated), workers)
          .report(isFinal);
    }
  }
}
