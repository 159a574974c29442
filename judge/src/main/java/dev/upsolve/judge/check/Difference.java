package dev.upsolve.judge.check;

import java.util.Optional;

/**
 * What is wrong with an output.
 *
 * @param message what an outside checker said, if one was asked
 * @param place where the output first parts from the answer, if they were compared directly
 * @param error the largest error among real numbers, absolute or relative, whichever is less
 */
public record Difference(Kind kind, String message, Optional<Place> place, double error) {
  /** How far apart the two are, from the slightest. */
  public enum Kind {
    ONLY_CASE,
    ONLY_LAST_DIGITS,
    ONLY_SPACING,
    SUBSTANCE
  }

  /** The offsets, in bytes, of the first tokens that differ. */
  public record Place(long inOutput, long inAnswer) {}

  /** Returns a checker's rejection. */
  public static Difference told(String message) {
    return new Difference(Kind.SUBSTANCE, message, Optional.empty(), 0);
  }
}
