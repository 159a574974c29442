package dev.upsolve.problems.flipandshift;

import dev.upsolve.problem.Solution;

/** Whether a ring's colours can be gathered, and how. Immutable. */
public final class Gathering implements Solution {
  private final Ring ring;
  private final boolean possible;

  Gathering(Ring ring, boolean possible) {
    this.ring = ring;
    this.possible = possible;
  }

  /** Whether each colour can be gathered into one arc. */
  public boolean isPossible() {
    return possible;
  }

  /**
   * Works out flips that gather the colours, in O(length^2). Each is the position, numbered from 1,
   * whose two neighbours swap. There are none if the ring is gathered already, or never can be.
   */
  public int[] flips() {
    return possible ? new FlipPlanner(ring).flips() : new int[0];
  }

  @Override
  public String answer() {
    return possible ? "YES" : "NO";
  }
}
