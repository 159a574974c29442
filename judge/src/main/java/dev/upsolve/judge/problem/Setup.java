package dev.upsolve.judge.problem;

import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.process.NamedFiles;
import dev.upsolve.judge.work.Part;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * How a test is run and checked. Inputs that are shrunk from it inherit this.
 *
 * @param checker in an interactive problem, it gets what the interactor leaves for it
 * @param files copied beside the solution, under these relative names
 * @param mostOutput the limit on output, where the problem states one
 */
public record Setup(
    Checker checker,
    Optional<CheckerProgram> interactor,
    Part<Validator> validator,
    List<String> arguments,
    Map<Path, Path> files,
    NamedFiles named,
    OptionalLong mostOutput) {
  /** Returns the setup of an ordinary test, for which a solution has only its streams. */
  public static Setup of(Checker checker, Part<Validator> validator) {
    return new Setup(
        checker,
        Optional.empty(),
        validator,
        List.of(),
        Map.of(),
        NamedFiles.NONE.strictly(true),
        OptionalLong.empty());
  }

  /** Whether a solution talks with an interactor. */
  public boolean isInteractive() {
    return interactor.isPresent();
  }
}
