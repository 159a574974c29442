package dev.upsolve.problems.whitelines;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Phrases;
import dev.upsolve.explanation.Step;
import dev.upsolve.technique.DifferenceArray;
import dev.upsolve.technique.DifferenceGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Watches one method count the lines freed from each corner, and tells what it did. */
final class CountingSteps {
  private static final int MOST_SWEEP_ROWS = 20;

  private final Grid grid;
  private final List<Corners> rectangles;
  private final HeatMap heat;
  private final List<Step> steps = new ArrayList<>();

  CountingSteps(Grid grid, List<Corners> rectangles) {
    this.grid = grid;
    this.rectangles = rectangles;
    heat = new HeatMap(grid.corners());
  }

  /** Returns the clearest example: the largest rectangle that does not cover every corner. */
  static Corners example(Grid grid, List<Corners> rectangles) {
    int all = grid.corners() * grid.corners();
    return Collections.max(
        rectangles,
        Comparator.comparingInt(box -> (box.bottom - box.top) * (box.right - box.left) % all));
  }

  List<Step> steps() {
    return steps;
  }

  Placement watch(LinesMethod method) {
    Placement best =
        switch (method) {
          case SWEEP -> sweep();
          case DIFFERENCE_ARRAY -> new DifferenceArraySolver(this::marked).solve(grid);
          case BRUTE_FORCE -> bruteForce();
        };
    String heading =
        method == LinesMethod.DIFFERENCE_ARRAY ? "The prefix sums" : "The count at each corner";
    steps.add(new Step(heading, heat.blocks(best, best.lines() - grid.whiteLines())));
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
    List<Block> table =
        Excerpt.table(
            List.of("corner row", "rectangles opened", "closed", "deepest", "at column"),
            grid.corners(),
            MOST_SWEEP_ROWS,
            "row",
            top ->
                Phrases.row(
                    top + 1,
                    rectangles.stream().filter(box -> box.top == top).count(),
                    rectangles.stream().filter(box -> box.bottom == top).count(),
                    deepest[top],
                    deepestAt[top] + 1));
    steps.add(new Step("The sweep", table));
    return best;
  }

  private Placement bruteForce() {
    long positions = (long) grid.corners() * grid.corners();
    steps.add(
        Step.of(
            "Every position",
            Block.text(
                "%s, with %d lines to look at in each, make %s.",
                Phrases.count(positions, "position"),
                2 * grid.k,
                Phrases.count(positions * 2 * grid.k, "check"))));
    return new BruteForceSolver(this::recordRow).solve(grid);
  }

  private void recordRow(int top, int[] freed) {
    heat.record(top, left -> freed[left]);
  }

  private void marked(DifferenceGrid marks) {
    marks.forEachRow(this::recordRow);
    String heading = "The four corner updates";
    if (rectangles.isEmpty()) {
      steps.add(Step.of(heading, new Block.Text("No line can be freed, so nothing is marked.")));
      return;
    }
    Corners example = example(grid, rectangles);
    Block updates =
        Block.text(
            "Do the same down the columns, and a rectangle costs four updates. For %s they are +1"
                + " at (%d, %d), −1 at (%d, %d), −1 at (%d, %d) and +1 at (%d, %d).",
            LinesExplainer.nameOf(grid, example.line),
            example.top + 1,
            example.left + 1,
            example.top + 1,
            example.right + 1,
            example.bottom + 1,
            example.left + 1,
            example.bottom + 1,
            example.right + 1);
    steps.add(oneRow(example));
    steps.add(
        Step.of(
            heading,
            updates,
            grid.corners() <= GridPictures.LARGEST_SIDE
                ? new Block.Picture(
                    "The updates of all lines together. A corner's count is the sum of these at,"
                        + " above and left of it.",
                    GridPictures.square(
                        grid.corners() + 1,
                        (row, column) -> GridPictures.signed(marks.mark(row, column))))
                : new Block.LeftOut(
                    "the table of all " + Phrases.count(4L * rectangles.size(), "update") + ".")));
  }

  private Step oneRow(Corners example) {
    DifferenceArray row = new DifferenceArray(grid.corners() + 1);
    row.add(example.left, example.right, 1);
    long[] marks = row.marks();
    long[] totals = row.totals();
    int[] columns =
        IntStream.range(0, marks.length)
            .filter(
                c ->
                    grid.corners() <= GridPictures.LARGEST_SIDE
                        || Math.abs(c - example.left) <= 1
                        || Math.abs(c - example.right) <= 1)
            .toArray();
    List<Figure.Cell> sums =
        Arrays.stream(columns)
            .mapToObj(
                c ->
                    new Figure.Cell(
                        "" + totals[c],
                        totals[c] > 0 ? Figure.Tone.SECOND : Figure.Tone.HEAT_0,
                        false))
            .toList();
    return Step.of(
        "The difference trick, on one row",
        new Block.Picture(
            "To count one more in columns %s, mark +1 at the first and −1 just past the last. Running sums do the rest."
                .formatted(Phrases.range(example.left + 1L, example.right)),
            new Figure.Grid(
                GridPictures.headings(columns),
                List.of(
                    new Figure.Row(
                        "marks",
                        Arrays.stream(columns)
                            .mapToObj(c -> GridPictures.signed(marks[c]))
                            .toList(),
                        ""),
                    new Figure.Row("sums", sums, "")))));
  }
}
