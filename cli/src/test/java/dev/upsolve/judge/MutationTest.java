package dev.upsolve.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.Catalog;
import dev.upsolve.cli.Result;
import dev.upsolve.cli.Tools;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Verdict;
import dev.upsolve.system.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The generated tests kill every mutant of a right solution, except those that are still right.
 * Those are listed, with the reason, in {@code equivalent-mutants.txt}.
 */
@Tag("mutation")
class MutationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "stone-groups",
        "turn-game",
        "turn-game-2",
        "white-lines",
        "branch-assignment",
        "flip-and-shift"
      })
  void onlyEquivalentMutantsSurvive(String name, @TempDir Path folder)
      throws IOException, InterruptedException {
    Tools.require("g++");
    Problem<?, ?> problem = Catalog.find(name).orElseThrow();
    List<TestCase> tests = new ArrayList<>();
    for (TestCase test : new Reference(problem, 1).tests()) {
      TestCase.Data data = test.data().get();
      tests.add(new TestCase(test.origin(), () -> data));
    }
    Path binary = folder.resolve("mutant");
    Judge judge =
        new Judge(
            new ShellEntry(Shell.quote(binary.toString())),
            Limits.of(problem.statement()),
            Optional.empty(),
            Progress.NONE);
    String right = Files.readString(KnownSolutionsTest.RIGHT.resolve(name + ".cpp"));
    assertThat(compiles(right, binary)).isTrue();
    assertThat(judge.judge(tests).verdict()).isEqualTo(Verdict.AC);
    int judged = 0;
    List<String> survivors = new ArrayList<>();
    for (Mutants.Mutant mutant : Mutants.of(right)) {
      if (compiles(mutant.source(), binary)) {
        judged++;
        if (judge.judge(tests).verdict() == Verdict.AC) {
          survivors.add(name + ": " + mutant.name());
        }
      }
    }
    System.out.printf("%s: %d mutants, %d killed%n", name, judged, judged - survivors.size());
    List<String> equivalent =
        Files.readAllLines(Path.of("src/test/resources/equivalent-mutants.txt")).stream()
            .filter(line -> line.startsWith(name + ": "))
            .toList();
    assertThat(survivors).containsExactlyInAnyOrderElementsOf(equivalent);
  }

  /** Arrays are checked and integers wrap, as in Java, so that a mutant's fate is not luck. */
  private static boolean compiles(String source, Path binary)
      throws IOException, InterruptedException {
    ProcessBuilder compiler =
        new ProcessBuilder(
            "g++",
            "-O2",
            "-w",
            "-fwrapv",
            "-fsanitize=bounds-strict",
            "-fsanitize-undefined-trap-on-error",
            "-x",
            "c++",
            "-",
            "-o",
            binary.toString());
    return Result.ofProcess(compiler, source).exitCode() == 0;
  }
}
