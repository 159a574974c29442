package dev.upsolve.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;

/** Reads the texts that a problem carries beside its class. */
final class Resources {
  private Resources() {}

  static boolean exists(Problem<?, ?> problem, String file) {
    return problem.getClass().getResource(file) != null;
  }

  static String text(Problem<?, ?> problem, String file) throws IOException {
    try (InputStream stream = problem.getClass().getResourceAsStream(file)) {
      return new String(requireNonNull(stream, file).readAllBytes(), UTF_8);
    }
  }
}
