package dev.upsolve.problems.whitelines;

import dev.upsolve.problem.Solver;
import dev.upsolve.technique.DifferenceGrid;
import org.jspecify.annotations.Nullable;

/** Marks each rectangle's four corners, then recovers every depth with prefix sums. */
public final class DifferenceArraySolver implements Solver<Grid, Placement> {
  /** Watches the marking. */
  interface Listener {
    void marked(DifferenceGrid marks);
  }

  private final @Nullable Listener listener;

  /** Creates the solver. */
  public DifferenceArraySolver() {
    this(null);
  }

  DifferenceArraySolver(@Nullable Listener listener) {
    this.listener = listener;
  }

  @Override
  public Placement solve(Grid grid) {
    DifferenceGrid marks = new DifferenceGrid(grid.corners(), grid.corners());
    for (Corners rectangle : Corners.of(grid)) {
      marks.add(rectangle.top, rectangle.left, rectangle.bottom, rectangle.right, 1);
    }
    if (listener != null) {
      listener.marked(marks);
    }
    BestCorner best = new BestCorner();
    marks.forEachRow(best);
    return best.placement(grid.whiteLines());
  }
}
