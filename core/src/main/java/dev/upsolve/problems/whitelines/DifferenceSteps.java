package dev.upsolve.problems.whitelines;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Steps;
import dev.upsolve.explanation.Words;
import dev.upsolve.technique.DifferenceArray;
import dev.upsolve.technique.DifferenceGrid;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/** Shows the difference trick on a range of one line's corners, and then on its whole rectangle. */
record DifferenceSteps(GridPictures pictures, Steps steps) {
  private static final int MOST_SHOWN = 12;
  private static final int MADE_UP_CELLS = 5;

  /** A range of one cell would hide the point, so one is made up if the input has no longer one. */
  void addOneDimension(List<Corners> rectangles) {
    steps.start("line").say("line.why");
    Optional<Corners> longest =
        rectangles.stream()
            .max(Comparator.comparingInt(DifferenceSteps::longerSide))
            .filter(box -> longerSide(box) > 1);
    if (longest.isEmpty()) {
      steps.draw(
          range(MADE_UP_CELLS, 1, MADE_UP_CELLS - 1),
          "line.made",
          steps.words().range(2, MADE_UP_CELLS - 1));
      return;
    }
    Corners box = longest.get();
    boolean isWide = box.right - box.left == longerSide(box);
    int from = isWide ? box.left : box.top;
    int to = isWide ? box.right : box.bottom;
    steps.draw(
        range(pictures.grid().corners(), from, to),
        isWide ? "line.columns" : "line.rows",
        steps.words().range(from + 1L, to),
        pictures.name(box.line));
  }

  /** Returns every index if they are few, and otherwise the ends and those near the two marks. */
  private static int[] around(int count, int from, int to) {
    return GridPictures.excerpt(count, count <= MOST_SHOWN ? count : 0, from, to);
  }

  private static int longerSide(Corners box) {
    return Math.max(box.right - box.left, box.bottom - box.top);
  }

  private Figure range(int cells, int from, int to) {
    DifferenceArray array = new DifferenceArray(cells + 1);
    array.add(from, to, 1);
    long[] marks = array.marks();
    long[] sums = array.totals();
    int[] shown = around(cells + 1, from, to);
    List<String> names = steps.words().lines("line.names");
    return new Figure.Grid(
        GridPictures.headings(shown),
        List.of(
            new Figure.Row(
                names.get(0), GridPictures.cells(shown, at -> GridPictures.signed(marks[at])), ""),
            new Figure.Row(
                names.get(1), GridPictures.cells(shown, at -> GridPictures.count(sums[at])), "")));
  }

  void addTwoDimensions(Corners box, DifferenceGrid all) {
    int side = pictures.grid().corners() + 1;
    int[] rows = around(side, box.top, box.bottom);
    int[] columns = around(side, box.left, box.right);
    Words words = steps.words();
    // Each sum spreads the marks one way, until the opposite mark cancels them.
    IntUnaryOperator rowMark = row -> row == box.top ? 1 : row == box.bottom ? -1 : 0;
    IntUnaryOperator columnMark = column -> column == box.left ? 1 : column == box.right ? -1 : 0;
    steps.add(
        new Block.Sequence(
            List.of(
                new Block.Picture(
                    words.say("plane.marks", pictures.name(box.line)),
                    GridPictures.table(
                        rows,
                        columns,
                        (row, column) ->
                            GridPictures.signed(
                                (long) rowMark.applyAsInt(row) * columnMark.applyAsInt(column)))),
                new Block.Picture(
                    words.say("plane.across"),
                    GridPictures.table(
                        rows,
                        columns,
                        (row, column) ->
                            GridPictures.signed(
                                box.holds(box.top, column) ? rowMark.applyAsInt(row) : 0))),
                new Block.Picture(
                    words.say("plane.down"),
                    GridPictures.table(
                        rows,
                        columns,
                        (row, column) -> GridPictures.count(box.holds(row, column) ? 1 : 0))))));
    if (side <= GridPictures.LARGEST_SIDE) {
      steps.draw(
          GridPictures.square(side, (row, column) -> GridPictures.signed(all.mark(row, column))),
          "plane.all");
    } else {
      steps.leaveOut("plane.left");
    }
  }
}
