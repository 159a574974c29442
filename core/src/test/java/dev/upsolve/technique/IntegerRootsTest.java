package dev.upsolve.technique;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class IntegerRootsTest {
  private static void assertExact(long value) {
    BigInteger big = BigInteger.valueOf(value);
    long triangular =
        big.shiftLeft(3)
            .add(BigInteger.ONE)
            .sqrt()
            .subtract(BigInteger.ONE)
            .shiftRight(1)
            .longValueExact();
    assertThat(IntegerRoots.floorSqrt(value)).isEqualTo(big.sqrt().longValueExact());
    assertThat(IntegerRoots.floorTriangularRoot(value)).isEqualTo(triangular);
  }

  @Test
  void smallAndLargestValues() {
    for (long i = 0; i < 3000; i++) {
      assertExact(i);
      assertExact(Long.MAX_VALUE - i);
    }
  }

  @Property(seed = "1", tries = 20_000)
  void besideSquaresAndTriangles(@ForAll @LongRange(min = 1, max = 3_037_000_499L) long below) {
    for (long root : new long[] {below, 3_037_000_500L - below}) {
      for (int offset = -1; offset <= 1; offset++) {
        assertExact(root * root + offset);
        assertExact(root * (root + 1) / 2 + offset);
      }
    }
  }

  @Test
  void refusesNegatives() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> IntegerRoots.floorSqrt(-1))
        .withMessageStartingWith("value is -1");
  }
}
