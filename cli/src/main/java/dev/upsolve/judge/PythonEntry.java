package dev.upsolve.judge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A solution in Python 3. */
final class PythonEntry extends Entry {
  // It also prints the real interpreter, since python3 is often a slow wrapper script.
  private static final String CHECK_SYNTAX =
      """
      import sys
      sys.tracebacklimit = 0
      compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
      print("\\n" + sys.executable)
      """;

  private final Path source;

  PythonEntry(Path source) {
    this.source = source.toAbsolutePath();
  }

  @Override
  public Limits allowance(Limits stated) {
    return new Limits(stated.time().multipliedBy(3).plusSeconds(2), stated.memoryMb());
  }

  @Override
  Program build(Workspace workspace, Limits limits)
      throws IOException, InterruptedException, CompileFailure {
    List<String> said =
        workspace.compile("python3", "-c", CHECK_SYNTAX, source.toString()).lines().toList();
    return Program.of(said.get(said.size() - 1), "-B", source.toString());
  }
}
