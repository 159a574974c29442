package dev.upsolve.judge.search;

import static dev.upsolve.judge.search.FakeProblem.finding;
import static dev.upsolve.judge.search.FakeProblem.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.search.FakeProblem.Act;
import dev.upsolve.judge.shrink.Simplifier;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A search on the tests 100, 200, ... 1000 alone. Shrinking counts down, and odd numbers are
 * illegal.
 */
class FixedTestsTest {
  private final FakeProblem problem = new FakeProblem();

  private FakeProblem answeredFrom(long least) {
    problem.time = Duration.ZERO;
    problem.setup = Setup.of(TokenChecker.EXACT, Part.of((in, cutoff) -> number(in) % 2 == 0));
    problem.simplifier =
        Part.of(
            in ->
                List.of(
                    new Simplifier.Pass(
                        2, i -> Optional.of(Long.parseLong(in.strip()) - 1 - i + "\n"))));
    for (long n = 100; n <= 1000; n += 100) {
      problem.test(Trust.GIVEN, n, n < least ? null : 2 * n);
    }
    return problem.reference(n -> n < least ? Act.CRASH : Act.right(n));
  }

  private Report judge(LongFunction<Act> fresh, LongFunction<Act> warm) throws IOException {
    return answeredFrom(0).run(problem.program(fresh, warm));
  }

  @Test
  void theFirstFailureIsShrunkToALegalInputWithTheSameBug() throws IOException {
    Report report =
        answeredFrom(0)
            .search(n -> n > 250 ? new Act("", 3, 1) : n > 210 ? new Act("", 4, 1) : Act.right(n));
    assertThat(finding(report)).isEqualTo("RTE 252");
    assertThat(report.tests()).isEqualTo(3);
  }

  @Test
  void anInputWithNoAnswerIsNeverAWrongAnswer() throws IOException {
    Report report = answeredFrom(350).search(n -> Act.prints(7));
    assertThat(report.coverage().unchecked()).isEqualTo(3);
    assertThat(finding(report)).isEqualTo("WA 350");
  }

  @Test
  void shrinkingEndsWhenItsTimeIsUp() throws IOException {
    assertThat(
            finding(answeredFrom(0).search(n -> n > 200 ? Act.HANG : new Act(2 * n + "", 0, 50))))
        .isEqualTo("TLE 292");
  }

  @Test
  void anEndlessLoopIsShrunkByShortRuns() throws IOException {
    assertThat(finding(answeredFrom(0).search(n -> n > 200 ? Act.HANG : Act.right(n))))
        .isEqualTo("TLE 202");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFailureIsNotReplacedByALuckierRun(boolean whileWarm) throws IOException {
    AtomicBoolean hung = new AtomicBoolean();
    LongFunction<Act> once = n -> n == 500 && !hung.getAndSet(true) ? Act.HANG : Act.right(n);
    Report report = judge(once, whileWarm ? once : n -> null);
    assertThat(finding(report)).isEqualTo("TLE 500");
    assertThat(report.counterexample().orElseThrow().outcome().consistency())
        .isEqualTo(Outcome.Consistency.ALSO_PASSES);
  }

  @Test
  void aFailureOfWarmRunsAloneIsNoFailure() throws IOException {
    assertThat(finding(judge(Act::right, n -> Act.CRASH))).isEqualTo("AC");
  }

  @Test
  void aWarmRunNearTheLimitDoesNotStandInForANewProcess() throws IOException {
    assertThat(
            finding(judge(n -> n == 200 ? Act.HANG : Act.right(n), n -> new Act(2 * n + "", 0, n))))
        .isEqualTo("TLE 200");
  }

  @Test
  void theFiguresComeFromNewProcesses() throws IOException {
    Report report =
        judge(
            n -> new Act(2 * n + "", 0, n == 700 ? 40 : 5),
            n -> new Act(2 * n + "", 0, n == 700 ? 90 : 1));
    assertThat(report.coverage().maxTimeMs()).hasValue(41);
    assertThat(report.caveats()).isEmpty();
  }

  @Test
  void aTimeAboveHalfTheLimitIsACaveat() throws IOException {
    assertThat(answeredFrom(0).search(n -> new Act(2 * n + "", 0, n == 700 ? 600 : 5)).caveats())
        .containsExactly(
            "The worst time, 601 ms, is above half the limit; a slower machine may exceed it.");
  }

  @Test
  void answersThatAreAllEmptyAreNoPass() {
    problem.time = Duration.ZERO;
    assertThatThrownBy(() -> problem.test(Trust.GIVEN, 1, "").search(n -> Act.prints("")))
        .hasMessageStartingWith("every expected output was empty");
  }
}
