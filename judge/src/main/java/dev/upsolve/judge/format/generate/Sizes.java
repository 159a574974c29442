package dev.upsolve.judge.format.generate;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.choice.Shape;
import dev.upsolve.judge.format.plan.OuterBounds;
import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Bound;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import java.util.List;
import java.util.Optional;

/** Chooses counts and lengths, so that an input keeps to its scale however its blocks nest. */
record Sizes(Drawing drawing) {
  private static final int FEWEST_ALLOWED = 2_000_000;
  private static final int FEW_CASES = 4;

  // Each case has a least size of its own, so millions would far outgrow the scale.
  private static final int MOST_OPEN_CASES = 2000;

  // A search cannot hold an exceeded limit against more items than anything states.
  private static final int MOST_UNBOUNDED = 10_000;

  /** Chooses the value of a name that others are counted by, or a string's length. */
  Decimal choose(Role role, Range range) {
    int low = range.low().toInt();
    int high = (int) Math.min(range.high().toInt(), top(low));
    // Among a million cases there is room for no more than the least, and no time to find that out
    // slowly.
    high = high > low && !fits(role, low + 1) ? low : high;
    while (high > low && !fits(role, high)) {
      high = low + (int) ((high - (long) low) * 7 / 8);
    }
    Optional<Shape> shape = drawing.recipe().shape();
    if (shape.isPresent()) {
      return range.clamp(Decimal.of(Math.min(high, inShape(shape.get().sizes(), role, low, high))));
    }
    Range sizes = new Range(Decimal.of(low), Decimal.of(high));
    Optional<Decimal> notable = drawing.echo(sizes);
    if (notable.isEmpty() && drawing.common() == Style.ROUND && !drawing.scale().full()) {
      notable =
          Optional.of(Style.ROUND.draw(sizes, role.name, drawing.values(), drawing.choices()));
    }
    return range.clamp(
        notable.isPresent() ? notable.get() : Decimal.of(pick(low, high, role.countsSized)));
  }

  /** Chooses a ceiling, which takes no room however high it is. */
  Decimal chooseCeiling(Role role, Range range, Shape shape) {
    int chosen = inShape(shape.sizes(), role, range.low().toInt(), Integer.MAX_VALUE);
    return chosen == Integer.MAX_VALUE ? range.high() : range.clamp(Decimal.of(chosen));
  }

  /** Chooses how many items an open-ended block has. */
  int choose(Block block) {
    Plan plan = drawing.plan();
    int high =
        (int)
            Math.min(
                (double) top(1), Math.max(1, room() / repetitions(requireNonNull(block.parent))));
    for (Bound bound : block.counter.map(counter -> plan.at(counter).bounds).orElse(List.of())) {
      high = bound.upper() ? Math.min(high, bound.value().in(drawing.values()).toInt()) : high;
    }
    boolean areCases = plan.holdsSizes(block);
    high = Math.max(1, areCases ? Math.min(high, MOST_OPEN_CASES) : high);
    Optional<Shape> shape = drawing.recipe().shape();
    if (shape.isEmpty()) {
      return pick(block.count.in(drawing.values()).toInt(), high, areCases);
    }
    boolean wantsOne =
        areCases
            ? shape.get().sizes() != Shape.Proportion.MOST_CASES
            : shape.get().sizes() == Shape.Proportion.NARROW;
    return wantsOne ? 1 : plan.isUnbounded(block) ? Math.min(high, MOST_UNBOUNDED) : high;
  }

  private int inShape(Shape.Proportion proportion, Role role, int low, int high) {
    int least = Math.max(low, 1);
    if (role.countsCases) {
      return proportion == Shape.Proportion.MOST_CASES ? high : least;
    }
    return switch (proportion) {
      case GREATEST, MOST_CASES -> high;
      case NARROW -> role.isFirstSize ? least : high;
      case SPARSE -> role.isFirstSize ? high : least;
      case SQUARE -> role.isFirstSize ? Math.max(least, side(role).orElse(high)) : high;
    };
  }

  /**
   * Returns the side of a square grid, or the nodes of a full graph, that the later sizes could
   * fill.
   */
  private Optional<Integer> side(Role first) {
    Plan plan = drawing.plan();
    boolean hasEdges =
        plan.symbols.blocks.stream()
            .flatMap(block -> plan.at(block).rules.stream())
            .anyMatch(rule -> rule.edgeTerms().isPresent());
    Reach bounds = OuterBounds.of(plan);
    return plan.sizing.stream()
        .filter(name -> name.id > first.name.id)
        .map(
            name -> Math.min(drawing.scale().size(), bounds.extent(Reach.Measure.of(name)).toInt()))
        .max(Integer::compare)
        .map(most -> hasEdges ? (int) Math.sqrt(2.0 * most) + 2 : (int) Math.sqrt(most));
  }

  private long top(int low) {
    Scale scale = drawing.scale();
    return scale.full() ? Math.max(low, scale.size()) : Math.max(low, 1L) + scale.size() - 1;
  }

  /** What is not the largest stays near its size in all, and not only in each direction. */
  private double room() {
    Scale scale = drawing.scale();
    return drawing.recipe().shape().isPresent()
        ? scale.size()
        : scale.full() ? Math.max(FEWEST_ALLOWED, scale.size()) : 40.0 * scale.size() + 200;
  }

  /** Many cases leave little room for each, so they are the exception. */
  private int pick(int low, int high, boolean countsCases) {
    Scale scale = drawing.scale();
    Choices choices = drawing.choices();
    if (countsCases && !choices.oneIn(FEW_CASES)) {
      return Math.min(high, Math.max(low, 1) + (scale.full() ? 0 : choices.below(FEW_CASES - 1)));
    }
    boolean top = scale.full() || choices.oneIn(3);
    return top ? high : low + (int) choices.below(high - (long) low + 1);
  }

  private boolean fits(Role role, int value) {
    Name name = role.name;
    double repetitions = repetitions(name.block);
    drawing.values().assume(name, Decimal.of(value));
    try {
      // A word is no larger than a number.
      double most = (name.kind instanceof Kind.Letters ? value / 10.0 : value) * repetitions;
      for (List<Expr> factors : role.dependents) {
        double size = 1;
        for (Expr factor : factors) {
          size *= Math.max(1, known(factor, name));
        }
        most = Math.max(most, size);
      }
      return most <= room() * (!drawing.scale().full() ? 1 : repetitions == 1 ? 2 : 0.25);
    } catch (ArithmeticException enormous) {
      return false;
    } finally {
      drawing.values().stopAssuming(name);
    }
  }

  /** Works out a count, taking 1 for whatever has no value yet. */
  private double known(Expr count, Name latest) {
    return isKnown(count, latest) ? (double) count.in(drawing.values()).toLong() : 1;
  }

  private static boolean isKnown(Expr count, Name latest) {
    if (count instanceof Expr.Binary binary) {
      return isKnown(binary.left(), latest) && isKnown(binary.right(), latest);
    }
    return count instanceof Expr.Constant
        || (count instanceof Expr.Use use
            && use.name().id <= latest.id
            && use.name().block.holds(latest.block)
            && (use.name().equals(latest) || use.name().block.form != Block.Form.ONE_OF));
  }

  /** Returns how many items a block would have in all, were each like the present one. */
  double repetitions(Block block) {
    return drawing.values().count(block) * (block.parent == null ? 1 : repetitions(block.parent));
  }
}
