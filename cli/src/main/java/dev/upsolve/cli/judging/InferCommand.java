package dev.upsolve.cli.judging;

import dev.upsolve.cli.command.Command;
import dev.upsolve.cli.command.Console;
import dev.upsolve.cli.command.FileOperands;
import dev.upsolve.cli.command.Request;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.infer.layout.Misfit;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.load.ProblemLoader;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.process.system.Usage;
import dev.upsolve.judge.search.trial.Readers;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import dev.upsolve.judge.work.Stopwatch;
import dev.upsolve.render.UserText;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.commons.cli.Options;

/** {@code upsolve infer}. */
public final class InferCommand implements Command {
  private static final Duration FOR_THE_PROGRAMS = Duration.ofSeconds(20);

  @Override
  public Usage usage() {
    return new Usage(
        "[PROGRAM...] [OPTIONS]",
        "Print a problem's input format, inferred from its page, its samples and how programs read"
            + " them",
        "upsolve infer --statement page.html > input.fmt");
  }

  @Override
  public void declare(Options options) {
    ProblemOptions.declare(options);
  }

  @Override
  public boolean givesVerdict() {
    return true;
  }

  @Override
  public int run(Request request, Console console) throws IOException {
    List<String> programs = request.operands(2);
    try (Workspace workspace = Workspace.owningTheProcess()) {
      FileOperands files = new FileOperands(request, console, workspace.scratch());
      ProblemLoader loader = ProblemOptions.loader(files, workspace).samplesNear(Path.of(""));
      for (String program : programs) {
        loader.reference(files.program(program));
      }
      Problem problem = loader.load();
      ProblemOptions.tellLeftOut(problem.tests(), console);
      Stopwatch clock = new Stopwatch(System::nanoTime);
      Inferred inferred =
          Readers.of(problem, Part.none(), workspace)
              .infer(clock, Deadline.after(FOR_THE_PROGRAMS, clock));
      problem.notes().get().forEach(console::tell);
      console.out().append(inferred.boldest().source());
      for (String promise : inferred.unkept()) {
        console.out().append("# Not kept: " + UserText.oneLine(promise) + "\n");
      }
      return SUCCESS;
    } catch (Misfit misfit) {
      console.out().append(misfit.start());
      console.tell("upsolve: " + misfit.getMessage());
      return FAILED;
    }
  }
}
