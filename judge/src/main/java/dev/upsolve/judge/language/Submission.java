package dev.upsolve.judge.language;

import dev.upsolve.judge.language.crash.Cause;
import dev.upsolve.judge.language.crash.CrashSigns;
import dev.upsolve.judge.process.ProcessProgram;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.process.Workspace;
import java.util.List;
import java.util.Optional;

/**
 * A program that is ready to run, and the means to read its crashes.
 *
 * @param files the names of the user's source files
 * @param language that of its source, if it has one
 * @param constants the whole numbers in its source
 */
public record Submission(
    Build build,
    CrashSigns signs,
    List<String> files,
    Optional<Language> language,
    Platform platform,
    List<Long> constants) {
  /** Returns a shell command, which runs in the current folder. */
  public static Submission ofCommand(String command, Workspace workspace) {
    return of(new ProcessProgram(workspace, List.of("/bin/sh", "-c", command)));
  }

  /** Returns a program whose language is not known. */
  public static Submission of(Program program) {
    return new Submission(
        Build.of(program),
        CrashSigns.UNKNOWN,
        List.of(),
        Optional.empty(),
        Platform.ANY,
        List.of());
  }

  /** Returns the program. */
  public Program program() {
    return build.program();
  }

  /** Reads the standard error of an ordinary run. */
  public Optional<Cause> causeIn(String errors) {
    return signs.causeIn(errors, files);
  }
}
