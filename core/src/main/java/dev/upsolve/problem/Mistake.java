package dev.upsolve.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;

/**
 * A Java solution with one fault that people really make.
 *
 * @param name its file's name in the problem's {@code mistakes} folder, without {@code .java}
 * @param verdict what a judge must say of it
 * @param needsLargeInput whether the fault stays hidden on every small input
 */
public record Mistake(String name, Verdict verdict, boolean needsLargeInput) {
  /** Returns a wrong answer that a small input shows. */
  public static Mistake wrong(String name) {
    return new Mistake(name, Verdict.WA, false);
  }

  /** Returns a fault that only a large input shows. */
  public static Mistake atScale(String name, Verdict verdict) {
    return new Mistake(name, verdict, true);
  }

  /** Returns the solution's source, which {@code problem} carries as a resource. */
  public String source(Problem<?, ?> problem) throws IOException {
    String file = "mistakes/" + name + ".java";
    try (InputStream source = problem.getClass().getResourceAsStream(file)) {
      return new String(requireNonNull(source, file).readAllBytes(), UTF_8);
    }
  }
}
