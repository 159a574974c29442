package dev.upsolve.problems.turngame;

/** The two final scores of a game, and its rules. Immutable. */
public final class Game {
  final Rules rules;
  final long x;
  final long y;

  Game(Rules rules, long x, long y) {
    this.rules = rules;
    this.x = x;
    this.y = y;
  }

  /** Returns the only number of turns that could give these scores. */
  long turns() {
    return rules.turnsWithin(x + y);
  }

  boolean hasWholeTurns() {
    return rules.total(turns()) == x + y;
  }

  /** Whether some {@code wins} of the {@code turns} turns score exactly x. */
  boolean isReachedBy(long wins, long turns) {
    return x <= rules.most(wins, turns) && rules.total(wins) <= x && rules.parityAllows(wins, x);
  }
}
