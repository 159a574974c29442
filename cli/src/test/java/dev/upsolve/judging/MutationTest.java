package dev.upsolve.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.Catalog;
import dev.upsolve.cli.Tools;
import dev.upsolve.cli.judging.BuiltInProblem;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.language.Sanitizing;
import dev.upsolve.judge.language.Source;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.search.Search;
import dev.upsolve.judge.search.SearchOptions;
import dev.upsolve.judge.search.Solution;
import dev.upsolve.judge.work.Part;
import dev.upsolve.problem.Patch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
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
    BuiltInProblem problem =
        new BuiltInProblem(Catalog.find(name).orElseThrow(), Judge.BAEKJOON, 1);
    Problem all = problem.described(Tests.NONE, TokenChecker.EXACT);
    // The tests are made once, and with no reference nothing is shrunk.
    Problem fixed =
        new Problem(
            all.terms(),
            Tests.of(all.tests().all()),
            all.setup(),
            List.of(),
            List.of(),
            Optional.empty(),
            Part.none(),
            Optional.empty(),
            Optional.empty(),
            false,
            List.of(),
            List::of,
            List.of());
    Path file = folder.resolve("mutant.cpp");
    // Each value is capped at its limit, so that a mutant can lower the cap.
    String right =
        new Patch(Files.readString(Path.of("src/test/resources/caps", name + ".diff")))
            .appliedTo(problem.problem().listing("cpp"));
    assertThat(judge(Files.writeString(file, right), fixed)).isEqualTo(Verdict.AC);
    int judged = 0;
    List<String> survivors = new ArrayList<>();
    for (Mutants.Mutant mutant : Mutants.of(right)) {
      Verdict verdict = judge(Files.writeString(file, mutant.source()), fixed);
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
  private static Verdict judge(Path file, Problem problem) throws IOException {
    List<String> flags =
        List.of("-w", "-fwrapv", "-fsanitize=bounds-strict", "-fsanitize-undefined-trap-on-error");
    try (Workspace workspace = Workspace.owningTheProcess()) {
      Solution mutant =
          new Solution.FromSource(
              file, Optional.of(Language.CPP_17), flags, Sanitizing.NEVER, Source.Preparation.NONE);
      return new Search(problem, SearchOptions.of(Duration.ZERO), workspace).run(mutant).verdict();
    }
  }
}
