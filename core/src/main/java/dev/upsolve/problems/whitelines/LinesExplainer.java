package dev.upsolve.problems.whitelines;

import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Steps;
import dev.upsolve.explanation.Words;
import dev.upsolve.problem.Explainer;
import dev.upsolve.problem.Method;
import java.util.List;
import java.util.stream.IntStream;

/** Explains White Lines: the spans, the rectangles, the method's count and the best square. */
final class LinesExplainer implements Explainer<Grid, Placement> {
  private static final int MOST_LINES_LISTED = 12;

  @Override
  public void introduce(Grid grid, int number, Steps steps) {
    steps.say("yours", grid.n, grid.k);
    if (grid.n <= GridPictures.LARGEST_SIDE) {
      steps.draw(new GridPictures(grid, steps.words()).plain(), "yours.grid");
    } else {
      steps.leaveOut("yours.left");
    }
  }

  @Override
  public Working<Placement> work(
      Grid grid, Method<Grid, Placement> method, int frames, Steps steps) {
    List<Corners> rectangles = Corners.of(grid);
    GridPictures pictures = new GridPictures(grid, steps.words());
    addSpans(pictures, rectangles.size(), steps);
    if (method != LinesMethod.BRUTE_FORCE) {
      addRectangles(
          pictures, rectangles, steps.start("rectangles").say("rectangles.why", grid.corners()));
    }
    Placement best = new CountingSteps(pictures, rectangles, steps).watch(method);
    addBestSquare(pictures, best, steps);
    int white = grid.whiteLines();
    return new Working<>(
        best, steps.words().say("conclusion", white, best.lines() - white, best.lines()));
  }

  private static void addSpans(GridPictures pictures, int freeable, Steps steps) {
    Grid grid = pictures.grid();
    steps.start("spans").say("spans.why");
    if (grid.n <= GridPictures.LARGEST_SIDE) {
      steps.draw(pictures.spans(), "spans.picture");
    }
    List<String> kinds = steps.words().lines("spans.kinds");
    int white = grid.whiteLines();
    steps.table(
        "spans.header",
        List.of(
            Steps.row(kinds.get(0), white),
            Steps.row(kinds.get(1), freeable),
            Steps.row(kinds.get(2), 2 * grid.n - white - freeable)));
  }

  private static void addRectangles(GridPictures pictures, List<Corners> rectangles, Steps steps) {
    if (rectangles.isEmpty()) {
      steps.say("rectangles.none");
      return;
    }
    Grid grid = pictures.grid();
    Words words = steps.words();
    Corners example = CountingSteps.example(grid, rectangles);
    int line = example.line;
    boolean isRow = line < grid.n;
    int first = grid.firstBlack[line] + 1;
    int last = grid.lastBlack[line] + 1;
    int own = line % grid.n + 1;
    String across = words.range(own - grid.k + 1L, own);
    String along = words.range(last - grid.k + 1L, first);
    steps.say(
        "rectangles.example",
        pictures.name(line),
        pictures.span(line),
        isRow ? across : along,
        isRow ? along : across,
        words.range(example.top + 1L, example.bottom),
        words.range(example.left + 1L, example.right));
    if (grid.corners() <= GridPictures.LARGEST_SIDE) {
      steps.draw(
          GridPictures.square(
              grid.corners(), (top, left) -> GridPictures.count(example.holds(top, left) ? 1 : 0)),
          "rectangles.picture",
          pictures.name(line));
    }
    steps.table(
        "rectangles.header",
        Excerpt.of(rectangles.size(), MOST_LINES_LISTED),
        index -> {
          Corners box = rectangles.get((int) index);
          return List.of(
              pictures.name(box.line),
              pictures.span(box.line),
              words.range(box.top + 1L, box.bottom),
              words.range(box.left + 1L, box.right));
        });
  }

  private static void addBestSquare(GridPictures pictures, Placement best, Steps steps) {
    Grid grid = pictures.grid();
    int top = best.row() - 1;
    int left = best.column() - 1;
    List<String> freed =
        IntStream.range(0, 2 * grid.n)
            .filter(line -> LinesEvidence.frees(grid, line, top, left))
            .mapToObj(pictures::name)
            .toList();
    steps
        .start("best")
        .say(
            freed.isEmpty() ? "best.none" : "best.frees",
            best.row(),
            best.column(),
            steps.words().list(freed, MOST_LINES_LISTED));
    if (grid.n <= GridPictures.LARGEST_SIDE) {
      steps.draw(pictures.placed(top, left), "best.picture");
    }
  }
}
