package dev.upsolve.problems.turngame;

import dev.upsolve.problem.Solver;

/** Tries every number of wins, from none up, until its range of scores holds x. */
public final class ScanSolver implements Solver<Game, Wins> {
  @Override
  public Wins solve(Game game) {
    if (game.hasWholeTurns()) {
      long turns = game.turns();
      for (long wins = 0; wins <= turns; wins++) {
        if (game.isReachedBy(wins, turns)) {
          return Wins.of(game, wins);
        }
      }
    }
    return Wins.IMPOSSIBLE;
  }
}
