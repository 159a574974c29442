package dev.upsolve.judge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An input on which the solution fails.
 *
 * @param origin the test that failed first
 * @param shrunk whether the input is simpler than that test's
 * @param witness how the expected answer is attained, if that is known
 */
public record Counterexample(
    String origin,
    boolean shrunk,
    String input,
    String expected,
    Run run,
    Optional<String> witness) {
  /** Writes the input and its answer under the first free number, and returns the input's path. */
  public Path save(Path folder, String name) throws IOException {
    for (int number = 1; ; number++) {
      Path in = folder.resolve(name + "-" + number + ".in");
      Path answer = folder.resolve(name + "-" + number + ".ans");
      if (Stream.of(in, answer).noneMatch(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))) {
        Files.writeString(in, input, StandardOpenOption.CREATE_NEW);
        Files.writeString(answer, expected, StandardOpenOption.CREATE_NEW);
        return in;
      }
    }
  }
}
