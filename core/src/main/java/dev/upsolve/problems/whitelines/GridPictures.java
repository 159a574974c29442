package dev.upsolve.problems.whitelines;

import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The figures of White Lines, and the names of a grid's lines. */
record GridPictures(Grid grid, Words words) {
  /** The largest side that is drawn whole. */
  static final int LARGEST_SIDE = 20;

  /** Stands among the indices of rows or columns where some are left out. */
  static final int GAP = -1;

  private static final Figure.Cell DOTS = new Figure.Cell("…", Figure.Tone.NONE, false);

  /** Makes the cell at a row and a column, numbered from 0. */
  interface Painter {
    Figure.Cell paint(int row, int column);
  }

  /** Returns about so many of the indices below a count, with the kept ones among them. */
  static int[] excerpt(int count, int most, long... kept) {
    return Excerpt.of(count, most, kept).stream()
        .flatMapToInt(
            item -> IntStream.of(GAP, (int) item.index()).skip(item.skipped() > 0 ? 0 : 1))
        .toArray();
  }

  /** Returns a figure of the given rows and columns, headed by their numbers. */
  static Figure.Grid table(int[] rows, int[] columns, Painter painter) {
    return new Figure.Grid(
        headings(columns),
        Arrays.stream(rows)
            .mapToObj(
                row ->
                    new Figure.Row(
                        heading(row),
                        cells(columns, column -> row == GAP ? DOTS : painter.paint(row, column)),
                        ""))
            .toList());
  }

  static Figure.Grid square(int side, Painter painter) {
    return table(excerpt(side, side), excerpt(side, side), painter);
  }

  static List<Figure.Cell> cells(int[] indices, IntFunction<Figure.Cell> cell) {
    return Arrays.stream(indices)
        .mapToObj(index -> index == GAP ? DOTS : cell.apply(index))
        .toList();
  }

  static List<String> headings(int[] indices) {
    return Arrays.stream(indices).mapToObj(GridPictures::heading).toList();
  }

  private static String heading(int index) {
    return index == GAP ? DOTS.label() : Integer.toString(index + 1);
  }

  static Figure.Cell count(long count) {
    return new Figure.Cell(
        Long.toString(count), count > 0 ? Figure.Tone.SECOND : Figure.Tone.HEAT_0, false);
  }

  /** Returns a cell that shows a mark of a difference array. */
  static Figure.Cell signed(long mark) {
    if (mark == 0) {
      return new Figure.Cell("·", Figure.Tone.HEAT_0, false);
    }
    return mark > 0
        ? new Figure.Cell("+" + mark, Figure.Tone.SECOND, false)
        : new Figure.Cell("−" + -mark, Figure.Tone.FIRST, false);
  }

  String name(int line) {
    return words.say(line < grid.n ? "row" : "column", line % grid.n + 1);
  }

  /** Returns both ends even when they are one cell, since a lone number would read as a length. */
  String span(int line) {
    return words.say("range", heading(grid.firstBlack[line]), heading(grid.lastBlack[line]));
  }

  Figure.Grid plain() {
    return square(grid.n, this::cell);
  }

  /** The grid, with each row's span to its right and each column's below. */
  Figure spans() {
    List<String> ends = words.lines("spans.ends");
    return annotated(
        plain(),
        row -> grid.isWhite(row) ? words.say("white") : span(row),
        List.of(
            belowColumns(
                ends.get(0), line -> grid.isWhite(line) ? "" : heading(grid.firstBlack[line])),
            belowColumns(
                ends.get(1), line -> grid.isWhite(line) ? "" : heading(grid.lastBlack[line]))));
  }

  /** The grid with the square on it, and what has become of each line. */
  Figure placed(int top, int left) {
    Figure.Grid cells =
        square(
            grid.n,
            (row, column) -> {
              boolean inside =
                  row >= top && row < top + grid.k && column >= left && column < left + grid.k;
              Figure.Cell cell = cell(row, column);
              return inside ? new Figure.Cell(cell.label(), Figure.Tone.SECOND, true) : cell;
            });
    IntFunction<String> fate =
        line -> grid.isWhite(line) ? "=" : LinesEvidence.frees(grid, line, top, left) ? "+" : "";
    return annotated(cells, fate, List.of(belowColumns("", fate)));
  }

  private static Figure annotated(
      Figure.Grid cells, IntFunction<String> note, List<Figure.Row> below) {
    List<Figure.Row> rows = new ArrayList<>();
    cells
        .rows()
        .forEach(
            row -> rows.add(new Figure.Row(row.heading(), row.cells(), note.apply(rows.size()))));
    rows.addAll(below);
    return new Figure.Grid(cells.columns(), rows);
  }

  private Figure.Row belowColumns(String heading, IntFunction<String> label) {
    return new Figure.Row(
        heading,
        IntStream.range(grid.n, 2 * grid.n)
            .mapToObj(line -> new Figure.Cell(label.apply(line), Figure.Tone.NONE, false))
            .toList(),
        "");
  }

  private Figure.Cell cell(int row, int column) {
    boolean black = (grid.cells[row][column / 64] >>> column & 1) != 0;
    return new Figure.Cell(black ? "B" : "·", black ? Figure.Tone.DARK : Figure.Tone.PLAIN, false);
  }
}
