package dev.upsolve.problems.whitelines;

import dev.upsolve.explanation.Figure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The figures of White Lines. */
final class GridPictures {
  /** The largest side that is drawn whole. */
  static final int LARGEST_SIDE = 20;

  private GridPictures() {}

  /** Makes the cell at a row and a column, numbered from 0. */
  interface Painter {
    Figure.Cell paint(int row, int column);
  }

  /** Returns a square figure of the given rows and columns, headed by their numbers. */
  static Figure.Grid square(int[] indices, Painter painter, IntFunction<String> note) {
    List<Figure.Row> rows = new ArrayList<>();
    for (int row : indices) {
      List<Figure.Cell> cells =
          Arrays.stream(indices).mapToObj(c -> painter.paint(row, c)).toList();
      rows.add(new Figure.Row(Integer.toString(row + 1), cells, note.apply(row)));
    }
    return new Figure.Grid(headings(indices), rows);
  }

  static Figure.Grid square(int side, Painter painter) {
    return square(upTo(side), painter, row -> "");
  }

  static int[] upTo(int side) {
    return IntStream.range(0, side).toArray();
  }

  static List<String> headings(int[] indices) {
    return Arrays.stream(indices).mapToObj(index -> Integer.toString(index + 1)).toList();
  }

  static Figure.Cell blank(String label) {
    return new Figure.Cell(label, Figure.Tone.HEAT_0, false);
  }

  /** Returns a cell that shows a mark of a difference array. */
  static Figure.Cell signed(long mark) {
    if (mark == 0) {
      return blank("·");
    }
    return mark > 0
        ? new Figure.Cell("+" + mark, Figure.Tone.SECOND, false)
        : new Figure.Cell("−" + -mark, Figure.Tone.FIRST, false);
  }

  /** Returns both ends even when they are one cell, since a lone number would read as a length. */
  static String span(Grid grid, int line) {
    return (grid.firstBlack[line] + 1) + " to " + (grid.lastBlack[line] + 1);
  }

  /** The grid, with each row's span to its right and each column's below. */
  static Figure spans(Grid grid) {
    Figure.Grid cells =
        square(
            upTo(grid.n),
            (row, column) -> cell(grid, row, column),
            row -> grid.isWhite(row) ? "white" : span(grid, row));
    List<Figure.Row> rows = new ArrayList<>(cells.rows());
    rows.add(
        belowColumns(
            grid, "from", line -> grid.isWhite(line) ? "" : "" + (grid.firstBlack[line] + 1)));
    rows.add(
        belowColumns(
            grid, "to", line -> grid.isWhite(line) ? "" : "" + (grid.lastBlack[line] + 1)));
    return new Figure.Grid(cells.columns(), rows);
  }

  /** The grid with the square on it, and what has become of each line. */
  static Figure placed(Grid grid, int top, int left) {
    Figure.Grid cells =
        square(
            upTo(grid.n),
            (row, column) -> {
              boolean inside =
                  row >= top && row < top + grid.k && column >= left && column < left + grid.k;
              Figure.Cell cell = cell(grid, row, column);
              return inside ? new Figure.Cell(cell.label(), Figure.Tone.SECOND, true) : cell;
            },
            row ->
                grid.isWhite(row)
                    ? "white"
                    : LinesEvidence.frees(grid, row, top, left) ? "freed" : "");
    List<Figure.Row> rows = new ArrayList<>(cells.rows());
    rows.add(
        belowColumns(
            grid,
            "",
            line ->
                grid.isWhite(line) ? "w" : LinesEvidence.frees(grid, line, top, left) ? "f" : ""));
    return new Figure.Grid(cells.columns(), rows);
  }

  private static Figure.Row belowColumns(Grid grid, String heading, IntFunction<String> label) {
    return new Figure.Row(
        heading,
        IntStream.range(grid.n, 2 * grid.n)
            .mapToObj(line -> new Figure.Cell(label.apply(line), Figure.Tone.NONE, false))
            .toList(),
        "");
  }

  private static Figure.Cell cell(Grid grid, int row, int column) {
    boolean black = (grid.cells[row][column / 64] >>> column & 1) != 0;
    return new Figure.Cell(black ? "B" : "·", black ? Figure.Tone.DARK : Figure.Tone.PLAIN, false);
  }
}
