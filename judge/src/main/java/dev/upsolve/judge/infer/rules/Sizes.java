package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the earlier value that a string is as long as, or that an index keeps below. */
final class Sizes {
  private Sizes() {}

  /** Returns the earlier integers that have one value wherever this variable gets one. */
  static List<Variable> before(Variable variable, Draft draft) {
    return draft.layout.variables.stream()
        .filter(
            other -> other.isInteger() && other.isKnownAt(variable) && other.least().signum() >= 0)
        .toList();
  }

  /** Of two sizes that both fit, a grid's width is the one that does not count its rows. */
  static Optional<Expr> lengthOf(Variable text, Draft draft) {
    List<Variable> sizes =
        before(text, draft).stream()
            .sorted(
                Comparator.comparing(
                    size -> text.count().filter(rows -> rows.uses(size.name)).isPresent()))
            .toList();
    boolean isGrid =
        text.column.shortest == text.column.longest
            && text.column.count > 2
            && text.count().filter(Expr.Binary.class::isInstance).isPresent();
    return IntStream.rangeClosed(1, isGrid ? 3 : 1)
        .boxed()
        .flatMap(
            factor ->
                sizes.stream()
                    .map(
                        size ->
                            factor == 1 ? size.measure() : Expr.of(factor).times(size.measure())))
        .filter(
            length ->
                text.column.longest > 1
                    && draft.holds(Rule.of(text.measure(), Relation.EQUAL, length)))
        .findFirst();
  }

  /**
   * Gives a length to each string that has none. A bound on it passes to a size that has no other
   * use.
   */
  static void addLengths(Draft draft) {
    for (Variable text : draft.layout.variables) {
      Optional<Draft.Sourced<Expr>> most = Optional.ofNullable(draft.highs.get(text));
      if (text.isText()
          && (most.isEmpty() || (most.get().value().isConstant() && text.column.shortest > 2))) {
        lengthOf(text, draft)
            .filter(
                length ->
                    most.isEmpty()
                        || draft.layout.variablesIn(length).stream()
                            .noneMatch(size -> size.counts || draft.highs.containsKey(size)))
            .ifPresent(
                length -> {
                  for (Variable size : draft.layout.variablesIn(length)) {
                    size.counts = true;
                    most.ifPresent(limit -> draft.highs.put(size, limit));
                  }
                  draft.lows.put(text, new Draft.Sourced<>(length, Origin.SAMPLES));
                  draft.highs.put(text, new Draft.Sourced<>(length, Origin.SAMPLES));
                });
      }
    }
  }

  /** Keeps a variable among so many numbers from 0 or 1, where no formula bounds it yet. */
  static void setRange(Variable index, Expr size, int base, Origin origin, Draft draft) {
    if (!draft.isStated(index, false)) {
      draft.lows.put(index, new Draft.Sourced<>(Expr.of(base), origin));
    }
    if (!draft.isStated(index, true) || draft.constantLimit(index, true).isPresent()) {
      draft.highs.put(index, new Draft.Sourced<>(base == 0 ? size.minus(Expr.ONE) : size, origin));
    }
  }
}
