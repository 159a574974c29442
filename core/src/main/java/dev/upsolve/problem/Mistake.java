package dev.upsolve.problem;

import dev.upsolve.explanation.Words;
import java.io.IOException;

/**
 * A Java solution with one fault that people really make.
 *
 * @param name that of its file in the problem's {@code mistakes} folder: a {@link Patch} of the
 *     Java listing in {@code NAME.diff}, or else all of it in {@code NAME.java}
 * @param symptom how it fails
 * @param needsLargeInput whether the fault stays hidden on every small input
 */
public record Mistake(String name, Symptom symptom, boolean needsLargeInput) {
  /** The ways in which a faulty solution fails. */
  public enum Symptom {
    WRONG_ANSWER,
    TOO_SLOW,
    TOO_MUCH_MEMORY,
    CRASH
  }

  /** Returns a wrong answer that a small input shows. */
  public static Mistake wrong(String name) {
    return new Mistake(name, Symptom.WRONG_ANSWER, false);
  }

  /** Returns a fault that only a large input shows. */
  public static Mistake atScale(String name, Symptom symptom) {
    return new Mistake(name, symptom, true);
  }

  /** Returns its name and what is wrong with it, from its problem's words. */
  public String item(Words words) {
    return name + ": " + words.say("mistake." + name);
  }

  /** Returns the solution's source. */
  public String source(Problem<?, ?> problem) throws IOException {
    String file = "mistakes/" + name;
    return "// Wrong on purpose: "
        + name
        + ".\n"
        + (Resources.exists(problem, file + ".diff")
            ? new Patch(Resources.text(problem, file + ".diff")).appliedTo(problem.listing("java"))
            : Resources.text(problem, file + ".java"));
  }
}
