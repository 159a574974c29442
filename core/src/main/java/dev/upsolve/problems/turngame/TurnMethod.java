package dev.upsolve.problems.turngame;

import dev.upsolve.problem.Effort;
import dev.upsolve.problem.Method;
import dev.upsolve.problem.Solver;

/** The methods of both turn games. */
public enum TurnMethod implements Method<Game, Wins> {
  FORMULA,
  SCAN;

  @Override
  public String id() {
    return this == FORMULA ? "formula" : "scan";
  }

  @Override
  public Solver<Game, Wins> solver() {
    return switch (this) {
      case FORMULA -> new FormulaSolver();
      case SCAN -> new ScanSolver();
    };
  }

  /** Even the scan takes at most 2 * 10^9 steps. */
  @Override
  public Effort effort(Game game) {
    return Effort.SLIGHT;
  }
}
