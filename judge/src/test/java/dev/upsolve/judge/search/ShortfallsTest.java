package dev.upsolve.judge.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.search.FakeProblem.Act;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a report says of the inputs that it did not reach, or that nothing vouches for. */
class ShortfallsTest {
  private final FakeProblem problem = new FakeProblem();

  @Test
  void aSizeThatFallsShortComesBeforeAnyValue() throws IOException {
    problem.format("k\nn\na[n]\nwhere\n1 <= k <= 50\n1 <= n <= 50\n1 <= a <= 2").time =
        Duration.ofSeconds(1);
    problem.setup =
        Setup.of(
            TokenChecker.EXACT,
            Part.of(
                (in, cutoff) ->
                    problem.clock.addAndGet(100_000) > 0
                        && FakeProblem.number(in) < 4
                        && in.text().split("\\s").length < 8));
    assertThat(
            problem
                .reference(Act::right)
                .search(Act::right)
                .generation()
                .orElseThrow()
                .shortfalls())
        .containsExactly("n <= 5 (stated: 50)", "k <= 3 (stated: 50)");
  }

  @Test
  void aGeneratorDoesNotVouchForWhatItsInputIsShrunkTo() throws IOException {
    problem.reference(Act::right).generator(seed -> Act.prints(seed % 3 == 0 ? 20 : 50 + seed));
    Report report = problem.search(n -> n > 30 ? Act.prints(1) : Act.right(n));
    Report.Counterexample found = report.counterexample().orElseThrow();
    assertThat(List.of(found.input(), found.first().trust(), found.outcome().test().trust()))
        .containsExactly("31\n", Trust.GENERATOR, Trust.INFERRED);
    assertThat(report.remarks())
        .singleElement()
        .asString()
        .startsWith("Nothing vouches for the shrunk input");
  }
}
