package dev.upsolve.problems.turngame;

/** Solves Turn Game, in which turn i scores i. Thread-safe. */
public final class TurnGame {
  private TurnGame() {}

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
    return method.solver().solve(new CountingRules().game(x, y));
  }
}
