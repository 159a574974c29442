package dev.upsolve.technique;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartitionerTest {
  private static long[] prefixSums(LongStream items) {
    long[] sums = LongStream.concat(LongStream.of(0), items).toArray();
    Arrays.parallelPrefix(sums, Long::sum);
    return sums;
  }

  private static long tryEveryCut(int from, int length, int runs, RunCost cost) {
    if (runs == 1) {
      return cost.of(from, length);
    }
    return IntStream.rangeClosed(from + 1, length - runs + 1)
        .mapToLong(to -> cost.of(from, to) + tryEveryCut(to, length, runs - 1, cost))
        .min()
        .orElseThrow();
  }

  private static void assertBest(
      Partitioner partitioner, int length, int runs, RunCost cost, long best) {
    Partition cut = partitioner.partition(length, runs, cost);
    assertThat(cut.runs()).isEqualTo(runs);
    assertThat(cut.bounds).startsWith(0).endsWith(length).isSorted().doesNotHaveDuplicates();
    assertThat(
            IntStream.range(0, runs).mapToLong(run -> cost.of(cut.start(run), cut.end(run))).sum())
        .isEqualTo(best);
    assertThat(cut.cost()).isEqualTo(best);
  }

  @Property(seed = "1", tries = 300)
  void plainIsRightForAnyCost(@ForAll @IntRange(min = 1, max = 9) int length, @ForAll long seed) {
    int[] table = new Random(seed).ints(100, 0, 20).toArray();
    RunCost cost = (from, to) -> table[10 * from + to];
    for (int runs = 1; runs <= length; runs++) {
      assertBest(new PlainPartitioner(), length, runs, cost, tryEveryCut(0, length, runs, cost));
    }
  }

  @Property(seed = "1", tries = 1500)
  void allMatchPlainOnTiesAndZeros(
      @ForAll @IntRange(min = 1, max = 40) int length,
      @ForAll @IntRange(min = 1, max = 4) int values,
      @ForAll long seed) {
    Random random = new Random(seed);
    long scale = random.nextInt(4) == 0 ? (1L << 61) / (4L * length * length) : 1;
    long[] sums = prefixSums(random.longs(length, 0, values).map(item -> item * scale).sorted());
    RunCost cost = (from, to) -> (to - from - 1) * (sums[to] - sums[from]);
    for (int runs = 1; runs <= length; runs++) {
      long best = new PlainPartitioner().partition(length, runs, cost).cost();
      assertBest(new LagrangianPartitioner(), length, runs, cost, best);
      assertBest(new LagrangianPartitioner(random.nextInt(50), null), length, runs, cost, best);
      assertBest(new DivideAndConquerPartitioner(), length, runs, cost, best);
      assertBest(new HarmonicPartitioner(), length, runs, cost, best);
    }
  }

  /** Line breaking: short runs cost too, so the best penalty can be negative. */
  @Property(seed = "1", tries = 500)
  void mongeMethodsServeOtherCosts(
      @ForAll @IntRange(min = 1, max = 30) int length,
      @ForAll @IntRange(max = 20) int width,
      @ForAll long seed) {
    long[] sums = prefixSums(new Random(seed).longs(length, 0, 6));
    RunCost cost = (from, to) -> (sums[to] - sums[from] - width) * (sums[to] - sums[from] - width);
    for (int runs = 1; runs <= length; runs++) {
      long best = new PlainPartitioner().partition(length, runs, cost).cost();
      assertBest(new LagrangianPartitioner(), length, runs, cost, best);
      assertBest(new DivideAndConquerPartitioner(), length, runs, cost, best);
    }
  }

  /** Few runs of many items make the longest gallops. Equal items are best shared evenly. */
  @ParameterizedTest
  @CsvSource({"140000, 3", "131073, 2", "1000000, 2", "1000000, 7", "3000000, 5"})
  void longRowsOfEqualItemsAreSharedEvenly(int length, int runs) {
    RunCost cost = (from, to) -> (long) (to - from) * (to - from);
    long size = length / runs;
    long best = runs * size * size + length % runs * (2 * size + 1);
    assertBest(new LagrangianPartitioner(), length, runs, cost, best);
  }

  @Test
  void refuseALengthWhoseIndicesWouldWrap() {
    for (Partitioner partitioner : List.of(new PlainPartitioner(), new LagrangianPartitioner())) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> partitioner.partition(Integer.MAX_VALUE, 1, (from, to) -> 0))
          .withMessageStartingWith("length is 2147483647");
    }
  }

  @Property(seed = "1", tries = 2000)
  void aCostThatPassesTheCheckGetsRightAnswers(
      @ForAll @IntRange(min = 1, max = 6) int length, @ForAll long seed) {
    int[] noise = new Random(seed).ints(49, 0, 3).toArray();
    RunCost cost = (from, to) -> (to - from) * (to - from) + noise[7 * from + to];
    for (Partitioner partitioner :
        List.of(
            new LagrangianPartitioner(),
            new DivideAndConquerPartitioner(),
            new HarmonicPartitioner())) {
      boolean passes = catchThrowable(() -> partitioner.check(length, cost)) == null;
      assertThat(passes || length > 2).isTrue();
      for (int runs = 1; passes && runs <= length; runs++) {
        assertBest(partitioner, length, runs, cost, tryEveryCut(0, length, runs, cost));
      }
    }
  }

  @Test
  void theCheckGivesAnExample() {
    new LagrangianPartitioner().check(50, (from, to) -> (to - from) * (to - from));
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> new LagrangianPartitioner().check(5, (from, to) -> Math.min(2, to - from)))
        .withMessage(
            "the cost is not Monge: of(0, 2) + of(1, 3) is 4, more than of(0, 3) + of(1, 2), which"
                + " is 3");
  }

  @Test
  void refuseMoreRunsThanItems() {
    for (Partitioner partitioner : List.of(new PlainPartitioner(), new LagrangianPartitioner())) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> partitioner.partition(2, 3, (from, to) -> 0))
          .withMessage("runs is 3, but must be from 1 to 2");
    }
  }
}
