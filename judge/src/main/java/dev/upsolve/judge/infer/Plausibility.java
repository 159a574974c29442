package dev.upsolve.judge.infer;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Weighs a layout by the values that it finds, which the search for shapes does not look at. */
record Plausibility(Layout layout) {
  private static final double MIXED = 3;
  private static final double COUNTED_BY_CHANCE = 2.5;
  private static final double COUNTED_TWICE = 1.5;
  private static final double COUNT_CONFIRMED = -1.5;
  private static final double PERMUTED_ROWS = -7;
  private static final double TWO_COMMANDS = -0.6;
  private static final double ODD_TERMINATOR = 2;
  private static final double SENTENCE = 2;
  private static final int WIDEST_TABLE = 8;

  double cost() {
    double cost = TWO_COMMANDS * layout.choices.stream().filter(this::looksLikeQueries).count();
    cost += SENTENCE * layout.lines.stream().filter(this::looksLikeProse).count();
    for (Variable variable : layout.variables) {
      // Numbers and words under one name are a sign of a wrong guess.
      cost += variable.column.isMixed() && !variable.column.letters.get(' ') ? MIXED : 0;
      cost += variable.counts && variable.column.kinds() > 1 ? COUNT_CONFIRMED : 0;
      cost += variable.isArray ? ofArray(variable, layout.countOf(variable).orElseThrow()) : 0;
    }
    return cost
        + layout.lines.stream()
            .flatMap(line -> layout.repeatsAround(line).stream())
            .distinct()
            .mapToDouble(this::ofRepeat)
            .sum();
  }

  private double ofRepeat(Shape.Repeat repeat) {
    int lastWidth = repeat.terminator().map(line -> line.split(" ", -1).length).orElse(0);
    if (lastWidth > 1 && repeat.body().get(0) instanceof Shape.Line first) {
      return first.singles().size() == lastWidth ? 0 : ODD_TERMINATOR;
    }
    // Trees make n - 1 lines common.
    return repeat.count().filter(count -> count.offset() != -1 && isChance(count)).isPresent()
        ? COUNTED_BY_CHANCE
        : 0;
  }

  private double ofArray(Variable array, Shape.Count count) {
    Optional<Shape.Slot> height =
        layout.repeatOf(array).flatMap(Shape.Repeat::count).flatMap(Shape.Count::slot);
    if (count.slot().isEmpty()) {
      int width = count.offset();
      // The columns of a narrow table seldom mean the same, so single values must cost less.
      double asTable =
          height.isPresent() && width <= WIDEST_TABLE ? width - LineGuesser.FIXED_ARRAY + 0.2 : 0;
      return hasPermutedRows(array.column, width) ? PERMUTED_ROWS : asTable;
    }
    boolean isSquare = height.equals(count.slot());
    return (isSquare && (count.offset() != 0 || hasIdleTwin(layout.of(height.get())))
            ? COUNTED_TWICE
            : 0)
        + (isChance(count) ? COUNTED_BY_CHANCE : 0);
  }

  /** A count that is seen once proves little, if it is off by one or comes late in the input. */
  private boolean isChance(Shape.Count count) {
    return count
        .slot()
        .map(layout::of)
        .filter(size -> size.column.count == 1 && size.line.singles().size() > 1)
        .filter(size -> count.offset() != 0 || followsAList(size))
        .isPresent();
  }

  private boolean hasIdleTwin(Variable size) {
    return layout.variablesOn(size.line).stream()
        .anyMatch(other -> !other.counts && other.column.kept.equals(size.column.kept));
  }

  private static boolean hasPermutedRows(Column column, int width) {
    return column.kept.size() >= 3 * width
        && column.kinds() == width
        && IntStream.range(0, column.kept.size() / width)
            .allMatch(
                row ->
                    Set.copyOf(column.kept.subList(row * width, (row + 1) * width)).size()
                        == width);
  }

  private boolean looksLikeProse(Shape.Line line) {
    return layout.variablesOn(line).stream()
            .filter(word -> word.isText && word.column.count == 1)
            .count()
        > 2;
  }

  private boolean looksLikeQueries(Shape.Choice choice) {
    List<Variable> first = layout.variablesOn(choice.lines().get(0));
    return choice.lines().size() == 2
        && first.size() > 1
        && first.get(0).column.count > 1
        && followsAList(first.get(0));
  }

  private boolean followsAList(Variable variable) {
    return layout.variables.stream()
        .takeWhile(other -> !other.line.equals(variable.line))
        .anyMatch(other -> other.isRepeated() && !other.isVisibleFrom(variable));
  }
}
