package dev.upsolve.judge.search;

import static dev.upsolve.judge.search.FakeProblem.finding;
import static dev.upsolve.judge.search.FakeProblem.number;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Exhibit;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.check.Check;
import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.check.Difference;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.search.FakeProblem.Act;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way in which a generated input is dropped, put off or left unanswered. */
class GeneratedTestsTest {
  /** Wants twice the input, and crashes on what is no number. It never looks at the answer. */
  private static final Checker DOUBLING =
      (input, output, answer, cutoff) ->
          !output.text().matches("\\d+\n")
              ? Check.failed("broke")
              : number(output) == 2 * number(input) ? Check.SAME : Check.of(Difference.told("no"));

  @TempDir Path folder;
  private final FakeProblem problem = new FakeProblem();

  /** The format is inferred from a page, whose sample is 4. */
  private FakeProblem stating(String bounds) throws IOException {
    String page = "Input\nThe first line has an integer n " + bounds + ".\nSample Input\n4\n";
    problem.page = Optional.of(ProblemPage.read(Files.writeString(folder.resolve("page"), page)));
    return problem.test(Trust.GIVEN, 4, 8);
  }

  private static RefusalException refusal(ThrowingCallable search) {
    return requireNonNull(catchThrowableOfType(RefusalException.class, search));
  }

  private static List<String> shortfalls(Report report) {
    return report.generation().orElseThrow().shortfalls();
  }

  @Test
  void aPassOnEveryInputHasNothingToAdd() throws IOException {
    Report report = problem.upTo(30).reference(Act::right).search(Act::right);
    assertThat(report.tests()).isEqualTo(30);
    assertThat(report.coverage().reach().orElseThrow()).hasToString("n from 1 to 30");
    assertThat(shortfalls(report)).isEmpty();
    assertThat(report.caveats()).isEmpty();
  }

  @Test
  void whatTheValidatorRefusesIsCountedAndNeverReported() throws IOException {
    problem.setup = Setup.of(TokenChecker.EXACT, Part.of((in, cutoff) -> number(in) > 5));
    Report report =
        problem.upTo(30).reference(Act::right).search(n -> n > 5 ? Act.right(n) : Act.CRASH);
    assertThat(report.caveats()).containsExactly("5 inputs were dropped: illegal.");
    assertThat(shortfalls(report)).containsExactly("n >= 6 (stated: 1)");
  }

  @Test
  void aSlowReferenceLimitsWhatAPassClaims() throws IOException {
    Report report =
        problem
            .upTo(3)
            .reference(n -> n > 2 ? Act.HANG : Act.right(n))
            .search(n -> n > 2 ? Act.prints(0) : Act.right(n));
    assertThat(shortfalls(report)).containsExactly("n <= 2 (stated: 3)");
    assertThat(report.caveats())
        .containsExactly(
            "1 input, with n = 3, was checked only for crashes and limits: the reference is too"
                + " slow (ref ran out of time).");
  }

  @Test
  void anInputThatTheReferenceIsTooSlowForStillShowsACrash() throws IOException {
    Report report =
        stating("(1 <= n <= 1000000)")
            .reference(n -> n > 5000 ? Act.HANG : Act.right(n))
            .search(n -> n > 900_000 ? Act.CRASH : Act.right(n));
    assertThat(report.verdict()).isEqualTo(Verdict.RTE);
    assertThat(report.counterexample().orElseThrow().outcome().test().answer()).isEmpty();
  }

  @Test
  void aLegalInputThatCrashesTheReferenceIsStillRun() throws IOException {
    problem.upTo(30).reference(n -> n == 7 ? Act.CRASH : Act.right(n));
    assertThat(problem.search(Act::right).caveats())
        .containsExactly(
            "1 input, with n = 7, was checked only for crashes and limits: the reference failed"
                + " (ref ended with exit code 1).");
    assertThat(finding(problem.search(n -> n == 7 ? Act.CRASH : Act.right(n)))).isEqualTo("RTE 7");
  }

  @ParameterizedTest
  @CsvSource({"true, ended with exit code 1", "false, ran out of time"})
  void aGuessedInputThatBreaksTheReferenceIsDropped(boolean crashes, String how)
      throws IOException {
    LongFunction<Act> both = n -> n != 3 ? Act.right(n) : crashes ? Act.CRASH : Act.HANG;
    Report report = stating("(1 <= n <= 30)").reference(both).search(both);
    assertThat(finding(report)).isEqualTo("AC");
    assertThat(report.caveats())
        .containsExactly(
            "1 input was dropped: perhaps illegal, since the reference failed (ref " + how + ").");
  }

  @Test
  void shrinkingStopsWhereTheSearchWouldDropAnInput() throws IOException {
    stating("(1 <= n <= 30)").reference(n -> n > 9 && n < 14 ? Act.CRASH : Act.right(n));
    assertThat(finding(problem.search(n -> n > 9 ? Act.CRASH : Act.right(n)))).isEqualTo("RTE 14");
  }

  @Test
  void aGuessedInputThatTheCheckerGivesUpOnIsDropped() throws IOException {
    problem.setup =
        Setup.of(
            (in, out, answer, cutoff) ->
                number(in) == 3 ? Check.failed("broke") : DOUBLING.check(in, out, answer, cutoff),
            Part.none());
    assertThat(stating("(1 <= n <= 30)").reference(Act::right).search(Act::right).caveats())
        .containsExactly(
            "1 input, with n = 3, was dropped: perhaps illegal, since the checker does not accept"
                + " the reference's answer (broke).");
  }

