package dev.upsolve.oracle;

import dev.upsolve.problem.Witness;
import java.util.Scanner;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Tries every subset of the turns. */
record TurnOracle(LongUnaryOperator points) implements Oracle {
  @Override
  public Stream<String> inputs() {
    return IntStream.range(0, 70 * 70).mapToObj(i -> i / 70 + " " + i % 70);
  }

  @Override
  public String answer(Scanner input) {
    long x = input.nextLong();
    long sum = x + input.nextLong();
    int turns = 0;
    while (score(1, turns) < sum) {
      turns++;
    }
    int subsets = score(1, turns) == sum ? 1 << turns : 0;
    return ""
        + IntStream.range(0, subsets)
            .filter(won -> scoreOfSubset(won) == x)
            .map(Integer::bitCount)
            .min()
            .orElse(-1);
  }

  private long scoreOfSubset(int won) {
    long score = 0;
    for (int rest = won; rest != 0; rest &= rest - 1) {
      score += points.applyAsLong(Integer.numberOfTrailingZeros(rest) + 1);
    }
    return score;
  }

  @Override
  public String attained(Scanner input, Witness witness) {
    long turns = witness.scalar("turns");
    long score = 0;
    long won = 0;
    long previous = 0;
    for (int[] range : witness.rows("wins")) {
      if (range[0] <= previous || range[1] < range[0] || range[1] > turns) {
        return "illegal";
      }
      score += score(range[0], range[1]);
      won += range[1] - range[0] + 1;
      previous = range[1];
    }
    return turns >= 0 && score == input.nextLong() && score(1, turns) - score == input.nextLong()
        ? "" + won
        : "illegal";
  }

  @Override
  public Set<String> impossible() {
    return Set.of("-1");
  }

  private long score(long first, long last) {
    return LongStream.rangeClosed(first, last).map(points).sum();
  }
}
