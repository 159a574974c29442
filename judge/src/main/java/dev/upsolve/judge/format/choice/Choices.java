package dev.upsolve.judge.format.choice;

import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The choices behind one generated input. A seed gives the same ones on every JDK. */
public final class Choices {
  private final SplittableRandom random;

  public Choices(long seed) {
    random = new SplittableRandom(seed);
  }

  /** Returns a number from 0 to {@code bound} - 1. */
  public long below(long bound) {
    return (random.nextLong() >>> 1) % bound;
  }

  public int below(int bound) {
    return (int) below((long) bound);
  }

  public boolean oneIn(int odds) {
    return below(odds) == odds - 1;
  }

  public <T> T among(List<T> options) {
    return options.get(below(options.size()));
  }

  /** Returns any value of a range, each as likely as another. */
  public Decimal within(Range range) {
    if (range.low().isSmall() && range.high().isSmall()) {
      return Decimal.of(
          range.low().toLong() + below(range.high().toLong() - range.low().toLong() + 1));
    }
    Decimal width = range.width();
    if (width.bitLength() < Long.SIZE - 2) {
      return range.at(below(range.count()));
    }
    BigInteger steps = width.toBigDecimal().unscaledValue().add(BigInteger.ONE);
    BigInteger bits = new BigInteger(width.bitLength() + Long.SIZE, new Random(random.nextLong()));
    return range.low().add(Decimal.of(new BigDecimal(bits.mod(steps), width.places())));
  }

  /** Returns a value whose distance from the simplest has any number of digits, alike. */
  public Decimal scaled(Range range) {
    Decimal distance = Decimal.twoTo(below(range.width().bitLength() + 1) + 1);
    return within(
        range.around(
            range.simplest(), range.low().isSmall() ? distance : distance.multiply(range.step())));
  }

  /** Returns the numbers below {@code count} in a random order. */
  public int[] permutation(int count) {
    int[] order = new int[count];
    for (int i = 0; i < count; i++) {
      int other = i - below(i + 1);
      order[i] = order[other];
      order[other] = i;
    }
    return order;
  }

  /** Returns the same, but with 0 first. */
  public int[] permutationFromZero(int count) {
    return IntStream.concat(
            IntStream.of(0), Arrays.stream(permutation(count - 1)).map(rest -> rest + 1))
        .toArray();
  }
}
