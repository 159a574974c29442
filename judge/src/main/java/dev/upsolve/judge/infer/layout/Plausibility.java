package dev.upsolve.judge.infer.layout;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.value.Operator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Weighs a layout by the values that it finds, which the search for sketches does not look at. */
record Plausibility(Layout layout) {
  private static final int WIDEST_TABLE = 8;

  double cost() {
    double cost = 0;
    for (InputLine line : layout.lines) {
      cost +=
          Weight.TWO_COMMANDS.when(looksLikeQueries(line))
              + Weight.SENTENCE_AS_WORDS.when(looksLikeProse(line));
    }
    for (Variable variable : layout.variables) {
      cost +=
          Weight.NUMBERS_AND_WORDS.when(
              variable.column.isMixed() && !variable.column.letters.get(' '));
      cost += Weight.COUNT_CONFIRMED.when(variable.counts && variable.column.kinds().size() > 1);
      cost += variable.isArray() ? ofArray(variable) : 0;
    }
    return cost + layout.repeats().stream().mapToDouble(this::ofRepeat).sum();
  }

  private double ofRepeat(Block repeat) {
    int lastWidth = repeat.terminator.split(" ", -1).length;
    if (lastWidth > 1 && repeat.body.get(0) instanceof Node.Line first) {
      return Weight.ODD_TERMINATOR.when(first.items().size() != lastWidth);
    }
    // Trees make n - 1 lines common.
    boolean isOneFewer =
        repeat.count instanceof Expr.Binary count && count.operator() == Operator.MINUS;
    return Weight.COUNTED_BY_CHANCE.when(!isOneFewer && isChance(repeat.count));
  }

  private double ofArray(Variable array) {
    if (array.name.block.isOpenEnded()) {
      return 0;
    }
    Expr count = array.name.block.count;
    List<Variable> heights = layout.variablesIn(array.line.block.count);
    if (count instanceof Expr.Constant constant) {
      int width = constant.value().toInt();
      // The columns of a narrow table seldom mean the same, so single values must cost less.
      double asTable =
          !heights.isEmpty() && width <= WIDEST_TABLE
              ? Weight.NAME.cost * width - Weight.FIXED_ARRAY.cost + Weight.LINE.cost
              : 0;
      return hasPermutedRows(array.column, width) ? Weight.PERMUTED_ROWS.cost : asTable;
    }
    boolean isSquare = heights.size() == 1 && heights.equals(layout.variablesIn(count));
    return Weight.COUNTED_TWICE.when(
            (isSquare && !(count instanceof Expr.Use))
                || layout.variablesIn(count).stream().anyMatch(this::hasIdleTwin))
        + Weight.COUNTED_BY_CHANCE.when(
            isChance(count)
                || (isSquare
                    && heights.get(0).column.count == 1
                    && heights.get(0).line.variables.size() > 1));
  }

  /**
   * A count that is seen once proves little, if it is more than a name or comes late in the input.
   */
  private boolean isChance(Expr count) {
    return layout.variablesIn(count).stream()
        .anyMatch(
            size ->
                size.column.count == 1
                    && size.line.variables.size() > 1
                    && (!(count instanceof Expr.Use) || followsAList(size)));
  }

  /** Whether it counts several lists, while an equal value counts none. */
  private boolean hasIdleTwin(Variable size) {
    long lists =
        Stream.concat(
                layout.repeats().stream(),
                layout.variables.stream().filter(Variable::isArray).map(array -> array.name.block))
            .filter(list -> list.count.uses(size.name))
            .count();
    return lists > 1
        && layout.variables.stream()
            .anyMatch(other -> !other.counts && other.column.kept.equals(size.column.kept));
  }

  private static boolean hasPermutedRows(Column column, int width) {
    return column.kept.size() >= 3 * width
        && column.kinds().size() == width
        && IntStream.range(0, column.kept.size() / width)
            .allMatch(
                row ->
                    Set.copyOf(column.kept.subList(row * width, (row + 1) * width)).size()
                        == width);
  }

  private static boolean looksLikeProse(InputLine line) {
    return line.variables.stream().filter(word -> word.isText() && word.column.count == 1).count()
        > 2;
  }

  private boolean looksLikeQueries(InputLine line) {
    List<Variable> first =
        line.alternatives.size() == 2 ? line.alternatives.get(0).variables : List.of();
    return first.size() > 1 && first.get(0).column.count > 1 && followsAList(first.get(0));
  }

  private boolean followsAList(Variable variable) {
    return layout.variables.stream()
        .takeWhile(other -> !other.line.equals(variable.line))
        .anyMatch(other -> other.isRepeated() && !other.isKnownAt(variable));
  }
}
