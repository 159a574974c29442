package dev.upsolve.problems.turngame;

import dev.upsolve.problem.Solver;
import org.jspecify.annotations.Nullable;

/** The first player wins fewest when the second takes as many cheap turns as y can pay for. */
public final class FormulaSolver implements Solver<Game, Wins> {
  /** Watches the formula. */
  interface Listener {
    void computed(long mostLosses, long wins);
  }

  private final @Nullable Listener listener;

  /** Creates the solver. */
  public FormulaSolver() {
    this(null);
  }

  FormulaSolver(@Nullable Listener listener) {
    this.listener = listener;
  }

  @Override
  public Wins solve(Game game) {
    if (!game.hasWholeTurns()) {
      return Wins.IMPOSSIBLE;
    }
    long turns = game.turns();
    long mostLosses = game.rules.turnsWithin(game.y);
    long wins = turns - mostLosses;
    if (!game.rules.parityAllows(wins, game.x)) {
      wins++;
    }
    if (listener != null) {
      listener.computed(mostLosses, wins);
    }
    return wins <= turns && game.isReachedBy(wins, turns) ? Wins.of(game, wins) : Wins.IMPOSSIBLE;
  }
}
