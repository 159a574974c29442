package dev.upsolve.judge.search;

import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.Allowance;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.language.tool.CompileException;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.Terms;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.process.system.Cores;
import dev.upsolve.judge.search.trial.InputModel;
import dev.upsolve.judge.search.trial.Readers;
import dev.upsolve.judge.work.Background;
import dev.upsolve.judge.work.Part;
import dev.upsolve.judge.work.Stopwatch;
import dev.upsolve.judge.work.Workers;
import java.io.IOException;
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

    Optional<FailureMemory> memory = FailureMemory.of(solution, problem, options);
    List<FailureMemory.Entry> remembered = memory.map(FailureMemory::recall).orElse(List.of());
    boolean mayRepeat = !remembered.isEmpty() && !remembered.get(0).likeness().isEmpty();
    Background<Submission> building =
        build(mayRepeat && !remembered.get(0).isExplained() ? solution.sparingly() : solution);
    InputModel model = model(Part.whenNeeded(() -> built(building)));
    Report report =
        run(
            building,
            model,
            new Round(problem.tests(), Round.Extent.NEW_INPUTS, Round.Depth.CAUSE),
            remembered);
    if (memory.isPresent()) {
      memory.get().keep(report);
    }
    return report;
  }

  public Search under(SearchOptions others) {
    return new Search(problem, others, workspace);
  }

  public Background<Submission> build(Solution solution) {
    return Background.start(() -> solution.build(problem.terms(), workspace));
  }

  /** How a solution reads may help to infer the format. */
  public InputModel model(Part<Program> solution) {
    return new InputModel(problem, options, Readers.of(problem, solution, workspace));
  }

  /** Judges one of many solutions, which share a model. */
  public Report run(Background<Submission> building, InputModel model, Round round)
      throws IOException {
    return run(building, model, round, List.of());
  }

  private Report run(
      Background<Submission> building,
      InputModel model,
      Round round,
      List<FailureMemory.Entry> remembered)
      throws IOException {
    Stopwatch clock = new Stopwatch(options.clock());
    if (remembered.isEmpty()) {
      // The model is sure to be needed, and the compilers are still at work.
      model.prepare(clock);
    }
    Terms terms = problem.terms();
    Submission submission;
    try {
      submission = clock.excusing(() -> Optional.of(awaitAll(building))).orElseThrow();
    } catch (CompileException refusal) {
      return Report.of(refusal, terms.stated());
    }
    int threads =
        submission.program().runsSideBySide() ? Runtime.getRuntime().availableProcessors() : 1;
    Cores cores = workspace.coresFor(threads);
    try (cores;
        Workers workers = new Workers(threads)) {
      boolean isTimeFinal = terms.derivedTime().isEmpty() || options.timeLimit().isPresent();
      Investigation first =
          Investigation.of(
              this, model, submission, limitsOf(submission, terms.stated()), clock, workers);
      Report report = new SearchRun(first, round, remembered).run(isTimeFinal);
      if (isTimeFinal) {
        return report;
      } else if (report.verdict() != Verdict.TLE) {
        return report.with(
            "The package states no time limit. This is the least that its rules can give.");
      }
      // Deriving a limit takes long, and matters only to a solution that passes the least one.
      Limits derived =
          terms.stated().withTime(terms.derivedTime().orElseThrow().get().orElseThrow());
      Investigation second =
          Investigation.of(
              this,
              model,
              submission,
              limitsOf(submission, derived),
              new Stopwatch(options.clock()),
              workers);
      return new SearchRun(second, round, remembered)
          .run(true)
          .with("The package states no time limit. This one follows from its submissions.");
    }
  }

  private Submission awaitAll(Background<Submission> building) throws IOException {
    problem.setup().checker().await();
    if (problem.setup().isInteractive()) {
      problem.setup().interactor().orElseThrow().await();
    }
    return building.get();
  }

  private Report.AppliedLimits limitsOf(Submission submission, Limits stated) {
    Allowance allowed = submission.language().map(problem.terms().allowed()).orElse(Allowance.NONE);
    return new Report.AppliedLimits(options.limitsOr(allowed.on(stated)), stated);
  }

  private static Optional<Program> built(Background<Submission> building) throws IOException {
    try {
      return Optional.of(building.get().program());
    } catch (CompileException refusal) {
      return Optional.empty();
    }
  }
}
