package dev.upsolve.judge.language;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.MachineException;
import dev.upsolve.judge.language.tool.CompileException;
import dev.upsolve.judge.language.tool.Tool;
import dev.upsolve.judge.process.Call;
import dev.upsolve.judge.process.Command;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.FileUser;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.ProcessProgram;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.process.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One source to build, and the means to do it.
 *
 * @param flags the user's own, for the compiler
 * @param isHelper whether it only helps to judge, and so seldom changes and is never timed
 */
record BuildJob(
    Workspace workspace,
    Source source,
    List<String> flags,
    Sanitizing sanitizing,
    boolean isHelper) {
  private static final int MOST_COMPILER_CHARACTERS = 1 << 14;

  /** Returns a new path for something that is built. */
  Path newPath(String purpose) {
    return workspace.scratch().newPath(purpose);
  }

  /**
   * Runs a tool in the current folder, where the user's flags make sense, and returns all it said.
   */
  String compile(Tool tool) throws IOException {
    Tool inScratch = Tool.of("env", "TMPDIR=" + workspace.scratch().root(), tool.words());
    Execution run =
        new ProcessProgram(workspace, inScratch.words())
            .run(Call.of(Content.EMPTY, Limits.GENEROUS));
    String said = (run.errors() + run.output().text()).replace(source.folder() + "/", "");
    if (run.succeeded()) {
      return said;
    } else if (MachineException.tellsOfFullDisk(said)) {
      throw workspace.scratch().fullDisk();
    }
    workspace.scratch().requireSpace();
    throw new CompileException(
        run.overrun() != Execution.Overrun.NONE || said.isBlank()
            ? "the compiler " + run.trouble() + "\n"
            : said.substring(0, Math.min(said.length(), MOST_COMPILER_CHARACTERS)));
  }

  /** Returns a program, which finds its source's files in its folder. */
  Program program(Function<Limits, Command> command, Optional<ProcessProgram.Warm> warm)
      throws IOException {
    StringBuilder text = new StringBuilder();
    for (Path file : source.files()) {
      text.append(Content.of(file).text());
    }
    return new FileUser(
        new ProcessProgram(workspace, source.folder(), command, warm),
        FileNames.in(text.toString()),
        isHelper,
        workspace);
  }

  /** Returns a program that these words start. */
  Program program(Tool tool) throws IOException {
    return program(limits -> Command.of(limits, tool.words()), Optional.empty());
  }
}
