package dev.upsolve.problems.whitelines;

import dev.upsolve.problem.Effort;
import dev.upsolve.problem.Method;
import dev.upsolve.problem.Solver;

/** The methods of White Lines. */
public enum LinesMethod implements Method<Grid, Placement> {
  SWEEP,
  DIFFERENCE_ARRAY,
  BRUTE_FORCE;

  @Override
  public String id() {
    return switch (this) {
      case SWEEP -> "sweep";
      case DIFFERENCE_ARRAY -> "difference-array";
      case BRUTE_FORCE -> "brute-force";
    };
  }

  @Override
  public Solver<Grid, Placement> solver() {
    return switch (this) {
      case SWEEP -> new SweepSolver();
      case DIFFERENCE_ARRAY -> new DifferenceArraySolver();
      case BRUTE_FORCE -> new BruteForceSolver();
    };
  }

  @Override
  public Effort effort(Grid grid) {
    double positions = (double) grid.corners() * grid.corners();
    return switch (this) {
      case SWEEP -> Effort.SLIGHT;
      case DIFFERENCE_ARRAY -> new Effort(positions, positions * Integer.BYTES);
      case BRUTE_FORCE -> new Effort(positions * 2 * grid.k, 0);
    };
  }

  @Override
  public boolean meetsTimeLimit() {
    return this != BRUTE_FORCE;
  }
}
