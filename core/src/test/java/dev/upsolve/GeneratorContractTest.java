package dev.upsolve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.upsolve.driver.Suite;
import dev.upsolve.driver.Validation;
import dev.upsolve.generation.Family;
import dev.upsolve.input.Tokenizer;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Solution;
import dev.upsolve.problem.Solving;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What every problem's generators must do. */
class GeneratorContractTest {
  private static final String PROBLEMS = "dev.upsolve.ContractTest#problems";

  private static void validate(Problem<?, ?> problem, String input) throws IOException {
    Validation.check(problem.judgeFormat(), new ByteArrayInputStream(input.getBytes(UTF_8)));
  }

  private static String generate(Family family, long seed, long size) {
    StringBuilder text = new StringBuilder();
    family.write(seed, size, text);
    return text.toString();
  }

  @ParameterizedTest
  @MethodSource(PROBLEMS)
  void everyTestObeysTheJudgesLimits(Problem<?, ?> problem) {
    assertThat(problem.families())
        .extracting(Family::name)
        .contains("random")
        .doesNotHaveDuplicates();
    for (long seed : new long[] {1, -5}) {
      for (Suite.Test test : Suite.of(problem, seed, Family::cases)) {
        assertThatCode(() -> validate(problem, test.input().get()))
            .as(test.origin())
            .doesNotThrowAnyException();
      }
    }
  }

  @ParameterizedTest
  @MethodSource(PROBLEMS)
  void everyFamilyTakesEverySmallSize(Problem<?, ?> problem) {
    for (Family family : problem.families()) {
      long smallest = family.size().smallest();
      for (long size = smallest; size < smallest + 14; size++) {
        for (long seed = 0; seed < 30; seed++) {
          String input = generate(family, seed, size);
          String what = family.name() + ", size " + size + ", seed " + seed;
          assertThat(new Solving<>(problem).answers(input)).as(what).isNotBlank();
          if (size >= family.size().judged().smallest()) {
            assertThatCode(() -> validate(problem, input)).as(what).doesNotThrowAnyException();
          }
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"stone-groups", "turn-game", "turn-game-2"})
  void numbersReachTheAcceptedLimit(String name) {
    Problem<?, ?> problem = Catalog.find(name).orElseThrow();
    for (Family family : problem.families()) {
      for (long seed = 0; seed < 60; seed++) {
        assertThat(checkedAnswer(problem, generate(family, seed, family.size().largest() - seed)))
            .isNotBlank();
      }
    }
  }

  private static <I, S extends Solution> String checkedAnswer(Problem<I, S> problem, String input) {
    try {
      Solving.Solved<I, S> solved = new Solving<>(problem).cases(Tokenizer.over(input)).get(0);
      problem.evidence().checkedWitness(solved.instance(), solved.solution());
      return solved.solution().answer();
    } catch (IOException unsound) {
      throw new AssertionError(input, unsound);
    }
  }

  @ParameterizedTest
  @CsvSource({"stone-groups, 0", "turn-game, -1", "turn-game-2, -1", "flip-and-shift, NO"})
  void yesAndNoAreBalanced(String name, String no) {
    Problem<?, ?> problem = Catalog.find(name).orElseThrow();
    Family random =
        problem.families().stream()
            .filter(family -> family.name().equals("random"))
            .findAny()
            .orElseThrow();
    List<String> answers =
        LongStream.range(0, 400)
            .mapToObj(random::input)
            .map(new Solving<>(problem)::answers)
            .flatMap(String::lines)
            .toList();
    assertThat(Collections.frequency(answers, no) / (double) answers.size()).isBetween(0.35, 0.65);
  }

  /** No proposal is dropped for not being simpler, as the reducer would, so a cycle shows. */
  @ParameterizedTest
  @ValueSource(strings = {"turn-game", "turn-game-2"})
  void aShrinkersLegalProposalsNeverLeadBack(String name) {
    Problem<?, ?> problem = Catalog.find(name).orElseThrow();
    Random random = new Random(1);
    for (Suite.Test test : Suite.of(problem, 1, family -> 8)) {
      Set<String> seen = new HashSet<>();
      for (List<String> next = List.of(test.input().get()); !next.isEmpty(); ) {
        String input = next.get(random.nextInt(next.size()));
        assertThat(seen.add(input)).as("a cycle through " + input).isTrue();
        next =
            problem.shrinker().orElseThrow().simpler(input).stream()
                .map(Supplier::get)
                .filter(proposal -> !proposal.contains("-"))
                .toList();
        assertThat(next).doesNotContainAnyElementsOf(seen);
      }
    }
  }

  /** Reports quote a family and a seed, so a change to these bytes is a change that users see. */
  @ParameterizedTest
  @CsvSource({
    "stone-groups, -1493030152",
    "turn-game, -1533432444",
    "turn-game-2, 264361924",
    "white-lines, 756196207",
    "branch-assignment, 520363490",
    "flip-and-shift, 1263012632"
  })
  void aSeedGivesTheSameBytesEverywhere(String name, int checksum) {
    List<Family> families = Catalog.find(name).orElseThrow().families();
    assertThat(families.stream().map(family -> family.input(42)).toList().hashCode())
        .isEqualTo(checksum);
  }
}