  @Test
  void aCheckerThatCrashesOnTheSolutionsOutputPassesNothing() throws IOException {
    problem.setup = Setup.of(DOUBLING, Part.none());
    stating("(1 <= n <= 30)").reference(Act::right);
    RefusalException refusal =
        refusal(() -> problem.search(n -> n == 3 ? Act.prints("x") : Act.right(n)));
    assertThat(refusal).hasMessage("on a generated input, the checker broke");
    assertThat(refusal.exhibits())
        .containsExactly(
            new Exhibit("Input", "3\n"),
            new Exhibit("Expected", "6\n"),
            new Exhibit("The solution printed", "x\n"));
  }

  @Test
  void aCheckerAloneChecksOutputs() throws IOException {
    problem.setup = Setup.of(DOUBLING, Part.none());
    assertThat(finding(problem.upTo(1000).search(n -> n > 76 ? Act.prints(1) : Act.right(n))))
        .isEqualTo("WA 77");
  }

  @Test
  void aCheckerThatNeedsAnAnswerNeitherFailsNorPassesWithoutOne() throws IOException {
    problem.setup =
        Setup.of(
            (in, out, answer, cutoff) -> TokenChecker.EXACT.check(in, out, answer, cutoff),
            Part.none());
    problem.upTo(30);
    RefusalException refusal = refusal(() -> problem.search(Act::right));
    assertThat(refusal.reason()).isEqualTo(Reason.NOTHING_CHECKED);
    assertThat(refusal)
        .hasMessageEndingWith("the checker needs an answer, and there is no reference");
  }

  @Test
  void withNothingToCheckByAPassSaysSo() throws IOException {
    Report report = problem.upTo(30).search(n -> Act.prints(0));
    assertThat(report.coverage().reach()).isEmpty();
    assertThat(report.caveats())
        .containsExactly(
            "With no reference, generated inputs were checked only for crashes and limits; no"
                + " output was checked.");
  }

  @Test
  void aDoubtfulDifferenceYieldsToAFirmOne() throws IOException {
    problem.upTo(1000).reference(n -> Act.prints("yes"));
    assertThat(finding(problem.search(n -> Act.prints(n > 40 ? "no" : "YES")))).isEqualTo("WA 41");
  }

  @Test
  void aDifferenceFromAnOddAnswerIsShrunkAndDoesNotWaitOutTheSearch() throws IOException {
    Report report =
        stating("(1 <= n <= 1000000)")
            .reference(n -> n > 776 ? Act.prints(-1) : Act.right(n))
            .search(Act::right);
    assertThat(finding(report)).isEqualTo("WA 777");
    assertThat(report.counterexample().orElseThrow().guessed()).isTrue();
    assertThat(problem.elapsed()).isLessThan(problem.time.dividedBy(2));
  }

  @Test
  void aSizeThatOnlyTheSamplesBoundCausesNoTimeout() throws IOException {
    problem.test(Trust.GIVEN, 21, 42).reference(Act::right).time = Duration.ofSeconds(100);
    Report report = problem.search(n -> n > 97 ? Act.HANG : Act.right(n));
    assertThat(shortfalls(report)).containsExactly("1 <= a <= 97 (no bound stated)");
    assertThat(report.caveats())
        .containsExactly(
            "Every generated input keeps what only the samples suggest: 1 <= a <= 100.",
            "3 inputs, with a from 98 to 100, were dropped: the solution exceeded a limit, but"
                + " nothing states that inputs are so large.");
    assertThat(finding(problem.search(n -> n == 20 ? Act.HANG : Act.right(n)))).isEqualTo("TLE 20");
  }

  @ParameterizedTest
  @CsvSource({"'', '', AC", "' as i', i <= 900, TLE"})
  void soDoesARepeatWithNoBound(String counter, String bound, Verdict verdict) throws IOException {
    problem
        .format("repeat to end" + counter + ":\n  n\nwhere\n1 <= n <= 9\n" + bound)
        .reference(Act::right);
    Program slow =
        call ->
            problem.execute(
                call.input().size() > 1000 ? Act.HANG : Act.right(number(call.input())), call);
    assertThat(problem.run(problem.inTurns(slow)).verdict()).isEqualTo(verdict);
  }

  @Test
  void aSavedCaseIsReplayedButSaysNothingOfTheProblem() throws IOException {
    stating("(1 <= n <= 30)")
        .test(Trust.SAVED, 9, "stale")
        .test(Trust.SAVED, 500, 1)
        .reference(Act::right);
    Report report = problem.search(Act::right);
    assertThat(report.coverage().reach().orElseThrow()).hasToString("n from 1 to 30");
    assertThat(report.caveats()).containsExactly("1 input was dropped: illegal.");
    assertThat(
            problem
                .search(n -> n == 9 ? Act.CRASH : Act.right(n))
                .counterexample()
                .orElseThrow()
                .number())
        .isEqualTo(2);
  }

  @Test
  void aReferenceThatFailsASampleIsShownDoingSo() throws IOException {
    stating("(1 <= n <= 30)").reference(n -> Act.prints(5));
    RefusalException refusal = refusal(() -> problem.search(Act::right));
    assertThat(refusal.reason()).isEqualTo(Reason.REFERENCE_DISAGREES);
    assertThat(refusal.exhibits())
        .containsExactly(
            new Exhibit("Input", "4\n"),
            new Exhibit("Expected", "8\n"),
            new Exhibit("The reference printed", "5\n"));
    assertThat(finding(problem.reference(Act::right).search(Act::right)))
        .as("the next one serves")
        .isEqualTo("AC");
  }

  @Test
  void programsThatPrintNothingAreNoPass() throws IOException {
    problem.upTo(30).reference(n -> Act.prints(""));
    assertThat(refusal(() -> problem.search(n -> Act.prints(""))).reason())
        .isEqualTo(Reason.NOTHING_CHECKED);
  }
}
