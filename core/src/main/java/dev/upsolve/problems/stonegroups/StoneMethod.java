package dev.upsolve.problems.stonegroups;

import dev.upsolve.problem.Effort;
import dev.upsolve.problem.Method;
import dev.upsolve.problem.Solver;

/** The methods of Stone Groups. */
public enum StoneMethod implements Method<Piles, Levelling> {
  GCD,
  BFS,
  SORTED_BFS;

  // A table entry, and its share of the queue.
  private static final double BYTES_A_STATE = 6.4;

  @Override
  public String id() {
    return switch (this) {
      case GCD -> "gcd";
      case BFS -> "bfs";
      case SORTED_BFS -> "sorted-bfs";
    };
  }

  @Override
  public Solver<Piles, Levelling> solver() {
    return switch (this) {
      case GCD -> new GcdSolver();
      case BFS -> new BfsSolver();
      case SORTED_BFS -> new SortedBfsSolver();
    };
  }

  @Override
  public Effort effort(Piles piles) {
    double square = (double) piles.sum() * piles.sum();
    double states =
        switch (this) {
          case GCD -> 0;
          case BFS -> square;
          case SORTED_BFS -> piles.sum() % 3 == 0 ? square / 6 : 0;
        };
    return new Effort(1.5 * states, BYTES_A_STATE * states);
  }
}
