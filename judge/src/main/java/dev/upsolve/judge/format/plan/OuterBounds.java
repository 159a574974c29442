package dev.upsolve.judge.format.plan;

import dev.upsolve.judge.format.tree.Bound;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Operator;
import dev.upsolve.judge.format.value.Range;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out the widest range that a format's rules leave each name, by interval arithmetic. */
public final class OuterBounds {
  // What the other terms of a sum may come to, and how many of them there may be.
  private static final Range ANY = new Range(Decimal.ZERO, Decimal.twoTo(62));

  private final Map<Name, Range> known = new LinkedHashMap<>();

  private OuterBounds() {}

  /**
   * Leaves out words, the counter of a block that has a count, and a name whose range cannot be
   * worked out.
   */
  public static Reach of(Plan plan) {
    OuterBounds outer = new OuterBounds();
    for (Node.Field field : plan.symbols.fields) {
      outer
          .rangeOf(field, plan)
          .ifPresent(range -> outer.known.merge(field.name(), range, Range::span));
    }
    Map<Reach.Measure, Range> ranges = new LinkedHashMap<>();
    outer.known.forEach(
        (name, range) -> {
          if (!name.isCounter() || name.block.isOpenEnded()) {
            ranges.put(Reach.Measure.of(name), range);
          }
        });
    return new Reach(ranges);
  }

  private Optional<Range> rangeOf(Node.Field field, Plan plan) {
    Name name = field.name();
    if (name.isCounter() && !name.block.isOpenEnded()) {
      return rangeOf(name.block.count).map(count -> new Range(Decimal.ONE, count.high()));
    }
    List<Decimal> lows = new ArrayList<>(name.isCounter() ? List.of(Decimal.ONE) : List.of());
    List<Decimal> highs = new ArrayList<>();
    for (Bound bound : plan.at(field).bounds) {
      rangeOf(bound.value())
          .ifPresent(
              range ->
                  (bound.upper() ? highs : lows).add(bound.upper() ? range.high() : range.low()));
    }
    return lows.isEmpty() || highs.isEmpty()
        ? Optional.empty()
        : Optional.of(Range.onGrid(Collections.max(lows), Collections.min(highs), name.places()));
  }

  private Optional<Range> rangeOf(Expr value) {
    if (value instanceof Expr.Constant constant) {
      return Optional.of(new Range(constant.value(), constant.value()));
    } else if (value instanceof Expr.Use use) {
      return Optional.ofNullable(known.get(use.name()));
    } else if (value instanceof Expr.Twin twin) {
      return Optional.ofNullable(known.get(twin.name()));
    } else if (value instanceof Expr.Aggregate all) {
      // A term that is known already is another name's, whose sum has no bound worth stating.
      Optional<Range> term = rangeOf(all.term());
      return all.fold() != Operator.PLUS
          ? term
          : term.isEmpty() ? Optional.of(ANY) : Optional.empty();
    } else if (value instanceof Expr.Binary binary && binary.operator() != Operator.MODULO) {
      return rangeOf(binary.left())
          .flatMap(
              left ->
                  rangeOf(binary.right())
                      .flatMap(right -> corners(left, binary.operator(), right)));
    }
    return value instanceof Expr.Remaining ? Optional.of(ANY) : Optional.empty();
  }

  private static Optional<Range> corners(Range left, Operator operator, Range right) {
    try {
      return Stream.of(left.low(), left.high())
          .flatMap(
              one -> Stream.of(right.low(), right.high()).map(other -> operator.apply(one, other)))
          .map(corner -> new Range(corner, corner))
          .reduce(Range::span);
    } catch (ArithmeticException undefined) {
      return Optional.empty();
    }
  }
}
