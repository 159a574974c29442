package dev.upsolve.judge.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Shapes that fit some lines.
 *
 * @param cost how unlikely they are: about 1 for each name that they need
 */
record Guess(List<Shape> shapes, double cost) {
  static Guess of(Shape shape, double cost) {
    return new Guess(List.of(shape), cost);
  }

  Guess then(Guess next) {
    List<Shape> all = new ArrayList<>(shapes);
    all.addAll(next.shapes);
    return new Guess(all, cost + next.cost);
  }

  Guess repeated(Optional<Shape.Count> count, Optional<String> terminator, double more) {
    return of(new Shape.Repeat(count, terminator, shapes), cost + more);
  }

  /** Returns the single values that later lines could be counted by. */
  List<Shape.Slot> singles() {
    return shapes.stream()
        .flatMap(
            shape -> shape instanceof Shape.Line line ? line.singles().stream() : Stream.empty())
        .toList();
  }
}
