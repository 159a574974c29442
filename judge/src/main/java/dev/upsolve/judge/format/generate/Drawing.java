package dev.upsolve.judge.format.generate;

import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.choice.Recipe;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Value;
import java.util.List;
import java.util.Optional;

/**
 * What all the draws of one input share.
 *
 * @param common the style that about half of its names take
 * @param echoes what its values often repeat, whatever their style
 */
record Drawing(
    Plan plan, Values values, Recipe recipe, Choices choices, Style common, Echo echoes) {
  private static final List<Style> COMMON =
      List.of(
          Style.UNIFORM,
          Style.UNIFORM,
          Style.SCALED,
          Style.NARROW,
          Style.NEAR_THE_TOP,
          Style.BOTH_ENDS,
          Style.REPEATING,
          Style.ROUND);

  /** Many bugs need two unrelated values to be equal, or one to be a number from the program. */
  enum Echo {
    NOTHING,
    EARLIER_VALUES,
    CONSTANTS
  }

  static Drawing of(Plan plan, Values values, Recipe recipe, Choices choices) {
    Scale scale = recipe.scale();
    boolean isFree = scale.magnitude() == Scale.Magnitude.ANY && !scale.full();
    return new Drawing(
        plan,
        values,
        recipe,
        choices,
        scale.magnitude() == Scale.Magnitude.FEW ? Style.UNIFORM : choices.among(COMMON),
        isFree ? choices.among(List.of(Echo.values())) : Echo.NOTHING);
  }

  Scale scale() {
    return recipe.scale();
  }

  /** Returns, about half of the time, an echo or its neighbour that is in a range. */
  Optional<Decimal> echo(Range range) {
    if (echoes == Echo.NOTHING || choices.oneIn(2)) {
      return Optional.empty();
    }
    List<? extends Value> heard =
        echoes == Echo.CONSTANTS
            ? recipe.constants()
            : values.all(choices.among(plan.symbols.fields).name());
    for (int tries = 0; tries < 4 && !heard.isEmpty(); tries++) {
      Decimal value = choices.among(heard).size();
      value = range.low().signum() < 0 && choices.oneIn(4) ? value.negate() : value;
      value =
          choices.oneIn(3)
              ? value.add(choices.oneIn(2) ? range.step() : range.step().negate())
              : value;
      if (range.holds(value)) {
        return Optional.of(range.clamp(value));
      }
    }
    return Optional.empty();
  }
}
