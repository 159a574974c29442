package dev.upsolve.technique;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** The three range-update structures, against adding to each cell. */
class RangeUpdatesTest {
  @Property(seed = "1", tries = 400)
  void rowsMatchPlainAddition(@ForAll @IntRange(min = 1, max = 40) int size, @ForAll long seed) {
    Random random = new Random(seed);
    long scale = random.nextBoolean() ? 1 : 1L << 54;
    long[] plain = new long[size];
    DifferenceArray differences = new DifferenceArray(size);
    RangeAddMaxTree tree = new RangeAddMaxTree(size);
    for (int update = 0; update < 30; update++) {
      int to = random.nextInt(size + 1);
      int from = random.nextInt(to + 1);
      long amount = (random.nextInt(5) - 2) * scale;
      IntStream.range(from, to).forEach(i -> plain[i] += amount);
      differences.add(from, to, amount);
      tree.add(from, to, amount);
      long max = Arrays.stream(plain).max().orElseThrow();
      assertThat(differences.totals()).isEqualTo(plain);
      assertThat(IntStream.range(0, size).mapToLong(tree::valueAt).toArray()).isEqualTo(plain);
      assertThat(tree.max()).isEqualTo(max);
      assertThat(tree.indexOfMax()).isEqualTo(Arrays.stream(plain).boxed().toList().indexOf(max));
    }
  }

  @Property(seed = "1", tries = 300)
  void gridsMatchPlainAddition(
      @ForAll @IntRange(max = 7) int rows,
      @ForAll @IntRange(max = 7) int columns,
      @ForAll long seed) {
    Random random = new Random(seed);
    int[][] plain = new int[rows][columns];
    DifferenceGrid grid = new DifferenceGrid(rows, columns);
    for (int update = 0; update < 10; update++) {
      int bottom = random.nextInt(rows + 1);
      int right = random.nextInt(columns + 1);
      int top = random.nextInt(bottom + 1);
      int left = random.nextInt(right + 1);
      int amount = random.nextInt(9) - 4;
      grid.add(top, left, bottom, right, amount);
      IntStream.range(top, bottom)
          .forEach(r -> IntStream.range(left, right).forEach(c -> plain[r][c] += amount));
      int[][] totals = new int[rows][];
      grid.forEachRow((row, values) -> totals[row] = values.clone());
      assertThat(totals).isDeepEqualTo(plain);
    }
  }

  @Test
  void refuseRangesOutsideTheRow() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new RangeAddMaxTree(3).add(0, 4, 1))
        .withMessage("to is 4, but must be from 0 to 3");
    assertThatIllegalArgumentException().isThrownBy(() -> new DifferenceArray(3).add(2, 1, 1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new DifferenceGrid(2, 2).add(0, -1, 1, 1, 1));
  }
}
