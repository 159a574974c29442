package dev.upsolve.problems.whitelines;

import dev.upsolve.problem.Solver;
import dev.upsolve.technique.DifferenceGrid;
import org.jspecify.annotations.Nullable;

/** Puts the square everywhere, and looks at the k rows and k columns that it crosses. */
public final class BruteForceSolver implements Solver<Grid, Placement> {
  private final DifferenceGrid.@Nullable RowVisitor listener;

  /** Creates the solver. */
  public BruteForceSolver() {
    this(null);
  }

  /** The listener gets the lines freed from each row of corners. */
  BruteForceSolver(DifferenceGrid.@Nullable RowVisitor listener) {
    this.listener = listener;
  }

  @Override
  public Placement solve(Grid grid) {
    BestCorner best = new BestCorner();
    int[] freed = new int[grid.corners()];
    for (int top = 0; top < freed.length; top++) {
      for (int left = 0; left < freed.length; left++) {
        freed[left] = covered(grid, top, left) + covered(grid, grid.n + left, top);
      }
      if (listener != null) {
        listener.visit(top, freed);
      }
      best.visit(top, freed);
    }
    return best.placement(grid.whiteLines());
  }

  /**
   * Counts the k lines from {@code firstLine} whose black cells lie in k cells from {@code from}.
   */
  private static int covered(Grid grid, int firstLine, int from) {
    int lastCell = from + grid.k - 1;
    int spilling = 0;
    for (int line = firstLine; line < firstLine + grid.k; line++) {
      // A sign bit, not a branch, which random grids would mispredict. NO_BLACK sets it too.
      spilling += ((grid.firstBlack[line] - from) | (lastCell - grid.lastBlack[line])) >>> 31;
    }
    return grid.k - spilling;
  }
}
