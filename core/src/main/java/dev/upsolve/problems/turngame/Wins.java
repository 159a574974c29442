package dev.upsolve.problems.turngame;

import dev.upsolve.problem.Solution;
import java.util.ArrayList;
import java.util.List;

/** The fewest turns that the first player can have won, and which. Immutable. */
public final class Wins implements Solution {
  static final Wins IMPOSSIBLE = new Wins(-1, -1, 0);

  private final long turns;
  private final long count;
  private final long turnSum;

  private Wins(long turns, long count, long turnSum) {
    this.turns = turns;
    this.count = count;
    this.turnSum = turnSum;
  }

  /** Returns the turns won after the first {@code count} have moved {@code places} later in all. */
  static Wins shifted(long turns, long count, long places) {
    return new Wins(turns, count, count * (count + 1) / 2 + places);
  }

  static Wins of(Game game, long count) {
    return new Wins(game.turns(), count, game.rules.turnSum(count, game.x));
  }

  /** Whether any game ends on these scores. */
  public boolean isPossible() {
    return count >= 0;
  }

  /** Returns the fewest turns won, or -1 if no game ends so. */
  public long count() {
    return count;
  }

  /** Returns the number of turns played, or -1 if no game ends so. */
  public long turns() {
    return turns;
  }

  /** Returns the turns won, as at most three ascending, inclusive {first, last} ranges. */
  public int[][] ranges() {
    if (count <= 0) {
      return new int[0][];
    }
    // Start from turns 1 to count. Move the last ones to the very end while the sum allows, and
    // then one more part of the way.
    long excess = turnSum - count * (count + 1) / 2;
    long lost = turns - count;
    long late = lost == 0 ? count : excess / lost;
    long partWay = excess - late * lost;
    long early = count - late - (partWay > 0 ? 1 : 0);
    List<int[]> ranges = new ArrayList<>();
    if (early > 0) {
      ranges.add(new int[] {1, (int) early});
    }
    if (partWay > 0) {
      int turn = (int) (early + 1 + partWay);
      ranges.add(new int[] {turn, turn});
    }
    if (late > 0) {
      ranges.add(new int[] {(int) (turns - late + 1), (int) turns});
    }
    return ranges.toArray(new int[0][]);
  }

  @Override
  public String answer() {
    return Long.toString(count);
  }
}
