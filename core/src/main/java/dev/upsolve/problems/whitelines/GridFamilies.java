package dev.upsolve.problems.whitelines;

import dev.upsolve.input.Limit;
import dev.upsolve.problem.Dice;
import dev.upsolve.problem.Family;
import dev.upsolve.problem.InputWriter;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The generators of White Lines. A size is n. */
final class GridFamilies {
  private GridFamilies() {}

  /** Draws a shape that suits a square of side k. */
  private interface Shape {
    void draw(Canvas canvas, int k, Dice dice);
  }

  private static final List<Shape> SHAPES =
      List.of(
          GridFamilies::cluster, GridFamilies::spans, GridFamilies::sparse, GridFamilies::dense);

  static List<Family> all() {
    return Stream.concat(quick().stream(), fullSize().stream()).toList();
  }

  private static List<Family> quick() {
    Limit n = GridFormat.SIDE;
    return List.of(
        new Family(
            "edge",
            "every grid of side 1 and 2",
            Family.Stage.EDGE,
            64,
            n,
            dice -> dice.inTurn(1, 2),
            GridFamilies::enumerated),
        new Family(
            "plain",
            "all white, all black, or a diagonal",
            Family.Stage.EDGE,
            27,
            n,
            dice -> dice.inTurn(3, 4, 7),
            GridFamilies::plain),
        new Family(
            "small",
            "any shape, with a side of 3 to 8",
            Family.Stage.SMALL,
            240,
            n,
            dice -> dice.inTurn(3, 4, 4, 5, 6, 8),
            shaped(SHAPES)),
        new Family(
            "random",
            "any shape, with a side of up to 300",
            Family.Stage.RANDOM,
            40,
            n,
            dice -> dice.scaled(9, 300),
            shaped(SHAPES)),
        new Family(
            "tight-spans",
            "black spans of length k − 1, k and k + 1",
            Family.Stage.RANDOM,
            40,
            n,
            dice -> dice.between(4, 40),
            shaped(List.of(GridFamilies::spans))),
        new Family(
            "against-the-edge",
            "a black cluster at a side or corner, among white lines",
            Family.Stage.RANDOM,
            40,
            n,
            dice -> dice.between(4, 40),
            shaped(List.of(GridFamilies::cluster))));
  }

  private static List<Family> fullSize() {
    Limit n = GridFormat.SIDE;
    return List.of(
        new Family(
            "largest",
            "every shape, with k small, middling and large",
            Family.Stage.LARGEST,
            16,
            n,
            dice -> 2000,
            GridFamilies::largest),
        new Family(
            "largest-plain",
            "the plain grids at full size",
            Family.Stage.LARGEST,
            9,
            n,
            dice -> 2000,
            GridFamilies::plain),
        new Family(
            "last-corner",
            "the only best square is in the last rows and columns",
            Family.Stage.LARGEST,
            3,
            n,
            dice -> 2000,
            GridFamilies::lastCorner));
  }

  private static void enumerated(long size, Dice dice, InputWriter out) {
    Canvas canvas = new Canvas((int) size);
    int k = 1 + dice.variant((int) size);
    for (int cell = 0; cell < Math.min(size * size, Long.SIZE); cell++) {
      if (dice.variant(2) == 1) {
        canvas.blacken(cell / (int) size, cell % (int) size);
      }
    }
    canvas.write(k, false, out);
  }

  private static void plain(long size, Dice dice, InputWriter out) {
    int n = (int) size;
    Canvas canvas = new Canvas(n);
    switch (dice.variant(3)) {
      case 0 -> canvas.spray(0, 0, n, 1, dice);
      case 1 -> IntStream.range(0, n).forEach(i -> canvas.blacken(i, i));
      default -> {}
    }
    canvas.write(Math.max(1, dice.inTurn(1, n - 1, n)), false, out);
  }

  private static Family.Generator shaped(List<Shape> shapes) {
    return (size, dice, out) -> {
      Shape shape = shapes.get(dice.variant(shapes.size()));
      draw(shape, (int) size, dice.between(1, (int) size), dice, out);
    };
  }

  private static void largest(long size, Dice dice, InputWriter out) {
    int n = (int) size;
    Shape shape = SHAPES.get(dice.variant(SHAPES.size()));
    int k = dice.inTurn(dice.between(2, 9), n / 3, n / 2, n - dice.between(1, 9));
    draw(shape, n, Math.max(1, Math.min(n, k)), dice, out);
  }

  private static void lastCorner(long size, Dice dice, InputWriter out) {
    int n = (int) size;
    int k = Math.min(n, dice.inTurn(1, 2, (n + 1) / 2));
    Canvas canvas = new Canvas(n);
    IntStream.range(n - k, n).forEach(i -> canvas.blacken(i, i));
    canvas.write(k, false, out);
  }

  private static void draw(Shape shape, int n, int k, Dice dice, InputWriter out) {
    Canvas canvas = new Canvas(n);
    shape.draw(canvas, k, dice);
    canvas.write(k, dice.oneIn(2), out);
  }

  private static void cluster(Canvas canvas, int k, Dice dice) {
    int width = Math.min(canvas.side(), Math.max(1, k + dice.between(-1, 1)));
    int last = canvas.side() - width;
    int[] places = {0, last, last, dice.between(0, last)};
    canvas.spray(
        places[dice.between(0, 3)], places[dice.between(0, 3)], width, dice.between(1, 3), dice);
    scatter(canvas, dice.between(0, 2), dice);
  }

  private static void spans(Canvas canvas, int k, Dice dice) {
    int n = canvas.side();
    int usual = dice.between(0, n - k);
    for (int row = 0; row < n; row++) {
      if (!dice.oneIn(5)) {
        int first = dice.oneIn(3) ? dice.between(0, n - k) : usual + dice.between(-1, 1);
        canvas.blacken(row, first);
        canvas.blacken(row, first + Math.max(0, k - dice.between(0, 2)));
      }
    }
  }

  private static void sparse(Canvas canvas, int k, Dice dice) {
    scatter(canvas, dice.between((canvas.side() + 1) / 2, 2 * canvas.side()), dice);
  }

  private static void dense(Canvas canvas, int k, Dice dice) {
    canvas.spray(0, 0, canvas.side(), 2, dice);
  }

  private static void scatter(Canvas canvas, int cells, Dice dice) {
    for (int cell = 0; cell < cells; cell++) {
      canvas.blacken(dice.between(0, canvas.side() - 1), dice.between(0, canvas.side() - 1));
    }
  }
}
