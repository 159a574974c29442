package dev.upsolve.cli;

import dev.upsolve.exam.Exam;
import dev.upsolve.export.Techniques;
import dev.upsolve.judge.Judge;
import dev.upsolve.judge.Progress;
import dev.upsolve.judge.Report;
import dev.upsolve.judge.language.Allowance;
import dev.upsolve.judge.language.CompileException;
import dev.upsolve.judge.language.Source;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Builds a solution as the options say, and has the judge hold it to an exam. */
record Examiner(JudgingOptions options, Workspace workspace, Console console) {
  /** With no source file, the solution is the command of {@code --run}. */
  Exam.Graded examine(Optional<Path> file, Exam exam) throws IOException {
    Optional<Source> source = Optional.empty();
    if (file.isPresent()) {
      source =
          Optional.of(
              Source.copy(
                  file.get(),
                  options.language(),
                  workspace.scratch(),
                  copy -> {
                    exam.prepare(copy, file.get());
                    Techniques.supply(copy);
                  }));
    }
    Allowance allowance = source.map(known -> known.language().allowance()).orElse(Allowance.NONE);
    Limits limits = options.limitsOr(exam.allowing(allowance).on(exam.stated()));
    options.prepareSaving();
    try (Progress progress = console.progress()) {
      progress.begin("Compiling");
      Submission submission =
          source.isPresent()
              ? options.build(source.get(), workspace)
              : Submission.ofCommand(options.request().text("run").orElseThrow(), workspace);
      return exam.sit(
          (applied, tests, shrinking) ->
              new Judge(submission, applied, workspace.scratch(), progress, System::nanoTime)
                  .judge(tests, shrinking),
          limits,
          options.request().has("time-limit"));
    } catch (CompileException refusal) {
      return new Exam.Graded(Report.of(refusal), limits, exam.stated());
    }
  }
}
