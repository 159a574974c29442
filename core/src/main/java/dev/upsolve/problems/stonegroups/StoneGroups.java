package dev.upsolve.problems.stonegroups;

import dev.upsolve.input.Limit;

/** Solves Stone Groups. Thread-safe. */
public final class StoneGroups {
  private StoneGroups() {}

  /**
   * Decides whether three piles can be made equal, by the {@code gcd} method.
   *
   * @throws IllegalArgumentException unless each pile is from 1 to 10^18
   */
  public static Levelling solve(long a, long b, long c) {
    return solve(a, b, c, StoneMethod.GCD);
  }

  /**
   * Decides whether three piles can be made equal. The searches give the fewest moves.
   *
   * @throws IllegalArgumentException unless each pile is from 1 to 10^18 and the method can afford
   *     their sum
   */
  public static Levelling solve(long a, long b, long c, StoneMethod method) {
    Limit pile = PilesFormat.PILE;
    Piles piles = new Piles(pile.require(a), pile.require(b), pile.require(c));
    new StoneGroupsProblem().requireAffordable(method, piles);
    return method.solver().solve(piles);
  }
}
