package dev.upsolve.problems.turngame;

import dev.upsolve.explanation.Words;
import dev.upsolve.problem.Evidence;
import dev.upsolve.problem.FalseWitnessException;
import dev.upsolve.problem.Witness;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The witness is the turns won; the check adds up both players' scores. */
final class TurnEvidence implements Evidence<Game, Wins> {
  private final int increment;

  /** Turn 1 scores 1, and each later turn {@code increment} more than the one before. */
  TurnEvidence(int increment) {
    this.increment = increment;
  }

  @Override
  public Optional<Witness> witness(Wins wins) {
    return wins.isPossible()
        ? Optional.of(
            Witness.of(
                new Witness.Scalar("turns", wins.turns()), new Witness.Rows("wins", wins.ranges())))
        : Optional.empty();
  }

  @Override
  public void check(Game game, String answer, Witness witness) {
    long turns = witness.scalar("turns");
    FalseWitnessException.unless(
        turns >= 0 && turns <= Integer.MAX_VALUE, "the number of turns is out of range");
    long won = 0;
    long score = 0;
    long previous = 0;
    for (int[] range : witness.rows("wins")) {
      FalseWitnessException.unless(
          range.length == 2 && previous < range[0] && range[0] <= range[1] && range[1] <= turns,
          "the ranges are not ascending turns of the game");
      won += range[1] - range[0] + 1L;
      score += points(range[0], range[1]);
      previous = range[1];
    }
    FalseWitnessException.unless(score == game.x, "the first player does not score x");
    FalseWitnessException.unless(
        points(1, turns) - score == game.y, "the second player does not score y");
    FalseWitnessException.unless(
        answer.equals(Long.toString(won)), "the number of turns won is not the answer");
  }

  /** An arithmetic series. With turns below 2^31 it stays below 2^63. */
  private long points(long first, long last) {
    long count = last - first + 1;
    return count + count * (first + last - 2) / 2 * increment;
  }

  @Override
  public String describe(Witness witness, Words words) {
    int[][] won = witness.rows("wins");
    long count = Arrays.stream(won).mapToLong(range -> range[1] - range[0] + 1L).sum();
    long turns = witness.scalar("turns");
    return turns == 0
        ? words.say("witness.none")
        : words.say("witness.wins", turns, count, spell(won, words));
  }

  /** Returns ranges of turns as a list, in which neighbouring ranges are one. */
  static String spell(int[][] ranges, Words words) {
    List<String> parts = new ArrayList<>();
    for (int first = 0, last = 0; first < ranges.length; first = ++last) {
      while (last + 1 < ranges.length && ranges[last + 1][0] == ranges[last][1] + 1) {
        last++;
      }
      parts.add(words.range(ranges[first][0], ranges[last][1]));
    }
    return String.join(", ", parts);
  }
}
