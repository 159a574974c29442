package dev.upsolve.problems.whitelines;

import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Steps;
import dev.upsolve.problem.Method;
import dev.upsolve.technique.DifferenceGrid;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Watches one method count the lines freed from each corner, and tells what it did. */
final class CountingSteps {
  private static final int MOST_SWEEP_ROWS = 20;

  private final GridPictures pictures;
  private final Grid grid;
  private final List<Corners> rectangles;
  private final Steps steps;

  // Known in advance, so that an excerpt can be taken around it while the method runs.
  private final Placement expected;
  private final HeatMap heat;

  CountingSteps(GridPictures pictures, List<Corners> rectangles, Steps steps) {
    this.pictures = pictures;
    this.rectangles = rectangles;
    this.steps = steps;
    grid = pictures.grid();
    expected = new SweepSolver().solve(grid);
    heat = new HeatMap(grid.corners(), expected);
  }

  /** Returns the clearest example: the largest rectangle that does not cover every corner. */
  static Corners example(Grid grid, List<Corners> rectangles) {
    int all = grid.corners() * grid.corners();
    return Collections.max(
        rectangles,
        Comparator.comparingInt(box -> (box.bottom - box.top) * (box.right - box.left) % all));
  }

  Placement watch(Method<Grid, Placement> method) {
    Placement best =
        method == LinesMethod.SWEEP
            ? sweep()
            : method == LinesMethod.BRUTE_FORCE
                ? bruteForce()
                : new DifferenceArraySolver(this::marked).solve(grid);
    heat.addTo(steps.start("counts"), best.lines() - grid.whiteLines());
    return best;
  }

  private Placement sweep() {
    long[] deepest = new long[grid.corners()];
    int[] deepestAt = new int[grid.corners()];
    SweepSolver.Listener listener =
        (top, depths) -> {
          deepest[top] = depths.max();
          deepestAt[top] = depths.indexOfMax();
          heat.record(top, depths::valueAt);
        };
    Placement best = new SweepSolver(listener).solve(grid);
    steps
        .start("sweep")
        .say("sweep.how", best.row())
        .table(
            "sweep.header",
            Excerpt.of(grid.corners(), MOST_SWEEP_ROWS, best.row() - 1L),
            top ->
                Steps.row(
                    top + 1,
                    rectangles.stream().filter(box -> box.top == top).count(),
                    rectangles.stream().filter(box -> box.bottom == top).count(),
                    deepest[(int) top],
                    deepestAt[(int) top] + 1));
    return best;
  }

  private Placement bruteForce() {
    long positions = (long) grid.corners() * grid.corners();
    steps.start("every").say("every.how", grid.corners(), 2 * grid.k, positions * 2 * grid.k);
    return new BruteForceSolver(this::recordRow).solve(grid);
  }

  private void recordRow(int top, int[] freed) {
    heat.record(top, left -> freed[left]);
  }

  private void marked(DifferenceGrid marks) {
    marks.forEachRow(this::recordRow);
    DifferenceSteps trick = new DifferenceSteps(pictures, steps);
    trick.addOneDimension(rectangles);
    steps.start("plane").say("plane.why");
    if (!rectangles.isEmpty()) {
      trick.addTwoDimensions(example(grid, rectangles), marks);
    }
  }
}
