package dev.upsolve.judge.check;

import java.util.Optional;

/**
 * What a checker makes of an output.
 *
 * @param difference present if it differs or is doubtful
 * @param trouble how the checker itself failed, if it did
 */
public record Check(Result result, Optional<Difference> difference, Optional<String> trouble) {
  /** The first two are passes. */
  public enum Result {
    SAME,
    /** It is right only since spacing is ignored, and the answer looks drawn or aligned. */
    MISALIGNED,
    DIFFERS,
    /** It differs in a way that the problem may allow: in case, or in last digits. */
    DOUBTFUL,
    /** The checker needs an answer and has none, or it failed. */
    UNKNOWN
  }

  /** The output is right. */
  public static final Check SAME = new Check(Result.SAME, Optional.empty(), Optional.empty());

  static final Check SAME_BUT_MISALIGNED =
      new Check(Result.MISALIGNED, Optional.empty(), Optional.empty());

  /** Nothing was there to hold the output to. */
  public static final Check UNANSWERED =
      new Check(Result.UNKNOWN, Optional.empty(), Optional.empty());

  /** Returns the check that found a difference. A slight one is doubtful. */
  public static Check of(Difference found) {
    boolean isSlight =
        found.kind() == Difference.Kind.ONLY_CASE
            || found.kind() == Difference.Kind.ONLY_LAST_DIGITS;
    return new Check(
        isSlight ? Result.DOUBTFUL : Result.DIFFERS, Optional.of(found), Optional.empty());
  }

  /** Returns the check of a checker that failed in this way. */
  public static Check failed(String trouble) {
    return new Check(Result.UNKNOWN, Optional.empty(), Optional.of(trouble));
  }

  /** Returns the check by a program that gave a score, which is neither right nor wrong. */
  public static Check scored(String program, String score) {
    return failed(
        program + " gives a score of " + score + ", and Upsolve cannot judge partial scoring");
  }

  /** Whether the output is right. */
  public boolean isSame() {
    return result == Result.SAME || result == Result.MISALIGNED;
  }
}
