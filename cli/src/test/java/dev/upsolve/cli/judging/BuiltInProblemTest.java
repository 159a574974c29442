package dev.upsolve.cli.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.Catalog;
import dev.upsolve.driver.Suite;
import dev.upsolve.generation.Family;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.shrink.Reducer;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Workers;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each problem's format, and its own reader, are two accounts of the same inputs. */
class BuiltInProblemTest {
  static Stream<Named<BuiltInProblem>> problems() {
    return Catalog.problems().stream()
        .map(problem -> Named.of(problem.name(), new BuiltInProblem(problem, Judge.BAEKJOON, 1)));
  }

  @ParameterizedTest
  @MethodSource("problems")
  void theFormatAndTheReaderAgreeOnWhatIsLegal(BuiltInProblem builtIn) throws IOException {
    Format format = Format.parse(builtIn.problem().inputFormat());
    Random random = new Random(1);
    for (int seed = 0; seed < 600; seed++) {
      String input = format.generate(seed, new Scale(1 + seed % 6, Scale.Magnitude.ANY, false));
      assertThat(builtIn.accepts(Content.of(input), Deadline.NEVER)).as(input).isTrue();
      StringBuilder damaged = new StringBuilder(input);
      damaged.setCharAt(random.nextInt(input.length()), "0123459 \n".charAt(random.nextInt(9)));
      assertThat(format.accepts(damaged.toString()))
          .as("%s", damaged)
          .isEqualTo(builtIn.accepts(Content.of(damaged.toString()), Deadline.NEVER));
    }
  }

  /** The reducer is given all the time that it wants, so a cycle would never end. */
  @ParameterizedTest
  @MethodSource("problems")
  @Timeout(60)
  void anInputThatAlwaysFailsShrinksToTheSimplestOfAll(BuiltInProblem builtIn) throws IOException {
    record Always(String signature, Duration cost) implements Reducer.Failure {}
    Always failure = new Always("", Duration.ZERO);
    Reducer.Trial<Always> trial =
        input ->
            builtIn.accepts(Content.of(input), Deadline.NEVER)
                ? Optional.of(failure)
                : Optional.empty();
    String simplest =
        Format.parse(builtIn.problem().inputFormat())
            .generate(0, new Scale(1, Scale.Magnitude.FEW, false));
    for (Suite.Test test :
        Suite.of(builtIn.problem(), 1, family -> family.stage() == Family.Stage.RANDOM ? 2 : 0)) {
      try (Workers workers = new Workers(1)) {
        Reducer.Step<Always> first = new Reducer.Step<>(test.input().get(), failure);
        List<Reducer.Step<Always>> steps =
            new Reducer<>(first, builtIn.simplifier(), trial, workers, new Deadline(() -> 0, 1))
                .reduce();
        assertThat(steps.isEmpty() ? first.input() : steps.get(0).input()).hasSameSizeAs(simplest);
      }
    }
  }
}
