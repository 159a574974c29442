package dev.upsolve.judge.format.generate;

import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.choice.Sequence;
import dev.upsolve.judge.format.choice.Shape;
import dev.upsolve.judge.format.choice.TreeShape;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws the values of one field, in a style that it keeps for a whole input. */
final class Drawer {
  private static final int MODERATE = 100;
  private static final List<Style> STYLES = List.of(Style.values());

  private final Role role;
  private final Name name;
  private final Block holder;
  private final Drawing drawing;
  private final Values values;
  private final Choices choices;
  private final Style style;
  private final @Nullable Decimal reach;
  private final @Nullable StringMaker strings;
  private final @Nullable Shape shape;
  private final boolean sharesASum;

  Drawer(Role role, Drawing drawing) {
    this.role = role;
    this.drawing = drawing;
    name = role.name;
    holder = name.holder();
    values = drawing.values();
    choices = drawing.choices();
    shape = drawing.recipe().shape().orElse(null);
    Scale scale = drawing.scale();
    boolean few = scale.magnitude() == Scale.Magnitude.FEW;
    style = few ? Style.UNIFORM : choices.oneIn(2) ? drawing.common() : choices.among(STYLES);
    reach =
        switch (scale.magnitude()) {
          case FEW -> name.step().multiply(Decimal.of(1L + choices.below(2)));
          case TINY -> Decimal.of(2L * scale.size());
          case MODERATE -> Decimal.of((long) MODERATE * scale.size());
          case ANY -> null;
        };
    strings = name.kind instanceof Kind.Letters letters ? new StringMaker(letters, drawing) : null;
    sharesASum = role.sharesASum && !few && (shape != null || !choices.oneIn(4));
  }

  /**
   * Returns for the numbered item a word, a number in the range, or a string whose length is in it.
   */
  Value draw(Range range, int item) throws FormatException {
    int remaining = values.remaining(holder);
    Range fair =
        role.climb != 0
            ? onTheClimb(range, remaining)
            : sharesASum ? fairShare(range, remaining) : range;
    Value special = role.isFree && !role.isSize ? null : special(fair, item);
    if (special != null) {
      return special;
    } else if (shape != null) {
      return inShape(shape, fair, item);
    }
    Range near = reach == null ? fair : fair.around(fair.simplest(), reach);
    Optional<Decimal> echo = drawing.echo(near);
    return echo.isPresent() ? echo.get() : style.draw(near, name, values, choices);
  }

  /** Returns any such value, for when those of the style are refused. */
  Value drawPlainly(Range range) throws FormatException {
    Value special =
        name.kind instanceof Kind.Words words
            ? new Text(choices.among(words.words()))
            : special(range, -1);
    // Room for one value each, so that many distinct ones can still be near the simplest.
    return special != null
        ? special
        : choices.within(
            reach == null
                ? range
                : range.around(
                    range.simplest(), reach.add(Decimal.of(4L * values.index(holder) + 4))));
  }

  /** Returns a string, a size, a word or a number that is owed; or null for any other number. */
  private @Nullable Value special(Range range, int item) throws FormatException {
    Quotas quotas = Quotas.of(drawing.plan(), name, values);
    if (strings != null) {
      int length = new Sizes(drawing).choose(role, range).toInt();
      if (length > Values.MOST_VALUES) {
        throw InputWriter.tooLarge(name.line);
      }
      values.spend(length / Long.SIZE, name.line);
      return new Text(strings.make(length, item, values.remaining(holder), quotas));
    } else if (role.isSize && name.kind instanceof Kind.Numeric) {
      return new Sizes(drawing).choose(role, range);
    }
    Value owed = quotas.owed(values.remaining(holder) + 1L, choices).orElse(null);
    if (owed == null && name.kind instanceof Kind.Words words) {
      int count = words.words().size();
      return new Text(
          words
              .words()
              .get(
                  shape == null
                      ? choices.below(count)
                      : shape.values().placeAt(item, values.count(holder), count, choices)));
    }
    return owed;
  }

  private Decimal inShape(Shape wanted, Range range, int item) {
    int count = values.count(holder);
    if (role.isCeiling) {
      return new Sizes(drawing).chooseCeiling(role, range, wanted);
    } else if (wanted.tree() != TreeShape.RANDOM
        && role.followsCounter
        && range.count() <= count + 1) {
      return range.at(wanted.tree().parentOf((int) range.count(), count + 1, choices));
    } else if (role.endOfAPair != 0 && wanted.values() == Sequence.WIDEST) {
      return role.endOfAPair < 0 ? range.low() : range.high();
    } else if (role.endOfAPair != 0
        && wanted.tree() != TreeShape.RANDOM
        && item + 1L < range.count()) {
      // Pairs that no rule calls edges may still be some.
      return range.at(
          role.endOfAPair < 0 ? wanted.tree().parentOf(item + 1, count + 1, choices) : item + 1);
    }
    return wanted.values().valueAt(item, count, range, choices);
  }

  /** Without this, the first few terms would use up a sum. */
  private static Range fairShare(Range range, int remaining) {
    return new Range(range.low(), range.clamp(range.low().add(shareOf(range.width(), remaining))));
  }

  private static Decimal shareOf(Decimal spare, int remaining) {
    return spare.add(spare).divide(Decimal.of(remaining + 2L), spare.places(), RoundingMode.UP);
  }

  /** Nor would values that must go on rising, or falling, leave room for the later ones. */
  private Range onTheClimb(Range range, int remaining) {
    Decimal spare =
        range.width().subtract(role.leastClimb.multiply(Decimal.of(remaining))).max(Decimal.ZERO);
    return range.around(role.climb > 0 ? range.low() : range.high(), shareOf(spare, remaining));
  }
}
