package dev.upsolve.cli.judging;

import dev.upsolve.cli.command.Command;
import dev.upsolve.cli.command.Console;
import dev.upsolve.cli.command.FileOperands;
import dev.upsolve.cli.command.Request;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.infer.layout.Misfit;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.editor.EditorFiles;
import dev.upsolve.judge.problem.load.ProblemLoader;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.process.system.Usage;
import dev.upsolve.judge.search.Report;
import dev.upsolve.render.ReportText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;

/** {@code upsolve stress}. */
public final class StressCommand implements Command {

  @Override
  public Usage usage() {
    return new Usage(
        "SOLUTION [REFERENCE] [OPTIONS]",
        "Find a tiny input on which your solution fails, from a page or a format",
        "upsolve stress sol.cpp brute.py --statement page.html");
  }

  @Override
  public void declare(Options options) {
    ProblemOptions.declare(options);
    NamedProblem.declare(options);
    ProblemOptions.declareGeneration(options, "how long to search (default: 10)");
    JudgingOptions.declare(options);
  }

  @Override
  public boolean givesVerdict() {
    return true;
  }

  @Override
  public int run(Request request, Console console) throws IOException {
    List<String> operands = request.operands(2);
    if (operands.isEmpty()) {
      throw request.misuse("stress needs a SOLUTION");
    }

    try (Workspace workspace = Workspace.owningTheProcess()) {
      FileOperands files = new FileOperands(request, console, workspace.scratch());
      JudgingOptions options = new JudgingOptions(request, files);
      EditorFiles editor = EditorFiles.of(Path.of(operands.get(0)));
      ProblemLoader loader =
          ProblemOptions.loader(files, workspace).samplesNear(Path.of("")).editor(editor);
      if (Stream.of("tests", "statement", "format", "generator").noneMatch(request::has)) {
        NamedProblem.of(editor, request).folder().ifPresent(loader::banked);
      }
      if (operands.size() > 1) {
        loader.reference(files.program(operands.get(1)));
      }
      Problem problem = options.withChecker(loader).load();
      String aside = ProblemOptions.tellLeftOut(problem.tests(), console);
      Report report =
          options.search(
              problem,
              options.solution(operands.get(0)),
              JudgingOptions.USUAL_SEARCH,
              workspace,
              console);
      JudgeOutput output =
          new JudgeOutput(new ReportText(report, console.style()), options, console);
      if (report.generation().isPresent()) {
        new StressOutput(report, report.generation().get(), output).print(aside);
      } else if (options.json()) {
        output.printJson(Optional.empty());
      } else {
        output.printText(output.text().headline(aside), Optional.empty(), Optional.empty());
      }
      return report.verdict() == Verdict.AC ? SUCCESS : FAILED;
    } catch (FormatException impossible) {
      throw ProblemOptions.refusal(impossible, request);
    } catch (Misfit misfit) {
      throw ProblemOptions.refusal(misfit);
    }
  }
}
