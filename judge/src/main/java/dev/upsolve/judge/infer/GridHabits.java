package dev.upsolve.judge.infer;

import dev.upsolve.judge.format.Format;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what the grids of all the samples share: their frame, their symmetry and their marks. */
record GridHabits(Draft draft, Variable grid) {
  private static final int MOST_KINDS = 10;
  private static final int FEWEST_CELLS = 9;

  /** Offers them, if the variable is the rows of a grid. */
  static void add(Draft draft, Variable variable) {
    Column column = variable.column;
    boolean isGrid =
        variable.isText
            ? variable.isRepeated() && column.letters.cardinality() <= MOST_KINDS
            : variable.isRow();
    int cells = variable.isText ? column.count * column.shortest : column.count;
    if (isGrid && cells >= FEWEST_CELLS && !variable.isAlternative) {
      new GridHabits(draft, variable).add();
    }
  }

  private void add() {
    List<String> kinds = cells().distinct().toList();
    if (kinds.size() < 2) {
      return;
    }
    String corner = kinds.get(0);
    if (isSquare() && (offer("symmetric(%s)", "") || corner.equals("0"))) {
      offer("diagonal(%s, %s)", corner);
    }
    offer("border(%s, %s)", corner);
    String count = grid.isText ? "count(%s, %s)" : "sum(count(%s, %s))";
    for (String kind : grid.isText || grid.isCode() ? kinds : List.<String>of()) {
      // One start, say, or at least two of some kind of piece.
      if (!offer(count + " = 1", kind) && !offer(count + " >= 2", kind)) {
        offer(count + " >= 1", kind);
      }
    }
  }

  private Stream<String> cells() {
    Stream<String> values = grid.column.kept.stream();
    return grid.isText
        ? values.flatMapToInt(String::chars).mapToObj(Character::toString).map(Format::quote)
        : values;
  }

  private boolean isSquare() {
    Optional<Shape.Count> height = draft.layout.repeatOf(grid).flatMap(Shape.Repeat::count);
    return grid.isText
        ? height
            .filter(rows -> draft.holds(grid.measure() + " = " + draft.layout.text(rows)))
            .isPresent()
        : height.equals(draft.layout.countOf(grid));
  }

  private boolean offer(String pattern, String cell) {
    return draft.offer(pattern.formatted(grid.name, cell), Rule.Origin.SAMPLES);
  }
}
