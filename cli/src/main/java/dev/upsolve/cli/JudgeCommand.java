package dev.upsolve.cli;

import dev.upsolve.judge.Entry;
import dev.upsolve.judge.Judge;
import dev.upsolve.judge.Limits;
import dev.upsolve.judge.Progress;
import dev.upsolve.judge.Reference;
import dev.upsolve.judge.Report;
import dev.upsolve.judge.ShellEntry;
import dev.upsolve.judge.TestCase;
import dev.upsolve.judge.TestFiles;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Verdict;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Options;

/** {@code upsolve judge}. */
final class JudgeCommand implements Command {
  private static final Limits GENERAL_LIMITS = new Limits(Duration.ofSeconds(2), 256);

  @Override
  public Usage usage() {
    return new Usage(
        "[PROBLEM] (SOURCE | --run COMMAND) [OPTIONS]",
        "Judge your Java, C, C++ or Python solution, and shrink a failure to a tiny input",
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
            "an input, or a folder of .in files; all the tests if there is no PROBLEM"));
    options.addOption(Command.valued("seed", "N", "choose other generated tests (default: 1)"));
    options.addOption(Command.valued("time-limit", "SECONDS", "use exactly this limit"));
    options.addOption(Command.valued("memory-limit", "MB", "use exactly this limit"));
    options.addOption(
        Command.valued("save", "DIR", "keep the failing case there, as .in and .ans"));
    options.addOption(Command.flag("json", "print the result as one object"));
  }

  @Override
  public int run(Request request, Console console) throws IOException, InterruptedException {
    Optional<String> command = request.text("run");
    int sources = command.isPresent() ? 0 : 1;
    List<String> operands = request.operands(sources + 1);
    if (operands.size() < sources || (operands.size() == sources && !request.has("tests"))) {
      throw request.misuse("judge needs a PROBLEM or --tests, and a SOURCE or --run");
    }
    Optional<Problem<?, ?>> problem =
        operands.size() > sources ? Optional.of(request.problem(sources + 1)) : Optional.empty();
    Entry entry =
        command.isPresent()
            ? new ShellEntry(command.get())
            : Entry.of(Path.of(operands.get(operands.size() - 1)));
    Limits stated = problem.map(known -> Limits.of(known.statement())).orElse(GENERAL_LIMITS);
    Limits applied = explicitOr(entry.allowance(stated), request);
    Optional<Reference> reference = problem.map(known -> new Reference(known, request.seed()));
    List<TestCase> tests = tests(reference, request.path("tests"), console);
    Optional<Path> saveFolder = request.path("save");
    if (saveFolder.isPresent()) {
      // Found out now, a folder that cannot be made does not cost a whole run.
      Files.createDirectories(saveFolder.get());
    }
    Report report;
    try (Progress progress =
        console.showsProgress() ? new ProgressLine(console.err()) : Progress.NONE) {
      report = new Judge(entry, applied, reference, progress).judge(tests);
    }
    new JudgeOutput(report, problem, stated, console).print(request.has("json"), saveFolder);
    return report.verdict() == Verdict.AC ? SUCCESS : FAILED;
  }

  private static Limits explicitOr(Limits usual, Request request) {
    return new Limits(
        request
            .number("time-limit", new BigDecimal("0.001"), BigDecimal.valueOf(3600), 3)
            .map(seconds -> Duration.ofMillis(seconds.movePointRight(3).longValueExact()))
            .orElse(usual.time()),
        request.whole("memory-limit", 1, 1 << 16).map(Math::toIntExact).orElse(usual.memoryMb()));
  }

  private static List<TestCase> tests(
      Optional<Reference> reference, Optional<Path> own, Console console) throws IOException {
    List<TestCase> tests = new ArrayList<>();
    if (own.isPresent()) {
      tests.addAll(TestFiles.find(own.get(), reference, console::tell));
    }
    reference.ifPresent(known -> tests.addAll(known.tests()));
    return tests;
  }
}
