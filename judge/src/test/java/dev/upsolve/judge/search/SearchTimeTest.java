package dev.upsolve.judge.search;

import static dev.upsolve.judge.search.FakeProblem.number;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Call;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.search.FakeProblem.Act;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A search ends in time, and counts what it had no time for. */
class SearchTimeTest {
  private final FakeProblem problem = new FakeProblem();

  @Test
  void generatorsTakeTurnsAndWhatTheyDoNotFinishIsCounted() throws IOException {
    problem
        .reference(Act::right)
        .generator(seed -> Act.prints(seed % 20 + 1))
        .generator(seed -> seed == 100 ? Act.HANG : Act.prints(seed % 20 + 31));
    Report report = problem.search(Act::right);
    assertThat(report.coverage().reach().orElseThrow()).hasToString("a from 2 to 49");
    assertThat(report.caveats()).containsExactly("The generator ran out of time on 1 seed.");
  }

  @Test
  void aGeneratorThatGivesNothingIsRefusedQuickly() {
    problem.reference(Act::right).generator(seed -> Act.prints(""));
    assertThatThrownBy(() -> problem.search(Act::right)).hasMessageContaining("prints nothing");
    assertThat(problem.elapsed()).isLessThan(Duration.ofSeconds(1));
  }

  @Test
  void anInputThatTheTimeRunsOutOnIsCounted() throws IOException {
    Validator stalls =
        (in, cutoff) ->
            number(in) != 25
                || problem
                    .execute(Act.HANG, Call.of(in, Limits.GENEROUS).until(cutoff))
                    .succeeded();
    problem.setup = Setup.of(TokenChecker.EXACT, Part.of(stalls));
    assertThat(problem.upTo(30).reference(Act::right).search(Act::right).caveats())
        .containsExactly(
            "1 input was dropped: the search ran out of time.",
            "There was no time to try 27 extreme shapes at full size: \"random values\", \"every"
                + " value greatest\", \"values rising\" and 24 more.");
  }

  /** Each program hangs, or is nearly too slow, from some number on. */
  @Test
  void theTimeHoldsWhateverTheProgramsDo() throws IOException {
    Random random = new Random(1);
    for (int trial = 0; trial < 150; trial++) {
      Supplier<LongFunction<Act>> erratic =
          () -> {
            long from = 1L << random.nextInt(22);
            long millis = List.of(990, 4990, Integer.MAX_VALUE).get(random.nextInt(3));
            return n -> new Act(2 * n + "\n", 0, n < from ? 20 : millis);
          };
      FakeProblem timed = new FakeProblem().upTo(1_000_000).reference(erratic.get());
      LongStream.range(0, random.nextInt(2) * 40)
          .forEach(n -> timed.test(Trust.GIVEN, 9999 + n, null));
      if (trial % 3 == 0) {
        timed.generator(erratic.get());
      }
      timed.time = Duration.ofSeconds(1 + random.nextInt(10));
      LongFunction<Act> solution = erratic.get();
      try {
        timed.run(timed.program(solution, solution));
      } catch (RefusalException tooFew) {
        assertThat(tooFew.reason())
            .isIn(Reason.TOO_LITTLE_TIME, Reason.NOTHING_CHECKED, Reason.HELPER_FAILED);
      }
      assertThat(timed.elapsed()).isLessThanOrEqualTo(timed.time.plusSeconds(8 + 3));
    }
  }

  @Test
  void aValidatorThatHangsDuringInferenceKeepsToTheBound() {
    Validator hangs =
        (in, cutoff) ->
            number(in) == 5
                || problem
                    .execute(Act.HANG, Call.of(in, Limits.GENEROUS).until(cutoff))
                    .succeeded();
    problem.setup = Setup.of(TokenChecker.EXACT, Part.of(hangs));
    problem.test(Trust.GIVEN, 5, 10).reference(Act::right).time = Duration.ofSeconds(1);
    assertThatThrownBy(() -> problem.search(Act::right)).hasMessageContaining("could be tried");
    assertThat(problem.elapsed()).isLessThanOrEqualTo(Duration.ofSeconds(1 + 8 + 3));
  }

  @Test
  void savedCasesThatTheReferenceIsSlowOnLeaveTimeToSearch() throws IOException {
    LongStream.range(0, 40).forEach(n -> problem.test(Trust.SAVED, 900 + n, null));
    problem.upTo(1000).reference(n -> n >= 900 ? Act.HANG : Act.right(n));
    assertThat(FakeProblem.finding(problem.search(n -> n == 77 ? Act.prints(0) : Act.right(n))))
        .isEqualTo("WA 77");
  }

  @Test
  void inputsThatCannotBeGeneratedAreCounted() throws IOException {
    problem
            .format("n\na[n]\nwhere\n1 <= n <= 10^5\n1 <= a <= 10^9\na * a % 1009 = 1\ndistinct(a)")
            .reference(Act::right)
            .time =
        Duration.ofMillis(20);
    assertThat(problem.search(Act::right).caveats())
        .anyMatch(caveat -> caveat.contains("could not be generated"));
  }
}
