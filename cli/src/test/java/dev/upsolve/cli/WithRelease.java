package dev.upsolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Uses the built archive as a user would: unpacked elsewhere, read-only, and through a link. */
abstract class WithRelease {
  @TempDir static Path root;
  static Path home;
  @TempDir Path folder;

  @BeforeAll
  static void install() throws IOException, InterruptedException {
    home = Files.createDirectory(root.resolve("my tools"));
    String script =
        "tar -xzf \"$0\" --strip-components 1 && ln -s 'my tools/bin/upsolve' ../upsolve && chmod"
            + " -R a-w .";
    ProcessBuilder unpack =
        new ProcessBuilder("sh", "-c", script, System.getProperty("upsolve.archive"));
    assertThat(Result.ofProcess(unpack.directory(home.toFile()), "").exitCode()).isZero();
  }

  ProcessBuilder shell(String script) {
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", script).directory(folder.toFile());
    builder.environment().put("PATH", root + ":" + System.getenv("PATH"));
    builder.environment().put("XDG_CACHE_HOME", root.resolve("cache").toString());
    builder.environment().put("LC_ALL", "C");
    return builder;
  }

  Result run(String script) throws IOException, InterruptedException {
    // On standard input, the script's Hangul does not depend on this JVM's locale.
    return Result.ofProcess(shell("eval \"$(cat)\""), script);
  }
}
