package dev.upsolve.judge.infer.align;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.infer.layout.InputLine;
import dev.upsolve.judge.infer.layout.Layout;
import dev.upsolve.judge.infer.layout.Weight;
import dev.upsolve.judge.statement.Phrase;
import java.util.List;

/** Weighs a layout's repeats and choices against what a statement says of the whole input. */
record Outline(Description description, Layout layout) {
  double cost() {
    List<Block> outermost =
        layout.repeats().stream().filter(repeat -> layout.whole.equals(repeat.parent)).toList();
    double cost =
        layout.lines.stream()
            .filter(line -> !line.alternatives.isEmpty())
            .mapToDouble(this::ofChoice)
            .sum();
    if (description.says(Phrase.CASES)) {
      boolean hasCases =
          outermost.size() == 1
              && layout.whole.body.size() <= 2
              && (outermost.get(0).isOpenEnded() || !outermost.get(0).count.isConstant());
      cost += hasCases ? Weight.STATED_COUNT.cost : -Weight.STATED_HINT.cost;
    }
    boolean hasEndMark =
        layout.openEnded().stream()
            .anyMatch(list -> list.isArray() && list.form == Block.Form.UNTIL);
    return cost
        + outermost.stream().mapToDouble(this::ofEnd).sum()
        + (hasEndMark ? Weight.STATED_COUNT.either(description.says(Phrase.TERMINATOR)) : 0);
  }

  /** Only lines of one width could as well be plain rows. */
  private double ofChoice(InputLine choice) {
    boolean areAlike =
        choice.alternatives.stream().map(line -> line.variables.size()).distinct().count() == 1;
    return new Commands(description, layout).areListed(choice)
        ? Weight.STATED_COUNT.cost
        : -Weight.STATED_COUNT.when(areAlike);
  }

  private double ofEnd(Block repeat) {
    boolean hasCases = description.says(Phrase.CASES);
    if (repeat.form == Block.Form.UNTIL) {
      return Weight.STATED_COUNT.when(description.says(Phrase.TERMINATOR))
          + Weight.STATED_COUNT.when(description.says(Phrase.TO_END))
          - Weight.STATED_HINT.when(repeat.body.size() > 1 && !hasCases);
    } else if (repeat.form == Block.Form.TO_END) {
      return description.says(Phrase.TO_END)
          ? 2 * Weight.STATED_COUNT.cost
          : -Weight.STATED_HINT.when(!hasCases);
    }
    // A page that fixes the number of lines says that number.
    return -2
        * Weight.STATED_HINT.when(
            repeat.count instanceof Expr.Constant count
                && !description.text.isEmpty()
                && !description.text.matches("(?s).*(?<!\\d)" + count.value() + "(?!\\d).*"));
  }
}
