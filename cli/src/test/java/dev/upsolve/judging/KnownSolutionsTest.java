package dev.upsolve.judging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.upsolve.Catalog;
import dev.upsolve.cli.Result;
import dev.upsolve.cli.Tools;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.problem.Mistake;
import dev.upsolve.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every listed mistake is caught, and right solutions pass. */
@Tag("slow")
class KnownSolutionsTest {
  private static final Path RIGHT = Path.of("src/test/resources/right");

  // What a fault must shrink to, unless only a large input shows it.
  private static final Map<String, String> SMALL =
      Map.of(
          "stone-groups", "\\d \\d \\d\n",
          "turn-game", "\\d \\d\n",
          "turn-game-2", "\\d \\d\n",
          "white-lines", "(?s)[1-4] .*",
          "branch-assignment", "(?s)[2-6] .*",
          "flip-and-shift", "1\n1[01] .*\n",
          "counters-not-reset", "2\n.*\n.*\n");

  private static final Map<Mistake.Symptom, String> VERDICTS =
      Map.of(
          Mistake.Symptom.WRONG_ANSWER, "WA",
          Mistake.Symptom.TOO_SLOW, "TLE",
          Mistake.Symptom.TOO_MUCH_MEMORY, "MLE",
          Mistake.Symptom.CRASH, "RTE");

  private static Stream<Arguments> mistakes(boolean large) {
    return Catalog.problems().stream()
        .flatMap(
            problem ->
                problem.mistakes().stream()
                    .filter(mistake -> mistake.needsLargeInput() == large)
                    .map(m -> arguments(Named.of(problem.name(), problem), Named.of(m.name(), m))));
  }

  static Stream<Arguments> smallMistakes() {
    return mistakes(false);
  }

  static Stream<Arguments> largeMistakes() {
    return mistakes(true);
  }

  @ParameterizedTest
  @MethodSource("largeMistakes")
  void aMistakeAtScaleIsCaught(Problem<?, ?> problem, Mistake mistake, @TempDir Path folder)
      throws IOException {
    aMistakeIsCaughtOnAValidInput(problem, mistake, folder);
  }

  @ParameterizedTest
  @MethodSource("smallMistakes")
  void aMistakeIsCaughtOnAValidInput(Problem<?, ?> problem, Mistake mistake, @TempDir Path folder)
      throws IOException {
    Path source = Files.writeString(folder.resolve("Main.java"), mistake.source(problem));
    Result result = Result.of("judge", problem.name(), source, "--json");
    assertThat(result.json("verdict")).isEqualTo(VERDICTS.get(mistake.symptom()));
    String input = result.json("input");
    assertThat(Result.given(input, "validate", problem.name()).exitCode()).isZero();
    assertThat(result.json("expected"))
        .isEqualTo(Result.given(input, "solve", problem.name()).out())
        .isNotEqualTo(result.json("actual"));
    if (!mistake.needsLargeInput()) {
      assertThat(input)
          .matches(
              SMALL.getOrDefault(
                  mistake.name(), SMALL.getOrDefault(problem.name(), "(?s).{1,80}")));
    }
  }

  static List<Path> rightSolutions() throws IOException {
    return Stream.concat(
            Folders.list(RIGHT).stream(),
            Folders.files(Path.of("../core/src/main/resources")).stream()
                .filter(file -> file.getParent().endsWith("listings")))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("rightSolutions")
  void aRightSolutionIsAcceptedWhileACoreIsBusy(Path source) throws IOException {
    String name = source.getFileName().toString();
    Tools.requireFor(name);
    Process busy = new ProcessBuilder("sh", "-c", "while kill -0 $PPID; do :; done").start();
    try {
      Result result =
          Result.of("judge", name.substring(0, name.indexOf('.')), source, "--json", "--seed", 2);
      assertThat(result.json("verdict")).as(result.err()).isEqualTo("AC");
      assertThat(Integer.parseInt(result.json("tests"))).isGreaterThan(300);
    } finally {
      busy.destroyForcibly();
    }
  }
}
