package dev.upsolve.problems.stonegroups;

import dev.upsolve.problem.Solver;
import java.util.ArrayList;
import java.util.List;

/** The piles can be levelled exactly when their sum, divided by their gcd, is 3 * 2^k. */
public final class GcdSolver implements Solver<Piles, Levelling> {

  @Override
  public Levelling solve(Piles piles) {
    long units = piles.sum() / gcd(piles);
    if (units % 3 != 0 || Long.bitCount(units / 3) != 1) {
      return Levelling.IMPOSSIBLE;
    }
    List<Move> moves = new ArrayList<>();
    Piles current = piles;
    while (!current.areEqual()) {
      Move move = towardsDoubledGcd(current);
      moves.add(move);
      current = current.after(move);
    }
    return Levelling.by(moves);
  }

  /**
   * In units of the gcd exactly two piles are odd, and a move between them makes all three even.
   * When those two are equal, a move with the even pile first makes them differ.
   */
  private static Move towardsDoubledGcd(Piles piles) {
    long oddBit = Long.lowestOneBit(piles.size(0) | piles.size(1) | piles.size(2));
    int even = 0;
    while (even < 2 && (piles.size(even) & oddBit) != 0) {
      even++;
    }
    int odd = (even + 1) % 3;
    int otherOdd = (even + 2) % 3;
    return piles.moveBetween(odd, piles.size(odd) == piles.size(otherOdd) ? even : otherOdd);
  }

  static long gcd(Piles piles) {
    return gcd(gcd(piles.size(0), piles.size(1)), piles.size(2));
  }

  private static long gcd(long one, long other) {
    return other == 0 ? one : gcd(other, one % other);
  }
}
