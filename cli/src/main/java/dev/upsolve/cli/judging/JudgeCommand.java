package dev.upsolve.cli.judging;

import dev.upsolve.cli.command.Command;
import dev.upsolve.cli.command.Console;
import dev.upsolve.cli.command.FileOperands;
import dev.upsolve.cli.command.Request;
import dev.upsolve.cli.command.UsageException;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.editor.EditorFiles;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.process.system.Usage;
import dev.upsolve.judge.search.Report;
import dev.upsolve.judge.search.Solution;
import dev.upsolve.render.Preview;
import dev.upsolve.render.ReportText;
import dev.upsolve.render.Shell;
import dev.upsolve.render.UserText;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.cli.Options;

/** {@code upsolve judge}. */
public final class JudgeCommand implements Command {
  private static final Set<Integer> CANNOT_START = Set.of(126, 127);
  // Not compiled here, since --help loads this class.
  private static final String GENERATED = "family (\\S+), seed (\\S+)";

  @Override
  public Usage usage() {
    return new Usage(
        "[PROBLEM] (SOURCE | --run COMMAND) [OPTIONS]",
        "Judge your solution, shrink a failure to a tiny input, and name the faulty line",
        "upsolve judge 12966 Main.java");
  }

  @Override
  public void declare(Options options) {
    options.addOption(
        Command.valued("run", "COMMAND", "judge a shell command instead of a source file"));
    options.addOption(
        Command.valued(
            "tests",
            "PATH",
            "an input, a folder of tests, a package or a bank's problem; run before a PROBLEM's"));
    NamedProblem.declare(options);
    options.addOption(
        Command.valued("statement", "FILE", "the problem's page, for its samples and its bounds"));
    options.addOption(
        Command.valued(
            "seconds",
            "S",
            "how long to search, on a bank's problem or a Polygon package (default: 10)"));
    options.addOption(Command.valued("seed", "N", "choose other generated tests (default: 1)"));
    JudgingOptions.declare(options);
  }

  @Override
  public boolean givesVerdict() {
    return true;
  }

  @Override
  public int run(Request request, Console console) throws IOException {
    int sources = request.has("run") ? 0 : 1;
    List<String> operands = request.operands(sources + 1);
    boolean isAlone = operands.size() == sources && !request.has("tests");
    requireSource(request, operands, isAlone);
    EditorFiles editor = isAlone ? EditorFiles.of(Path.of(operands.get(0))) : EditorFiles.NONE;
    NamedProblem named =
        operands.size() > sources
            ? NamedProblem.of(operands.get(0), request)
            : NamedProblem.of(editor, request);
    try (Workspace workspace = Workspace.owningTheProcess()) {
      FileOperands files = new FileOperands(request, console, workspace.scratch());
      JudgingOptions options = new JudgingOptions(request, files);
      Problem judged = named.load(ProblemOptions.loader(files, workspace).editor(editor), options);
      if (isAlone && judged.tests().count() == 0 && !judged.isSelfContained()) {
        throw request.misuse(
            "no editor keeps tests for "
                + operands.get(0)
                + ", and none lie in test or tests beside it; give a PROBLEM or --tests");
      }
      Duration time = usualSearch(judged, request);
      Solution solution =
          sources == 0
              ? (unused, place) -> Submission.ofCommand(request.text("run").orElseThrow(), place)
              : options.solution(operands.get(operands.size() - 1));
      String aside = ProblemOptions.tellLeftOut(judged.tests(), console);
      Report report = options.search(judged, solution, time, workspace, console);
      requireStarted(report);
      JudgeOutput output =
          new JudgeOutput(new ReportText(report, console.style()), options, console);
      if (report.generation().isPresent()) {
        new StressOutput(report, report.generation().get(), output).print(aside);
      } else {
        print(output, aside, named.builtIn());
      }
      return report.verdict() == Verdict.AC ? SUCCESS : FAILED;
    }
  }

  private static void requireSource(Request request, List<String> operands, boolean isAlone) {
    boolean isCommand = request.has("run");
    if (isCommand
        ? isAlone
        : operands.isEmpty() || (isAlone && !FileOperands.exists(operands.get(0)))) {
      throw request.misuse(
          "judge needs a SOURCE, or a PROBLEM or --tests and then a SOURCE or --run");
    } else if (isCommand && (request.has("language") || request.has("compile-flags"))) {
      throw request.misuse("--language and --compile-flags go with a SOURCE, not with --run");
    }
  }

  private static Duration usualSearch(Problem problem, Request request) {
    if (request.has("seconds") && !problem.isSelfContained()) {
      throw request.misuse(
          "--seconds goes with a bank's problem or a Polygon package; for others, use upsolve"
              + " stress");
    }
    return problem.isSelfContained() ? JudgingOptions.USUAL_SEARCH : Duration.ZERO;
  }

  /** A command that the shell cannot find is a slip of the user's, not a fault of a solution. */
  private static void requireStarted(Report report) {
    report
        .counterexample()
        .filter(found -> found.number() == 1)
        .map(found -> found.outcome().execution())
        .filter(
            run -> CANNOT_START.contains(run.exitCode()) && run.errors().startsWith("/bin/sh: "))
        .ifPresent(
            run -> {
              throw UsageException.because("cannot start the solution: " + run.errors().strip());
            });
  }

  private static void print(JudgeOutput output, String aside, Optional<BuiltInProblem> problem)
      throws IOException {
    Optional<Report.Counterexample> found = output.text().report().counterexample();
    Optional<Path> saved =
        output.save(
            problem.map(known -> known.problem().name()).orElse(SavedCase.USUAL_NAME),
            problem.isPresent() || found.filter(Report.Counterexample::shrunk).isPresent());
    String headline = output.text().headline(aside);
    if (output.options().json()) {
      output.printJson(saved);
    } else if (problem.isEmpty()
        || found.isEmpty()
        || found.get().outcome().verdict() == Verdict.UB) {
      output.printText(headline, Optional.empty(), saved);
      output.console().out().append(output.text().caveats());
    } else {
      Outcome failure = found.get().outcome();
      Content input = failure.test().input();
      output.printText(headline, problem.get().witness(input, failure.execution().output()), saved);
      Matcher origin = Pattern.compile(GENERATED).matcher(failure.test().origin());
      if (origin.matches() && !found.get().shrunk()) {
        output.printRemaking(
            "%s generate %s --family %s --seed %s"
                .formatted(
                    Shell.quote(output.console().command()),
                    problem.get().problem().name(),
                    origin.group(1),
                    origin.group(2)));
      }
      suggestExplaining(problem.get().problem().name(), input, saved, output.console());
    }
    if (problem.isPresent() && found.isPresent() && !output.options().json()) {
      String command =
          Shell.quote(output.console().command()) + " show " + problem.get().problem().name();
      output
          .console()
          .out()
          .append(
              "Common mistakes on this problem:\n  " + UserText.oneLine(command) + " --mistakes\n");
    }
  }

  private static void suggestExplaining(
      String problem, Content input, Optional<Path> saved, Console console) throws IOException {
    String explain = Shell.quote(console.command()) + " explain " + problem;
    if (saved.isPresent() || Preview.isWhole(input)) {
      String command =
          saved.isPresent()
              ? explain + " " + Shell.quote(saved.get().toString())
              : "printf " + Shell.quote(input.text().replace("\n", "\\n")) + " | " + explain;
      console.out().append("\nTo see why:\n  " + UserText.oneLine(command) + "\n");
    }
  }
}
