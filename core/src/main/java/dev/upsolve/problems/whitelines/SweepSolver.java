package dev.upsolve.problems.whitelines;

import dev.upsolve.problem.Solver;
import dev.upsolve.technique.RangeAddMaxTree;
import org.jspecify.annotations.Nullable;

/** Sweeps down the rows of corners, keeping the depth of the rectangles in a range-add tree. */
public final class SweepSolver implements Solver<Grid, Placement> {
  /** Watches the sweep. */
  interface Listener {
    /** Takes the tree as it stands for one row of corners. */
    void swept(int top, RangeAddMaxTree depths);
  }

  private final @Nullable Listener listener;

  /** Creates the solver. */
  public SweepSolver() {
    this(null);
  }

  SweepSolver(@Nullable Listener listener) {
    this.listener = listener;
  }

  @Override
  public Placement solve(Grid grid) {
    Event[] eventsAt = new Event[grid.corners() + 1];
    for (Corners rectangle : Corners.of(grid)) {
      eventsAt[rectangle.top] = new Event(rectangle, 1, eventsAt[rectangle.top]);
      eventsAt[rectangle.bottom] = new Event(rectangle, -1, eventsAt[rectangle.bottom]);
    }
    RangeAddMaxTree depths = new RangeAddMaxTree(grid.corners());
    int white = grid.whiteLines();
    Placement best = new Placement(white, 0, 0);
    for (int top = 0; top < grid.corners(); top++) {
      for (Event event = eventsAt[top]; event != null; event = event.next) {
        depths.add(event.rectangle.left, event.rectangle.right, event.change);
      }
      if (listener != null) {
        listener.swept(top, depths);
      }
      if (white + depths.max() > best.lines()) {
        best = new Placement(white + (int) depths.max(), top, depths.indexOfMax());
      }
    }
    return best;
  }

  /** A rectangle opens or closes. The events of one row are linked, which saves a sort. */
  private static final class Event {
    final Corners rectangle;
    final int change;
    final @Nullable Event next;

    Event(Corners rectangle, int change, @Nullable Event next) {
      this.rectangle = rectangle;
      this.change = change;
      this.next = next;
    }
  }
}
