package dev.upsolve.judge;

import dev.upsolve.system.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A solution that is ready to run. */
interface Program {
  /** Returns the shell script that runs it. */
  String script();

  /** Returns a script that starts it sooner but runs it slower, if there is one. */
  default Optional<String> sprintScript() {
    return Optional.empty();
  }

  /** Readies an empty folder for runs, and returns the folder to start them in. */
  default Path moveInto(Path folder) throws IOException {
    return folder;
  }

  /** Returns what a stricter judge would refuse in its source. */
  default List<String> remarks() {
    return List.of();
  }

  /** Returns the same program, made quicker to start with the help of a trial run. */
  default Program tuned(Trial trial) throws IOException, InterruptedException {
    return this;
  }

  /** Runs a program on the first test. */
  interface Trial {
    Run of(Program program) throws IOException, InterruptedException;
  }

  static Program of(String... command) {
    return () -> "exec " + Shell.join(List.of(command));
  }
}
