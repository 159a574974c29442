package dev.upsolve.judge.diagnose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.check.Check;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Scanner;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The programs here only say what they would have taken. */
class GrowthMeterTest {
  private static final Limits LIMITS = new Limits(Duration.ofSeconds(2), 256);
  private static final String LIST =
      "n k\na[n]\nwhere\n1 <= n <= 200000\n1 <= k <= 1000000\n1 <= a <= 9";

  private static Execution taking(double seconds, double megabytes, Limits limits) {
    Execution.Overrun overrun =
        megabytes > limits.memoryMb()
            ? Execution.Overrun.MEMORY
            : seconds * 1000 > limits.time().toMillis()
                ? Execution.Overrun.TIME
                : Execution.Overrun.NONE;
    return new Execution(
        Content.EMPTY,
        "",
        0,
        Duration.ofNanos((long) Math.min(1e9 * seconds, (double) limits.time().toNanos())),
        OptionalLong.of((long) (1024 * Math.min(megabytes, limits.memoryMb()))),
        overrun);
  }

  /** The cost is that of the first line's two numbers. */
  private static String growthOf(Gauge gauge, int n, int k, DoubleBinaryOperator cost)
      throws IOException {
    Program program =
        call -> {
          Scanner first = new Scanner(call.input().text());
          double amount = cost.applyAsDouble(first.nextInt(), first.nextInt());
          return gauge == Gauge.TIME
              ? taking(0.001 + amount, 1, call.limits())
              : taking(0.001, 1 + amount, call.limits());
        };
    String input = n + " " + k + "\n" + "1 ".repeat(n - 1) + "1\n";
    TestCase test =
        new TestCase(
            "",
            Trust.GIVEN,
            Content.of(input),
            Optional.empty(),
            Setup.of(TokenChecker.EXACT, Part.none()));
    Outcome given =
        new Outcome(
            test,
            Verdict.TLE,
            program.run(test.call(LIMITS, Deadline.NEVER)),
            Check.UNANSWERED,
            Optional.empty(),
            false,
            false,
            Outcome.Consistency.UNKNOWN);
    Format format = Format.parse(LIST);
    return new GrowthMeter(gauge, program, given, LIMITS, Deadline.NEVER)
        .on(Ladder.to(format, format.reachOf(input).orElseThrow(), Optional.empty(), 1))
        .map(growth -> growth.sentence().replaceFirst(": .* = [\\d,]+,", ":"))
        .orElse("none");
  }

  @ParameterizedTest
  @CsvSource({
    "1, 1e-4, '1.0: so about 20 s'",
    "2, 1e-9, '2.0: so about 40 s'",
    "3, 1e-9, '3.0: so about 93 days'"
  })
  void aPowerIsFoundAndExtended(double power, double unit, String expected) throws IOException {
    assertThat(growthOf(Gauge.TIME, 200_000, 1, (n, k) -> unit * Math.pow(n, power)))
        .isEqualTo("time grows as n^" + expected + " at 200,000");
  }

  @Test
  void aDoublingIsNoPower() throws IOException {
    assertThat(growthOf(Gauge.TIME, 40, 1, (n, k) -> 1e-8 * Math.pow(2, n)))
        .isEqualTo(
            "time grows exponentially, 2.0 times for each 1 added to n: so about 3.1 hours at 40");
  }

  @Test
  void anAmountMayBeWhatTakesTheTime() throws IOException {
    assertThat(growthOf(Gauge.TIME, 20, 1_000_000, (n, k) -> 1e-11 * k * k))
        .isEqualTo("time grows as k^2.0: so about 10 s at 1,000,000");
  }

  @Test
  void memoryGrowsToo() throws IOException {
    assertThat(growthOf(Gauge.MEMORY, 100_000, 1, (n, k) -> 4e-6 * n * n))
        .isEqualTo("memory grows as n^2.0: so about 39 GB at 100,000");
  }

  @Test
  void whatTheSizeCannotExplainIsNoGrowth() throws IOException {
    assertThat(
            List.of(
                growthOf(Gauge.TIME, 1000, 1, (n, k) -> 99),
                growthOf(Gauge.TIME, 1000, 1, (n, k) -> n > 300 ? 99 : 0),
                growthOf(Gauge.TIME, 1000, 1, (n, k) -> n == 1000 ? 99 : 1e-4 * n)))
        .containsOnly("none");
  }
}
