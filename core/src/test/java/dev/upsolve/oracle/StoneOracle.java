package dev.upsolve.oracle;

import dev.upsolve.problem.Witness;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Searches over moves. */
final class StoneOracle implements Oracle {
  @Override
  public Stream<String> inputs() {
    return IntStream.range(0, 16 * 16 * 16)
        .mapToObj(i -> (i / 256 + 1) + " " + (i / 16 % 16 + 1) + " " + (i % 16 + 1));
  }

  @Override
  public String answer(Scanner input) {
    Function<List<Long>, Stream<List<Long>>> moves =
        piles ->
            IntStream.range(0, 9)
                .mapToObj(pair -> move(piles, pair / 3, pair % 3))
                .flatMap(Optional::stream);
    return Oracle.reaches(read(input), moves, StoneOracle::areEqual) ? "1" : "0";
  }

  @Override
  public String attained(Scanner input, Witness witness) {
    Optional<List<Long>> piles = Optional.of(read(input));
    for (int[] move : witness.rows("moves")) {
      piles = piles.flatMap(before -> move(before, move[0] - 1, move[1] - 1));
    }
    return piles.filter(StoneOracle::areEqual).isPresent() ? "1" : "illegal";
  }

  @Override
  public Set<String> impossible() {
    return Set.of("0");
  }

  private static List<Long> read(Scanner input) {
    return List.of(input.nextLong(), input.nextLong(), input.nextLong());
  }

  private static boolean areEqual(List<Long> piles) {
    return new HashSet<>(piles).size() == 1;
  }

  private static Optional<List<Long>> move(List<Long> piles, int from, int to) {
    if (Math.min(from, to) < 0 || Math.max(from, to) > 2 || piles.get(from) <= piles.get(to)) {
      return Optional.empty();
    }
    List<Long> after = new ArrayList<>(piles);
    after.set(from, piles.get(from) - piles.get(to));
    after.set(to, 2 * piles.get(to));
    return Optional.of(after);
  }
}
