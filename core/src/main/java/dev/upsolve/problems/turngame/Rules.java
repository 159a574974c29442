package dev.upsolve.problems.turngame;

import dev.upsolve.input.Limit;
import dev.upsolve.input.Tokenizer;
import dev.upsolve.problem.Format;
import java.io.IOException;

/**
 * How a game is scored. It reads {@code x y} as a game under that scoring.
 *
 * <p>Scores sum to at most 2 * 10^18, so there are at most 2 * 10^9 turns and no product overflows.
 */
abstract class Rules implements Format<Game> {
  static final Limit X = score("x");
  static final Limit Y = score("y");

  private static Limit score(String name) {
    return new Limit(name, 0, 1_000_000_000_000L, 0, 1_000_000_000_000_000_000L);
  }

  /** Returns what turns 1 to {@code turns} score together. */
  abstract long total(long turns);

  /** Returns the most turns whose total is at most {@code points}. */
  abstract long turnsWithin(long points);

  /** Whether parity lets {@code wins} turns score {@code points}. */
  abstract boolean parityAllows(long wins, long points);

  /** Returns the sum of the numbers of {@code wins} turns that score {@code points}. */
  abstract long turnSum(long wins, long points);

  /** Returns what the last {@code wins} of {@code turns} turns score: the most that so many can. */
  final long most(long wins, long turns) {
    return total(turns) - total(turns - wins);
  }

  final Game game(long x, long y) {
    return new Game(this, X.require(x), Y.require(y));
  }

  @Override
  public final Game read(Tokenizer in) throws IOException {
    Game game = new Game(this, in.nextLong(X), in.nextLong(Y));
    in.endLine();
    return game;
  }
}
