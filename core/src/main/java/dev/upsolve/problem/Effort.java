package dev.upsolve.problem;

import java.util.Locale;

/**
 * What a method would spend on a case.
 *
 * @param steps passes through its innermost loop
 * @param bytes memory beyond the case itself
 */
public record Effort(double steps, double bytes) {
  /** For methods that are far from both ceilings on every accepted input. */
  public static final Effort SLIGHT = new Effort(0, 0);

  private static final double MOST_STEPS = 1e10;
  private static final double MOST_BYTES = 1e9;

  boolean isExcessive() {
    return steps > MOST_STEPS || bytes > MOST_BYTES;
  }

  String excess() {
    return steps > MOST_STEPS
        ? String.format(Locale.ROOT, "about %.1e steps, past the limit of 10^10", steps)
        : String.format(Locale.ROOT, "about %.1f GB, past the limit of 1 GB", bytes / 1e9);
  }
}
