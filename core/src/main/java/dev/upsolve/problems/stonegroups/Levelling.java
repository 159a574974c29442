package dev.upsolve.problems.stonegroups;

import dev.upsolve.problem.Solution;
import java.util.List;

/** Whether three piles can be made equal, and how. Immutable. */
public final class Levelling implements Solution {
  static final Levelling IMPOSSIBLE = new Levelling(false, List.of());

  private final boolean possible;
  private final List<Move> moves;

  private Levelling(boolean possible, List<Move> moves) {
    this.possible = possible;
    this.moves = List.copyOf(moves);
  }

  static Levelling by(List<Move> moves) {
    return new Levelling(true, moves);
  }

  /** Whether the piles can be made equal. */
  public boolean isPossible() {
    return possible;
  }

  /** Returns moves that make the piles equal; none if they are equal already, or never can be. */
  public List<Move> moves() {
    return moves;
  }

  @Override
  public String answer() {
    return possible ? "1" : "0";
  }
}
