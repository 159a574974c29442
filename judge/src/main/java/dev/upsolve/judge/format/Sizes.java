package dev.upsolve.judge.format;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Chooses counts and lengths, so that an input keeps to its scale however its blocks nest. */
record Sizes(Plan plan, Values values, Scale scale, Choices choices) {
  private static final int FEWEST_ALLOWED = 2_000_000;
  private static final int FEW_CASES = 4;

  // Each case has a least size of its own, so millions would far outgrow the scale.
  private static final int MOST_OPEN_CASES = 2000;

  /** Chooses the value of a name that others are counted by, or a string's length. */
  BigDecimal choose(Node.Field field, Range range) {
    int low = Numbers.toInt(range.low());
    int high = Math.min(Numbers.toInt(range.high()), (int) Math.min(Integer.MAX_VALUE, top(low)));
    while (high > low && !fits(field, high)) {
      high = low + (int) ((high - (long) low) * 7 / 8);
    }
    boolean countsCases =
        plan.symbols.blocks.stream()
            .anyMatch(block -> block.count.uses(field.name()) && holdsSizes(block));
    return range.clamp(BigDecimal.valueOf(pick(low, high, countsCases)));
  }

  /** Chooses how many items an open-ended block has. */
  int choose(Block block) {
    int high =
        (int)
            Math.min(
                (double) top(1), Math.max(1, room() / repetitions(requireNonNull(block.parent))));
    for (Bound bound : block.counter.map(counter -> plan.at(counter).bounds).orElse(List.of())) {
      high = bound.upper() ? Math.min(high, Numbers.toInt(bound.value().in(values))) : high;
    }
    boolean areCases = holdsSizes(block);
    return pick(1, Math.max(1, areCases ? Math.min(high, MOST_OPEN_CASES) : high), areCases);
  }

  private long top(int low) {
    return scale.full() ? Math.max(low, scale.size()) : Math.max(low, 1L) + scale.size() - 1;
  }

  private double room() {
    // What is not the largest stays near its size in all, and not only in each direction.
    return scale.full() ? Math.max(FEWEST_ALLOWED, scale.size()) : 40.0 * scale.size() + 200;
  }

  /** Many cases leave little room for each, so they are the exception. */
  private int pick(int low, int high, boolean countsCases) {
    if (countsCases && scale.magnitude() != Scale.Magnitude.EVERY && !choices.oneIn(FEW_CASES)) {
      int few = Math.max(low, 1) + (scale.full() ? 0 : choices.below(FEW_CASES - 1));
      return Math.min(high, few);
    }
    boolean top = scale.full() || (scale.magnitude() != Scale.Magnitude.EVERY && choices.oneIn(3));
    return top ? high : low + (int) choices.below(high - (long) low + 1);
  }

  private boolean holdsSizes(Block block) {
    return block.body.stream()
        .flatMap(Node::fields)
        .anyMatch(field -> plan.sizing.contains(field.name()));
  }

  private boolean fits(Node.Field field, int value) {
    Name name = field.name();
    values.assume(name, BigDecimal.valueOf(value));
    try {
      double most = value * repetitions(name.block);
      for (Node.Field later :
          plan.symbols.fields.subList(field.id() + 1, plan.symbols.fields.size())) {
        double size = 1;
        boolean depends = false;
        for (Expr factor : factors(later)) {
          depends |= factor.uses(name);
          size *= Math.max(1, known(factor, name));
        }
        most = depends ? Math.max(most, size) : most;
      }
      return most <= room() * (!scale.full() ? 1 : repetitions(name.block) == 1 ? 2 : 0.25);
    } catch (ArithmeticException enormous) {
      return false;
    } finally {
      values.stopAssuming(name);
    }
  }

  /** Returns what a field's characters are a product of: its blocks' counts, and its length. */
  private List<Expr> factors(Node.Field field) {
    List<Expr> factors = new ArrayList<>();
    for (Block block = field.name().block; block != null; block = block.parent) {
      factors.add(block.count);
    }
    if (field.name().kind instanceof Kind.Letters) {
      plan.at(field).bounds.stream()
          .filter(bound -> !bound.upper())
          .map(Bound::value)
          .forEach(factors::add);
    }
    return factors;
  }

  /** Works out a count, taking 1 for whatever has no value yet. */
  private double known(Expr count, Name latest) {
    boolean isKnown =
        count
            .leaves()
            .allMatch(
                leaf ->
                    leaf.isConstant()
                        || (leaf instanceof Expr.Use use
                            && use.name().id <= latest.id
                            && use.name().block.holds(latest.block)
                            && (use.name().equals(latest)
                                || use.name().block.form != Block.Form.ONE_OF)));
    return isKnown ? count.in(values).doubleValue() : 1;
  }

  /** Returns how many items a block would have in all, were each like the present one. */
  double repetitions(Block block) {
    return (values.index(block) + values.remaining(block) + 1.0)
        * (block.parent == null ? 1 : repetitions(block.parent));
  }
}
