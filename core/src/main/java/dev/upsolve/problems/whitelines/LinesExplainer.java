package dev.upsolve.problems.whitelines;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Phrases;
import dev.upsolve.explanation.Step;
import dev.upsolve.problem.Explainer;
import dev.upsolve.problem.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Explains White Lines: the spans, the rectangles, the method's count and the best square. */
final class LinesExplainer implements Explainer<Grid, Placement> {
  private static final int MOST_LINES_LISTED = 12;

  @Override
  public List<String> idea(Method<Grid, Placement> method) {
    return List.of(
        "A row or column turns white only if the square covers all its black cells. So only its"
            + " span matters: its first and its last black cell. A line that is white already"
            + " always counts.",
        "Name each position of the square by its top-left cell, its corner. The corners that free"
            + " one line form a rectangle, and the best corner is the one inside the most"
            + " rectangles.",
        switch ((LinesMethod) method) {
          case SWEEP ->
              "Go down the rows of corners. A tree keeps how many rectangles cover each column: add"
                  + " 1 to a range where a rectangle opens, and subtract 1 where it closes. The"
                  + " tree's root always knows the deepest column.";
          case DIFFERENCE_ARRAY ->
              "Filling in each rectangle would be slow. Mark only its four corners instead, with +1"
                  + " and −1, and let one pass of prefix sums fill in all rectangles at once.";
          case BRUTE_FORCE ->
              "This method skips the rectangles. It puts the square at every corner, and looks at"
                  + " the k rows and k columns that it crosses.";
        });
  }

  @Override
  public Working<Placement> work(Grid grid, Method<Grid, Placement> method, int frames) {
    List<Corners> rectangles = Corners.of(grid);
    CountingSteps counting = new CountingSteps(grid, rectangles);
    Placement best = counting.watch((LinesMethod) method);
    List<Step> steps = new ArrayList<>(List.of(spans(grid, rectangles.size())));
    if (!rectangles.isEmpty()) {
      steps.add(rectangles(grid, rectangles));
    }
    steps.addAll(counting.steps());
    steps.add(bestSquare(grid, best));
    int white = grid.whiteLines();
    String conclusion =
        "Lines that were white already: %d. Lines that the square frees: %d."
            .formatted(white, best.lines() - white);
    return new Working<>(steps, best, conclusion);
  }

  private static Step spans(Grid grid, int freeable) {
    int white = grid.whiteLines();
    return Step.of(
        "Each line's black span",
        Block.text("The grid's side is n = %d, and the square's is k = %d.", grid.n, grid.k),
        grid.n <= GridPictures.LARGEST_SIDE
            ? new Block.Picture(
                "B is a black cell. A row's span is to its right, and a column's is below it.",
                GridPictures.spans(grid))
            : new Block.LeftOut("the picture of the " + grid.n + " × " + grid.n + " grid."),
        new Block.Table(
            List.of("lines", "how many"),
            List.of(
                Phrases.row("white already", white),
                Phrases.row("with a span that fits in k = " + grid.k, freeable),
                Phrases.row("with a longer span, never freed", 2 * grid.n - white - freeable))));
  }

  private static Step rectangles(Grid grid, List<Corners> rectangles) {
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        Block.text(
            "The square must stay inside the grid, so its corner's row and column are at most n − k"
                + " + 1 = %d.",
            grid.corners()));
    Corners example = CountingSteps.example(grid, rectangles);
    if (grid.corners() <= GridPictures.LARGEST_SIDE) {
      blocks.add(
          new Block.Picture(
              "For example, the marked corners free " + nameOf(grid, example.line) + ".",
              GridPictures.square(
                  grid.corners(),
                  (top, left) ->
                      top >= example.top
                              && top < example.bottom
                              && left >= example.left
                              && left < example.right
                          ? new Figure.Cell("1", Figure.Tone.SECOND, true)
                          : GridPictures.blank("·"))));
    }
    blocks.addAll(
        Excerpt.table(
            List.of("line", "span", "corner rows", "corner columns"),
            rectangles.size(),
            MOST_LINES_LISTED,
            "line",
            index -> {
              Corners box = rectangles.get(index);
              return List.of(
                  nameOf(grid, box.line),
                  GridPictures.span(grid, box.line),
                  Phrases.range(box.top + 1L, box.bottom),
                  Phrases.range(box.left + 1L, box.right));
            }));
    return new Step("Each line's rectangle of corners", blocks);
  }

  private static Step bestSquare(Grid grid, Placement best) {
    int top = best.row() - 1;
    int left = best.column() - 1;
    List<String> freed =
        IntStream.range(0, 2 * grid.n)
            .filter(line -> LinesEvidence.frees(grid, line, top, left))
            .mapToObj(line -> nameOf(grid, line))
            .toList();
    List<Block> blocks = new ArrayList<>();
    if (grid.n <= GridPictures.LARGEST_SIDE) {
      blocks.add(
          new Block.Picture(
              "The marked cells turn white. Below a column, f means freed and w means white"
                  + " already.",
              GridPictures.placed(grid, top, left)));
    }
    blocks.add(
        Block.text(
            "At row %d, column %d, the square frees %s.",
            best.row(),
            best.column(),
            freed.isEmpty() ? "no line" : Phrases.list(freed, MOST_LINES_LISTED)));
    return new Step("The best square", blocks);
  }

  static String nameOf(Grid grid, int line) {
    return line < grid.n ? "row " + (line + 1) : "column " + (line - grid.n + 1);
  }
}
