package dev.upsolve.judge.problem;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.language.Dialect;
import dev.upsolve.judge.language.Sanitizing;
import dev.upsolve.judge.language.Source;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.language.tool.CompileException;
import dev.upsolve.judge.process.Call;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.process.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A program that helps to judge: a checker, a validator, a generator or a reference.
 *
 * @param arguments those that come before a run's own
 */
public record Helper(String name, Submission submission, List<String> arguments) {
  /** Creates one that has no arguments of its own. */
  public Helper(String name, Submission submission) {
    this(name, submission, List.of());
  }

  /** Builds a source file or folder, or takes an executable as it is. */
  public static Helper build(
      String name,
      Path path,
      Dialect dialect,
      Sanitizing sanitizing,
      Workspace workspace,
      Source.Preparation preparation,
      List<Path> headers)
      throws IOException {
    try {
      return new Helper(
          name, Source.buildAny(path, dialect, sanitizing, workspace, preparation, headers));
    } catch (CompileException refusal) {
      // It is not the solution, so this is no verdict.
      List<String> said = String.valueOf(refusal.getMessage()).lines().toList();
      String first = CompileException.firstError(said).orElse(String.join(" ", said));
      throw new RefusalException(
          RefusalException.Reason.HELPER_FAILED, name + " does not compile: " + first, refusal);
    }
  }

  /** Returns the same program with these arguments. */
  public Helper with(List<String> others) {
    return new Helper(name, submission, others);
  }

  /** Returns the program. */
  public Program program() {
    return submission.program();
  }

  /** Runs it, warm if that can be trusted. A run that is too slow is not repeated. */
  public Execution run(Call call) throws IOException {
    return program()
        .runQuickly(
            call.with(Stream.concat(arguments.stream(), call.arguments().stream()).toList()),
            run -> run.succeeded() || run.ranOutOfTime());
  }

  /** Says how a run went wrong, starting with the program's name. */
  public String troubleOf(Execution run) {
    return name
        + " "
        + submission
            .platform()
            .missingIn(run.errors())
            .map("needs "::concat)
            .or(() -> submission.causeIn(run.errors()).map(cause -> "crashed: " + cause.sentence()))
            .orElse(run.trouble());
  }

  /**
   * Returns it as a validator, which reads an input and accepts it with one of these exit codes.
   */
  public Validator asValidator(Set<Integer> accepting, List<String> flags) {
    return (input, cutoff) -> {
      Call call = Call.of(input, Limits.GENEROUS).with(flags).until(cutoff);
      return accepting.contains(
          program().runQuickly(call, run -> run.overrun() == Execution.Overrun.NONE).exitCode());
    };
  }
}
