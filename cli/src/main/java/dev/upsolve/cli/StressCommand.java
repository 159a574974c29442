package dev.upsolve.cli;

import dev.upsolve.exam.Exam;
import dev.upsolve.exam.StressExam;
import dev.upsolve.judge.Verdict;
import dev.upsolve.judge.format.FormatException;
import dev.upsolve.judge.process.Workspace;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.cli.Options;

/** {@code upsolve stress}. */
final class StressCommand implements Command {
  private static final BigDecimal USUAL_SECONDS = BigDecimal.TEN;

  @Override
  public Usage usage() {
    return new Usage(
        "SOLUTION [REFERENCE] [OPTIONS]",
        "Find a tiny input on which your solution fails, for any problem",
        "upsolve stress sol.cpp brute.py --statement page.html");
  }

  @Override
  public void declare(Options options) {
    ProblemMaterial.declare(options);
    options.addOption(Command.valued("format", "FILE", "describes the input (default: inferred)"));
    options.addOption(
        Command.valued(
            "generator", "PROGRAM", "prints an input for the seed that is its one argument"));

    options.addOption(Command.valued("seconds", "S", "how long to search (default: 10)"));
    options.addOption(Command.valued("seed", "N", "choose other inputs (default: 1)"));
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
    Duration time =
        Duration.ofMillis(
            request
                .number("seconds", new BigDecimal("0.1"), BigDecimal.valueOf(86_400), 3)
                .orElse(USUAL_SECONDS)
                .movePointRight(3)
                .longValueExact());
    JudgingOptions options = new JudgingOptions(request);
    try (Workspace workspace = new Workspace()) {
      StressSetup setup =
          StressSetup.gather(
              options, operands.stream().skip(1).findFirst().map(Path::of), workspace, console);
      StressExam exam = new StressExam(setup.kit(), request.seed(), time, workspace.scratch());
      Exam.Graded graded;
      try {
        graded =
            new Examiner(options, workspace, console)
                .examine(Optional.of(Path.of(operands.get(0))), exam);
      } catch (FormatException impossible) {
        throw UsageException.at(
            impossible.in(request.text("format").orElse("the inferred format")));
      }
      setup.requireComparable(graded.report());
      new StressOutput(exam, setup, graded, operands.size() > 1).print(options, console);
      return graded.report().verdict() == Verdict.AC ? SUCCESS : FAILED;
    }
  }
}
