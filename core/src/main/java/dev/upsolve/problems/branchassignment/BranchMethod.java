package dev.upsolve.problems.branchassignment;

import dev.upsolve.problem.Effort;
import dev.upsolve.problem.Method;
import dev.upsolve.problem.Solver;

/** The methods of Branch Assignment. Their costs are beyond that of the two Dijkstra runs. */
public enum BranchMethod implements Method<Network, Assignment> {
  LAGRANGIAN,
  DIVIDE_AND_CONQUER,
  HARMONIC_DP,
  CUBIC_DP;

  @Override
  public String id() {
    return switch (this) {
      case LAGRANGIAN -> "lagrangian";
      case DIVIDE_AND_CONQUER -> "divide-and-conquer";
      case HARMONIC_DP -> "harmonic-dp";
      case CUBIC_DP -> "cubic-dp";
    };
  }

  @Override
  public Solver<Network, Assignment> solver() {
    return cutter();
  }

  /** Returns the solver as the explainer needs it. */
  BranchSolver cutter() {
    return switch (this) {
      case LAGRANGIAN -> new LagrangianSolver();
      case DIVIDE_AND_CONQUER -> new DivideAndConquerSolver();
      case HARMONIC_DP -> new HarmonicDpSolver();
      case CUBIC_DP -> new CubicDpSolver();
    };
  }

  @Override
  public Effort effort(Network network) {
    // The first and last rows of the table take linear time.
    double rows = Math.max(0, network.groups - 2);
    double width = network.branches - network.groups + 1.0;
    double bytes = rows * width * Integer.BYTES;
    return switch (this) {
      case LAGRANGIAN -> Effort.SLIGHT;
      case DIVIDE_AND_CONQUER -> new Effort(rows * width * Math.log(width) / Math.log(2), bytes);
      case HARMONIC_DP -> new Effort(width * (width / 2 * Math.log(rows + 1) + rows), bytes);
      case CUBIC_DP -> new Effort(rows * width * width / 2, bytes);
    };
  }

  @Override
  public boolean meetsTimeLimit() {
    return this != CUBIC_DP;
  }
}
