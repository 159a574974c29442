package dev.upsolve.judge.search;

import static dev.upsolve.judge.search.FakeProblem.finding;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.format.tree.Exhausted;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.search.FakeProblem.Act;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Independent cases are tried many to an input, and a pass says which it has tried in full. */
class PackedSearchTest {
  private static final String CASES =
      "t\n"
          + "repeat t:\n"
          + "  n\n"
          + "  a[n]\n"
          + "where\n"
          + "1 <= t <= 10^4\n"
          + "1 <= n <= 100\n"
          + "1 <= a <= 10^9\n"
          + "sum(n) <= 30000";

  private final FakeProblem problem = new FakeProblem();

  /** It takes 5 ms to start, and so long for each case. */
  private Program program(Function<List<String>, Stream<?>> answers, double millisACase) {
    return problem.inTurns(
        call -> {
          List<String> lines = call.input().text().lines().toList();
          List<String> arrays =
              IntStream.range(1, lines.size())
                  .filter(i -> i % 2 == 0)
                  .mapToObj(lines::get)
                  .toList();
          String printed = answers.apply(arrays).map(answer -> answer + "\n").collect(joining());
          return problem.execute(
              new Act(printed, 0, 5 + (long) (millisACase * arrays.size())), call);
        });
  }

  private static Stream<?> hashes(List<String> arrays) {
    return arrays.stream().map(String::hashCode);
  }

  private Report search(Program solution, Program reference) throws IOException {
    problem.references.add(Part.of(new Helper("ref", Submission.of(reference))));
    problem.time = Duration.ofSeconds(1);
    return problem.format(CASES).run(solution);
  }

  @Test
  void oneWrongCaseAmongThousandsIsFoundAndCutOut() throws IOException {
    Program wrong =
        program(
            arrays -> arrays.stream().map(a -> a.equals("1 3 1 1 2 1") ? 0 : a.hashCode()), 0.01);
    Report report = search(wrong, program(PackedSearchTest::hashes, 0.01));
    assertThat(finding(report)).isEqualTo("WA 1/6/1 3 1 1 2 1");
    assertThat(report.tests()).isLessThan(100);
  }

  @Test
  void aBugThatNeedsAnEarlierCaseKeepsIt() throws IOException {
    Program uncleared =
        program(
            arrays ->
                arrays.stream()
                    .map(
                        a ->
                            a.equals("2 2 2 1 2") && arrays.contains("2 2 2 1 1")
                                ? 0
                                : a.hashCode()),
            0.01);
    assertThat(finding(search(uncleared, program(PackedSearchTest::hashes, 0.01))))
        .isEqualTo("WA 2/5/2 2 2 1 1/5/2 2 2 1 2");
  }

  @Test
  void aPassClaimsJustWhatTheSolutionWasGiven() throws IOException {
    Set<String> given = new HashSet<>();
    Program noting =
        program(
            arrays -> {
              given.addAll(arrays);
              return hashes(arrays);
            },
            0.01);
    Exhausted claim =
        search(noting, program(PackedSearchTest::hashes, 0.01))
            .generation()
            .orElseThrow()
            .exhausted()
            .orElseThrow();
    int longest = claim.within().extent(new Reach.Measure("n", false)).toInt();
    int greatest = claim.within().extent(new Reach.Measure("a", false)).toInt();
    long within =
        given.stream()
            .map(array -> List.of(array.split(" ")))
            .filter(
                a ->
                    a.size() <= longest
                        && a.stream().allMatch(value -> Long.parseLong(value) <= greatest))
            .count();
    assertThat(claim.cases())
        .isGreaterThan(1000)
        .isEqualTo(within)
        .isEqualTo(
            IntStream.rangeClosed(1, longest).mapToLong(n -> (long) Math.pow(greatest, n)).sum());
    assertThat(claim.within().ranges()).hasSize(2);
  }

  @Test
  void packsGrowOnlyAsFarAsASlowReferenceAllows() throws IOException {
    Report report =
        search(program(PackedSearchTest::hashes, 0), program(PackedSearchTest::hashes, 2));
    Report.Generation generation = report.generation().orElseThrow();
    assertThat(generation.exhausted().orElseThrow().cases())
        .isBetween(10L, generation.packedCases());
  }

  @Test
  void rowsWithOneAnswerBetweenThemAreNoCases() throws IOException {
    Program total = program(arrays -> Stream.of(arrays.hashCode()), 0);
    Report.Generation generation = search(total, total).generation().orElseThrow();
    assertThat(generation.packedCases()).isZero();
    assertThat(generation.exhausted().orElseThrow().within().ranges())
        .containsKey(new Reach.Measure("t", false));
  }

  @Test
  void numberedAnswersAreStillThoseOfCases() throws IOException {
    Program numbered =
        program(
            arrays ->
                IntStream.range(0, arrays.size())
                    .mapToObj(i -> "Case #" + (i + 1) + ": " + arrays.get(i).length()),
            0.05);
    assertThat(search(numbered, numbered).generation().orElseThrow().packedCases())
        .isGreaterThan(1000);
  }
}
