package dev.upsolve.problems.turngame;

/** Solves Turn Game 2, in which turn i scores 2i - 1. Thread-safe. */
public final class TurnGame2 {
  private TurnGame2() {}

  /**
   * Finds the fewest turns that the player on {@code x} can have won, by the {@code formula}
   * method.
   *
   * @throws IllegalArgumentException unless each score is from 0 to 10^18
   */
  public static Wins solve(long x, long y) {
    return solve(x, y, TurnMethod.FORMULA);
  }

  /** Does the same by any method. */
  public static Wins solve(long x, long y, TurnMethod method) {
    return method.solver().solve(new OddRules().game(x, y));
  }
}
