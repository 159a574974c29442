package dev.upsolve.problems.stonegroups;

import dev.upsolve.input.Limit;
import dev.upsolve.problem.Dice;
import dev.upsolve.problem.Family;
import dev.upsolve.problem.InputWriter;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/** The generators of Stone Groups. A size is the largest pile. */
final class StoneFamilies {
  private static final Limit SIZE =
      new Limit("the largest pile", 1, 500, 1, PilesFormat.PILE.largest());

  private StoneFamilies() {}

  static List<Family> all() {
    return List.of(
        new Family(
            "edge",
            "piles at and next to the limits",
            Family.Stage.EDGE,
            150,
            SIZE,
            dice -> dice.inTurn(1, 2, 3, 4, 499, 500),
            StoneFamilies::edge),
        new Family(
            "small",
            "piles of up to 24, half of them solvable",
            Family.Stage.SMALL,
            160,
            SIZE,
            dice -> dice.between(2, 24),
            StoneFamilies::balanced),
        new Family(
            "random",
            "any piles, half of them solvable",
            Family.Stage.RANDOM,
            60,
            SIZE,
            dice -> dice.between(25, 500),
            StoneFamilies::balanced),
        new Family(
            "near-miss",
            "3 divides the sum, solvable or not",
            Family.Stage.RANDOM,
            60,
            SIZE,
            dice -> dice.between(3, 500),
            (size, dice, out) ->
                aimed(size, gcdFor(size, dice), dice.inTurn(3, 9, 3, 15), dice, out)),
        new Family(
            "common-factor",
            "piles with an odd gcd, solvable or not",
            Family.Stage.RANDOM,
            60,
            SIZE,
            dice -> (2L * dice.between(1, 7) + 1) * dice.between(2, 33),
            StoneFamilies::commonFactor),
        new Family(
            "largest",
            "piles that grow far past 500",
            Family.Stage.LARGEST,
            30,
            SIZE,
            dice -> 500,
            StoneFamilies::largest));
  }

  private static void edge(long size, Dice dice, InputWriter out) {
    long[] near = {1, 2, size - 2, size - 1, size};
    long second = Math.max(1, Math.min(size, near[dice.variant(near.length)]));
    long third = Math.max(1, Math.min(size, near[dice.variant(near.length)]));
    shuffled(dice, out, size, second, third);
  }

  private static void balanced(long size, Dice dice, InputWriter out) {
    if (dice.variant(2) == 0) {
      aimed(size, gcdFor(size, dice), 3, dice, out);
    } else {
      shuffled(dice, out, size, dice.between(1, size), dice.between(1, size));
    }
  }

  private static void commonFactor(long size, Dice dice, InputWriter out) {
    long factor =
        LongStream.of(15, 13, 11, 9, 7, 5, 3).filter(f -> size % f == 0).findFirst().orElse(1);
    aimed(size, factor, dice.inTurn(3, 1, 3, 5), dice, out);
  }

  /** A sum that 3 divides gets past the usual early exit, and into the search. */
  private static void largest(long size, Dice dice, InputWriter out) {
    if (dice.variant(2) == 0) {
      aimed(size, gcdFor(size, dice), 3, dice, out);
    } else {
      long second = Math.max(1, size - dice.variant(5));
      long third = size - (2 * size + second) % 3 - 3L * dice.variant(3);
      shuffled(dice, out, size, second, Math.max(1, third));
    }
  }

  private static long gcdFor(long size, Dice dice) {
    return BigInteger.valueOf(size).gcd(BigInteger.valueOf(dice.between(1, size))).longValueExact();
  }

  /** Writes multiples of {@code unit} whose sum in units is, if it can be, oddPart * 2^k. */
  private static void aimed(long size, long unit, int oddPart, Dice dice, InputWriter out) {
    long largest = size / unit;
    long sum = oddPart;
    while (sum < largest + 2 || (2 * sum <= 3 * largest && dice.oneIn(2))) {
      sum *= 2;
    }
    long rest = Math.min(sum, 3 * largest) - largest;
    long least = Math.max(1, rest - largest);
    long second = dice.between(least, rest - least);
    shuffled(dice, out, size, second * unit, (rest - second) * unit);
  }

  private static void shuffled(Dice dice, InputWriter out, long... piles) {
    out.numbers(Arrays.stream(dice.permutation(3)).mapToLong(pile -> piles[pile]).toArray());
  }
}
