package dev.upsolve.cli.judging;

import dev.upsolve.cli.command.Command;
import dev.upsolve.cli.command.Console;
import dev.upsolve.cli.command.FileOperands;
import dev.upsolve.cli.command.Request;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.infer.layout.Misfit;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.load.ProblemLoader;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.process.system.Usage;
import dev.upsolve.judge.search.grading.Grading;
import dev.upsolve.judge.search.grading.LabelCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;

/** {@code upsolve grade}. */
public final class GradeCommand implements Command {
  // Each solution also meets the inputs on which the others fail.
  private static final Duration SEARCH_FOR_EACH = Duration.ofSeconds(3);

  @Override
  public Usage usage() {
    return new Usage(
        "[PROBLEM] [SOURCE...] [OPTIONS]",
        "Judge many solutions of one problem, or check a package's own against their labels",
        "upsolve grade 1002 class/*.cpp");
  }

  @Override
  public void declare(Options options) {
    NamedProblem.declare(options);
    options.addOption(Command.valued("reference", "PROGRAM", "a right solution to compare with"));
    ProblemOptions.declare(options);
    ProblemOptions.declareGeneration(options, "how long to search, for each solution (default: 3)");
    JudgingOptions.declare(options);
  }

  @Override
  public boolean givesVerdict() {
    return true;
  }

  @Override
  public int run(Request request, Console console) throws IOException {
    List<String> operands = request.operands(Integer.MAX_VALUE);
    NamedProblem named = problemIn(operands, request);
    List<String> sources =
        operands.subList(named.equals(NamedProblem.NONE) ? 0 : 1, operands.size());
    if (named.builtIn().isPresent()
        && Stream.of("reference", "format", "generator", "validator", "seconds")
            .anyMatch(request::has)) {
      throw request.misuse(
          "a built-in problem has its own answers and inputs, and is not searched");
    }
    try (Workspace workspace = Workspace.owningTheProcess()) {
      FileOperands files = new FileOperands(request, console, workspace.scratch());
      JudgingOptions options = new JudgingOptions(request, files);
      ProblemLoader loader = ProblemOptions.loader(files, workspace);
      files.programOption("reference").ifPresent(loader::reference);
      Problem problem =
          named.load(
              named.equals(NamedProblem.NONE) ? loader.samplesNear(Path.of("")) : loader, options);
      ProblemOptions.tellLeftOut(problem.tests(), console);
      GradeOutput output = new GradeOutput(problem, options, console);
      if (!sources.isEmpty()) {
        boolean searches =
            problem.isSelfContained()
                || (named.builtIn().isEmpty()
                    && Stream.of("reference", "statement", "format", "generator", "interactor")
                        .anyMatch(request::has));
        List<Grading.Entry> entries = new ArrayList<>();
        for (String source : sources) {
          entries.add(new Grading.Entry(source, options.solution(source)));
        }
        return output.printGrades(
            options.searching(
                problem,
                searches ? SEARCH_FOR_EACH : Duration.ZERO,
                workspace,
                console,
                search -> new Grading(search).run(entries)));
      } else if (problem.solutions().isEmpty()) {
        throw request.misuse(
            "grade needs a SOURCE, since this problem has no solutions of its own");
      }
      return output.printFindings(
          options.searching(
              problem,
              JudgingOptions.USUAL_SEARCH,
              workspace,
              console,
              search -> new LabelCheck(search).run()));
    } catch (FormatException impossible) {
      throw ProblemOptions.refusal(impossible, request);
    } catch (Misfit misfit) {
      throw ProblemOptions.refusal(misfit);
    }
  }

  /** Where options describe the problem, the first operand may be a solution like the rest. */
  private static NamedProblem problemIn(List<String> operands, Request request) throws IOException {
    boolean isDescribed =
        Stream.of("tests", "statement", "reference", "format", "generator").anyMatch(request::has);
    boolean startsWithSource =
        operands.isEmpty()
            || Files.isRegularFile(Path.of(operands.get(0)))
            || FileOperands.isPipe(operands.get(0));
    if (startsWithSource && !isDescribed) {
      throw request.misuse("grade needs a PROBLEM, --tests or --reference");
    } else if (!isDescribed) {
      return NamedProblem.of(operands.get(0), request);
    }
    return startsWithSource || Files.exists(Path.of(operands.get(0)))
        ? NamedProblem.NONE
        : NamedProblem.find(operands.get(0), request).orElse(NamedProblem.NONE);
  }
}
