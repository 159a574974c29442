package dev.upsolve.judge.check;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.util.Optional;

/**
 * Compares an output with its answer token by token, as streams.
 *
 * @param tolerance if there is one, any two numbers within it are equal
 */
public record TokenChecker(boolean ignoresCase, Spacing spacing, Optional<Tolerance> tolerance)
    implements Checker {
  /** Wants the same tokens, whatever the white space. */
  public static final TokenChecker EXACT =
      new TokenChecker(false, Spacing.IGNORED, Optional.empty());

  // Real numbers that are further apart than this differ in more than their last digits.
  private static final double NEAR = 1e-4;

  /** Which white space must be the same too. */
  public enum Spacing {
    IGNORED,
    /** All but that at the end of a line or of the output. A line break counts as one space. */
    INSIDE_LINES,
    ALL
  }

  /** How far a number may be from the answer's. Either bound is enough. */
  public record Tolerance(double absolute, double relative) {
    boolean allows(double given, double wanted) {
      double error = Math.abs(given - wanted);
      return Double.isFinite(error) && (error <= absolute || error <= relative * Math.abs(wanted));
    }
  }

  @Override
  public Check check(Content input, Content output, Content answer, Deadline cutoff)
      throws IOException {
    if (output.isSameAs(answer)) {
      return Check.SAME;
    }
    Difference slight = null;
    Difference spaced = null;
    boolean looksDrawn = false;
    try (TokenReader given = new TokenReader(output, spacing == Spacing.ALL);
        TokenReader wanted = new TokenReader(answer, spacing == Spacing.ALL)) {
      // It reads on past a slight difference, for a worse one.
      while (advanceBoth(given, wanted)) {
        if (!matches(given, wanted)) {
          Difference found = between(given, wanted);
          if (found.kind() == Difference.Kind.SUBSTANCE) {
            return Check.of(found);
          }
          slight = slight == null || found.error() > slight.error() ? found : slight;
        }
        if (spaced == null && !given.isSpacedAs(wanted)) {
          spaced = new Difference(Difference.Kind.ONLY_SPACING, "", placeOf(given, wanted), 0);
        }
        looksDrawn |= wanted.looksDrawn();
      }
    }
    if (spaced != null && spacing != Spacing.IGNORED) {
      return Check.of(spaced);
    } else if (slight != null) {
      return Check.of(slight);
    }
    return spaced != null && looksDrawn ? Check.SAME_BUT_MISALIGNED : Check.SAME;
  }

  @Override
  public Check checkAlone(Content input, Content output, Deadline cutoff) {
    return Check.UNANSWERED;
  }

  /** Returns what is wrong with an output. */
  public Optional<Difference> compare(Content output, Content answer) throws IOException {
    return check(Content.EMPTY, output, answer, Deadline.NEVER).difference();
  }

  private static Optional<Difference.Place> placeOf(TokenReader given, TokenReader wanted) {
    return Optional.of(new Difference.Place(given.offset(), wanted.offset()));
  }

  private static boolean advanceBoth(TokenReader given, TokenReader wanted) throws IOException {
    boolean more = given.advance();
    return wanted.advance() || more;
  }

  private boolean matches(TokenReader given, TokenReader wanted) {
    return given.isSameAs(wanted)
        || (ignoresCase && given.isSameButForCase(wanted))
        || (tolerance.isPresent() && tolerance.get().allows(given.number(), wanted.number()));
  }

  private Difference between(TokenReader given, TokenReader wanted) {
    Optional<Difference.Place> place = placeOf(given, wanted);
    if (given.isSameButForCase(wanted)) {
      return new Difference(Difference.Kind.ONLY_CASE, "", place, 0);
    }
    double error =
        Math.abs(given.number() - wanted.number()) / Math.max(1, Math.abs(wanted.number()));
    // A whole number has no last digits to lose, but one of two real numbers may be printed as one.
    boolean real = wanted.hasFraction() || (given.hasFraction() && Math.abs(wanted.number()) < 1e6);
    return tolerance.isEmpty() && real && error <= NEAR
        ? new Difference(Difference.Kind.ONLY_LAST_DIGITS, "", place, error)
        : new Difference(Difference.Kind.SUBSTANCE, "", place, 0);
  }
}
