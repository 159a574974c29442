package dev.upsolve.judge.infer;

import java.util.Collections;
import java.util.List;

/**
 * How a layout's repeats of several lines nest. The plainer layouts are cheaper to find, and their
 * cost then limits the search for the rest.
 */
enum Nesting {
  FLAT(0),
  COUNTED(1),
  DEEP(2),
  OPEN_ENDED(2);

  final int depth;

  Nesting(int depth) {
    this.depth = depth;
  }

  static Nesting of(Guess guess) {
    return of(guess.shapes());
  }

  private static Nesting of(List<Shape> shapes) {
    Nesting most = FLAT;
    for (Shape shape : shapes) {
      if (shape instanceof Shape.Repeat repeat && repeat.body().size() > 1) {
        Nesting own =
            repeat.count().isEmpty() ? OPEN_ENDED : of(repeat.body()) == FLAT ? COUNTED : DEEP;
        most = Collections.max(List.of(most, own));
      }
    }
    return most;
  }
}
