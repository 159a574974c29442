package dev.upsolve.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.upsolve.Catalog;
import dev.upsolve.cli.Result;
import dev.upsolve.cli.Tools;
import dev.upsolve.problem.Mistake;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Verdict;
import dev.upsolve.system.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every listed mistake is caught, and right solutions pass. */
class KnownSolutionsTest {
  static final Path RIGHT = Path.of("src/test/resources/right");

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

  static Stream<Arguments> mistakes() {
    return Catalog.problems().stream()
        .flatMap(
            problem ->
                problem.mistakes().stream()
                    .map(
                        mistake ->
                            arguments(
                                Named.of(problem.name(), problem),
                                Named.of(mistake.name(), mistake))));
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeIsCaughtOnAValidInput(Problem<?, ?> problem, Mistake mistake, @TempDir Path folder)
      throws IOException {
    Path source = Files.writeString(folder.resolve("Main.java"), mistake.source(problem));
    // The unadjusted limit keeps the test short, and a slow fault far from the edge on any machine.
    double seconds =
        problem.statement().timeLimit().toMillis()
            / 1000.0
            * (mistake.verdict() == Verdict.TLE ? 1 : 5);
    Result result = Result.of("judge", problem.name(), source, "--json", "--time-limit", seconds);
    assertThat(result.json("verdict")).isEqualTo(mistake.verdict().name());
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
    return Folders.list(RIGHT);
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
