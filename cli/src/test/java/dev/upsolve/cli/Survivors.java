package dev.upsolve.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Checks that processes have ended. */
public final class Survivors {
  private Survivors() {}

  /** Takes a file of process ids, one a line. A zombie has ended, and has no command. */
  public static void assertNoneIn(Path pids) throws IOException {
    assumeTrue(Files.exists(Path.of("/proc/self")), "only Linux can find orphans");
    assertThat(Files.readAllLines(pids))
        .isNotEmpty()
        .noneMatch(
            pid ->
                ProcessHandle.of(Long.parseLong(pid))
                    .flatMap(process -> process.info().command())
                    .isPresent());
  }
}
