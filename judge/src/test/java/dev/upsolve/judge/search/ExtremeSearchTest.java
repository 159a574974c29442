package dev.upsolve.judge.search;

import static dev.upsolve.judge.search.FakeProblem.finding;
import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.search.FakeProblem.Act;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Which large inputs a search spends its time on, and what it reports of them. */
class ExtremeSearchTest {
  private static final String ARRAY = "n\na[n]\nwhere\n1 <= n <= 50000\n1 <= a <= n";

  private final FakeProblem problem = new FakeProblem();

  private Program reading(Function<long[], Act> acts) {
    return problem.inTurns(
        call ->
            problem.execute(
                acts.apply(
                    Stream.of(call.input().text().split("\\s"))
                        .skip(1)
                        .mapToLong(Long::parseLong)
                        .toArray()),
                call));
  }

  private static boolean alternates(long[] values) {
    return values.length > 99
        && values[0] == 1
        && values[1] == values.length
        && values[98] == 1
        && values[99] == values[1]
        && values[2] == 1;
  }

  /**
   * Alternating values cost no more up to one length, a little more up to another, and then too
   * much.
   */
  private Program slowOnAlternating(int unseenUpTo, int quickUpTo) {
    return reading(
        a -> {
          boolean isSlower = a.length > unseenUpTo && alternates(a);
          return new Act(
              "1", 0, a.length <= quickUpTo ? isSlower ? 30 : 10 : isSlower ? 5000 : 900);
        });
  }

  /** Each full-size run takes so long that there is time for only a few. */
  @Test
  void theShapeWhoseTimeGrowsRunsFirstAtFullSize() throws IOException {
    problem.format(ARRAY).time = Duration.ofSeconds(2);
    Report report = problem.run(slowOnAlternating(0, 10_000));
    assertThat(report.verdict()).isEqualTo(Verdict.TLE);
    assertThat(report.counterexample().orElseThrow().outcome().test().origin())
        .isEqualTo("large: least and greatest in turn");
  }

  @Tag("slow")
  @Test
  void soDoesOneWhoseTimeGrowsOnlyPastTheMiddleSize() throws IOException {
    problem.format(ARRAY.replace("50000", "400000")).time = Duration.ofSeconds(2);

    Report report = problem.run(slowOnAlternating(10_000, 399_999));

    assertThat(report.verdict()).isEqualTo(Verdict.TLE);
  }

  @Test
  void oneOfFullSizeRunsThoughSlowSmallerOnesHaveUsedUpTheTime() throws IOException {
    problem.format(ARRAY).time = Duration.ofMillis(500);
    Report report =
        problem.run(
            reading(
                a -> {
                  boolean isMiddle = a.length >= 1000 && a.length <= 10_000;
                  problem.clock.addAndGet(isMiddle ? 3_000_000_000L : 0);
                  return new Act("1", 0, isMiddle ? 900 : a.length > 10_000 ? 5000 : 1);
                }));
    assertThat(report.verdict()).isEqualTo(Verdict.TLE);
  }

  @Test
  void soDoesTheOneWhoseAnswerGrows() throws IOException {
    problem.format(ARRAY).time = Duration.ofSeconds(2);
    problem.references.add(
        Part.of(
            new Helper(
                "ref", Submission.of(reading(a -> Act.prints(alternates(a) ? a.length : 1))))));
    Report report =
        problem.run(
            reading(
                a ->
                    new Act(
                        alternates(a) ? a.length % 40_000 + "" : "1",
                        0,
                        a.length <= 10_000 ? 10 : 900)));
    assertThat(report.verdict()).isEqualTo(Verdict.WA);
  }

  @Test
  void theShapesThatThereWasNoTimeForAreACaveat() throws IOException {
    problem.format(ARRAY).time = Duration.ofSeconds(2);
    assertThat(problem.run(reading(a -> new Act("1", 0, a.length <= 10_000 ? 10 : 450))).caveats())
        .anyMatch(
            caveat ->
                caveat.matches("There was no time to try \\d+ extreme shapes at full size: .*"));
  }

  @Test
  void largeInputsDoNotCrowdOutTheFirstSmallOnes() throws IOException {
    problem.format(ARRAY).time = Duration.ofSeconds(2);
    List<Integer> lengths = new ArrayList<>();
    problem.run(
        reading(
            a -> {
              lengths.add(a.length);
              return new Act("1", 0, a.length < 10_000 ? 20 : 900);
            }));
    assertThat(lengths.stream().takeWhile(length -> length < 10_000)).hasSize(50);
  }

  /** No part of the given test has the small bug. */
  @Test
  void aLargeFailingTestDoesNotHideASmallFailure() throws IOException {
    problem
        .format(ARRAY)
        .tests
        .add(
            new TestCase(
                "big",
                Trust.GIVEN,
                Content.of("900\n" + "9 ".repeat(899) + "9\n"),
                Optional.empty(),
                problem.setup));
    Report report =
        problem.run(
            reading(
                a ->
                    a.length >= 900
                        ? Act.HANG
                        : a.length == 2 && a[0] > a[1] ? Act.CRASH : Act.prints(1)));
    assertThat(finding(report)).isEqualTo("RTE 2/2 1");
    assertThat(report.remarks()).containsExactly("A larger input (big) fails too, with TLE.");
  }

  @Test
  void shrinkingStopsOnceItNoLongerHelpsAReader() throws IOException {
    problem.format("n\na[n]\nwhere\nn = 3000\n1 <= a <= 9").time = Duration.ofSeconds(1);
    Report report =
        problem.run(reading(a -> new Act("", LongStream.of(a).sum() > 9000 ? 1 : 0, 10)));
    assertThat(report.verdict()).isEqualTo(Verdict.RTE);
    assertThat(problem.elapsed()).isLessThan(Duration.ofSeconds(3));
  }
}
