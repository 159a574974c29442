package dev.upsolve.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.Catalog;
import dev.upsolve.cli.Tools;
import dev.upsolve.exam.BuiltInProblem;
import dev.upsolve.judge.Judge;
import dev.upsolve.judge.Progress;
import dev.upsolve.judge.Shrinking;
import dev.upsolve.judge.TestCase;
import dev.upsolve.judge.TestSource;
import dev.upsolve.judge.Verdict;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.language.CompileException;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.language.Source;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.problem.Patch;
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
@Tag("slow")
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
  void onlyEquivalentMutantsSurvive(String name, @TempDir Path folder) throws IOException {
    Tools.require("g++");
    BuiltInProblem problem = new BuiltInProblem(Catalog.find(name).orElseThrow(), 1);
    List<TestCase> tests = problem.testsAfter(List.of(), TokenChecker.EXACT).all();
    Path file = folder.resolve("mutant.cpp");
    // Each value is capped at its limit, so that a mutant can lower the cap.
    String right =
        new Patch(Files.readString(Path.of("src/test/resources/caps", name + ".diff")))
            .appliedTo(problem.problem().listing("cpp"));
    assertThat(judge(Files.writeString(file, right), tests, problem.limits()))
        .isEqualTo(Verdict.AC);
    int judged = 0;
    List<String> survivors = new ArrayList<>();
    for (Mutants.Mutant mutant : Mutants.of(right)) {
      Verdict verdict = judge(Files.writeString(file, mutant.source()), tests, problem.limits());
      judged += verdict == Verdict.CE ? 0 : 1;
      if (verdict == Verdict.AC) {
        survivors.add(name + ": " + mutant.name());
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
  private static Verdict judge(Path file, List<TestCase> tests, Limits limits) throws IOException {
    List<String> flags =
        List.of("-w", "-fwrapv", "-fsanitize=bounds-strict", "-fsanitize-undefined-trap-on-error");
    try (Workspace workspace = new Workspace()) {
      Submission mutant =
          Source.copy(
                  file, Optional.of(Language.CPP_17), workspace.scratch(), Source.Preparation.NONE)
              .build(workspace, flags, false);
      return new Judge(mutant, limits, workspace.scratch(), Progress.NONE, System::nanoTime)
          .judge(TestSource.of(tests), Shrinking.Source.NONE)
          .verdict();
    } catch (CompileException refused) {
      return Verdict.CE;
    }
  }
}
