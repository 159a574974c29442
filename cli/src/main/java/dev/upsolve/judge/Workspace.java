package dev.upsolve.judge;

import dev.upsolve.system.Cleanup;
import dev.upsolve.system.Folders;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A scratch folder and the processes started for it. Closing it, or Ctrl-C, removes them all. */
final class Workspace implements Closeable {
  private static final Duration COMPILE_TIME = Duration.ofSeconds(60);
  private static final int MOST_COMPILER_BYTES = 1 << 14;

  private final Path root;
  private final Processes processes;
  private final Cleanup cleanup;

  Workspace() throws IOException {
    root = Files.createTempDirectory("upsolve-").toAbsolutePath();
    processes = new Processes(root.toString());
    cleanup = new Cleanup(this::remove);
  }

  Path file(String name) {
    return root.resolve(name);
  }

  Processes.Family start(ProcessBuilder builder) throws IOException {
    builder.environment().put("TMPDIR", root.toString());
    return processes.start(builder);
  }

  /** Runs a tool from the user's PATH, and returns what it printed. */
  String compile(String... command) throws IOException, InterruptedException, CompileFailure {
    File log = file("compiler.log").toFile();
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectInput(new File("/dev/null"))
            .redirectErrorStream(true)
            .redirectOutput(log);
    Processes.Family compiler;
    try {
      compiler = start(builder);
    } catch (IOException missing) {
      throw new IOException(
          "cannot run "
              + command[0]
              + ", which this solution needs; install it, or put it on the PATH",
          missing);
    }
    try (compiler) {
      if (!compiler.process().waitFor(COMPILE_TIME.toSeconds(), TimeUnit.SECONDS)) {
        throw new CompileFailure(
            command[0] + " did not finish in " + COMPILE_TIME.toSeconds() + " s\n");
      }
    }
    String said = Captured.head(log, MOST_COMPILER_BYTES).replace(root + "/", "");
    if (compiler.process().exitValue() != 0) {
      throw new CompileFailure(said);
    }
    return said;
  }

  private void remove() throws IOException {
    processes.close();
    Folders.delete(root);
  }

  @Override
  public void close() throws IOException {
    cleanup.close();
  }
}
