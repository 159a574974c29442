package dev.upsolve.judge.format.rules;

import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.ValueRule;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.format.value.Value;
import java.util.List;
import java.util.Optional;

/** {@code prime(p)}: an integer is a prime. */
final class Prime extends ValueRule {
  private static final int CERTAINTY = 64;
  private static final int SMALL_BITS = 24;

  // One test of a longer number could outlast a search.
  private static final int MOST_BITS = 1024;

  Prime(Arguments arguments) throws FormatException {
    super(arguments.name(), arguments);
    arguments.require(
        name.kind instanceof Kind.Numeric && name.places() == 0, "prime takes an integer");
  }

  @Override
  public Optional<String> check(Value value, Values values) {
    return isPrime(value.size())
        ? Optional.empty()
        : Optional.of(
            value.size().brief()
                + (value.size().bitLength() > MOST_BITS
                    ? " is past 2^1024, too large to test"
                    : " is not a prime"));
  }

  private static boolean isPrime(Decimal number) {
    if (number.bitLength() > SMALL_BITS) {
      return number.signum() > 0
          && number.bitLength() <= MOST_BITS
          && number.toBigDecimal().toBigInteger().isProbablePrime(CERTAINTY);
    }
    int small = number.toInt();
    int divisor = 2;
    while (divisor * divisor <= small && small % divisor != 0) {
      divisor++;
    }
    return small >= 2 && divisor * divisor > small;
  }

  @Override
  public List<Comparison> implied() {
    return List.of(new Comparison(Expr.of(2), Relation.AT_MOST, new Expr.Use(name)));
  }

  /** Returns the nearest prime below, or else above. */
  @Override
  public Value repair(Value value, Range range, Values values) throws FormatException {
    for (Decimal step : List.of(Decimal.ONE.negate(), Decimal.ONE)) {
      for (Decimal near = value.size();
          range.holds(near) && near.bitLength() <= MOST_BITS;
          near = near.add(step)) {
        values.spend(near.bitLength(), line());
        if (isPrime(near)) {
          return near;
        }
      }
    }
    return value;
  }
}
