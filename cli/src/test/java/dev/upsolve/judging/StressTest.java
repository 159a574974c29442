package dev.upsolve.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.cli.Result;
import dev.upsolve.cli.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The stress command, with a user's own programs. */
class StressTest {
  private static final String READ = "input(); a = list(map(int, input().split()))\n";
  private static final String GENERATOR =
      """
      import random, sys
      random.seed(sys.argv[1]); n = random.randint(1, 9)
      print(n); print(*(random.randint(1, 50) for _ in range(n)))
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeAProblem() throws IOException {
    Tools.require("python3");
    Tree.write(
        folder,
        "f",
        "n\na[n]\nwhere\n1 <= n <= 9\n1 <= a <= 50\n",
        "s/1.in",
        "3\n5 7 9\n",
        "s/1.ans",
        "21\n",
        "gen.py",
        GENERATOR,
        "right.py",
        READ + "print(sum(a))",
        "set.py",
        READ + "print(sum(set(a)))");
  }

  private Result stress(String words) {
    return Tree.run(folder, "stress " + words);
  }

  @Test
  void aGeneratorsFailureIsShrunk() throws IOException {
    Result result = stress("set.py right.py --generator gen.py --json");
    assertThat(result.json("input")).isEqualTo("2\n1 1\n");
    assertThat(result.json("inferred")).isEqualTo("true");
  }

  @Test
  void theValidatorHasTheLastWord() throws IOException {
    Tree.write(folder, "odd.py", READ + "exit(42 if min(a) > 2 else 43)");
    assertThat(stress("set.py right.py --format f --validator odd.py --json").json("input"))
        .isEqualTo("2\n3 3\n");
  }

  @Tag("slow")
  @Test
  void aSeedGivesTheSameFailure() throws IOException {
    Tree.write(folder, "rare.py", READ + "print(sum(a) + (hash(tuple(a)) % 97 == 5))");
    // Under one name, the second run would start with what the first has found.
    Files.copy(folder.resolve("rare.py"), folder.resolve("twin.py"));
    Result first = stress("rare.py right.py --format f --seed 7 --json");
    Result second = stress("twin.py right.py --format f --seed 7 --json");
    assertThat(first.json("verdict")).isEqualTo("WA");
    assertThat(second.json("input")).isEqualTo(first.json("input"));
  }

  @Test
  void aReferenceThatFailsASampleStopsTheRun() throws IOException {
    Tree.write(folder, "zero.py", "print(0)");
    Result result = stress("right.py zero.py --format f --tests s");
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("the reference fails", "--checker");
  }

  @Test
  void comparingNothingIsNoPass() throws IOException {
    Tree.write(folder, "crash.py", "1 / 0");
    Result result = stress("right.py crash.py --format f --seconds 0.3");
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("shows nothing", "the reference failed");
  }

  @Test
  void aSlightDifferenceNamesItsFlag() throws IOException {
    Tree.write(folder, "low.py", "print('yes')", "high.py", "print('YES')");
    assertThat(stress("low.py high.py --format f --seconds 0.3").out()).contains("--ignore-case");
  }

  @Test
  void withNoReferenceACrashIsFound() throws IOException {
    Tree.write(folder, "second.py", READ + "print(a[1])");
    Result result = stress("second.py --format f --json");
    assertThat(result.json("verdict") + " " + result.json("input")).isEqualTo("RTE 1\n1\n");
  }

  @Test
  void samplesAloneAreEnough() throws IOException {
    Result result = stress("set.py right.py --tests s");
    assertThat(result.out())
        .startsWith("WA: the programs differ")
        .contains("# samples")
        .endsWith(
            "upsolve infer "
                + folder.resolve("right.py")
                + " --tests "
                + folder.resolve("s")
                + " > input.fmt\n");
  }

  @Test
  void severalAnswersNeedAChecker() throws IOException {
    Tree.write(
        folder,
        "page.txt",
        "Input\n"
            + "The first line has n (1 <= n <= 9). The next line has n integers.\n"
            + "Output\n"
            + "If there are several answers, print any of them.\n"
            + "Sample Input 1\n"
            + "3\n"
            + "5 7 9\n"
            + "Sample Output 1\n"
            + "21\n");
    Result result = stress("set.py right.py --statement page.txt");
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("several right answers", "print any of them");
  }

  @Test
  void aPackagesFailureIsShrunkByItsOwnPrograms() throws IOException {
    Tree.write(
        folder.resolve("pkg"),
        "problem.yaml",
        "name: Sum\nlimits:\n  time_limit: 5\nproblem_format_version: 2025-09\n",
        "data/sample/1.in",
        "3\n5 7 9\n",
        "data/sample/1.ans",
        "21\n",
        "data/secret/1.in",
        "2000\n" + "40 ".repeat(1999) + "8\n",
        "data/secret/1.ans",
        "79968\n",
        "submissions/accepted/right.py",
        READ + "print(sum(a))",
        "input_validators/check.py",
        READ + "exit(42 if min(a) > 2 else 43)");
    Result result =
        Result.of("judge", folder.resolve("set.py"), "--tests", folder.resolve("pkg"), "--json");
    assertThat(result.json("input")).isEqualTo("2\n3 3\n");
  }

  @Test
  void aReferenceIsBuiltAgainWhenItsHeaderChanges() throws IOException {
    Tools.require("gcc");
    String source = "#include <stdio.h>\n#include \"k.h\"\nint main() { printf(\"%d\\n\", K); }";
    Tree.write(folder, "zero.py", "print(0)", "ref.c", source, "k.h", "#define K 1");
    assertThat(stress("zero.py ref.c --format f --json").json("expected")).isEqualTo("1\n");
    Tree.write(folder, "k.h", "#define K 2");
    assertThat(stress("zero.py ref.c --format f --json").json("expected")).isEqualTo("2\n");
  }

  /** Only the sample's third case fails, and no rule keeps its promise that a sum is a square. */
  @Test
  void casesAreCutDownThoughAPromiseIsNotKept() throws IOException {
    String cases =
        "for _ in range(int(input())):\n"
            + "  n = int(input())\n"
            + "  print(sum(map(int, input().split()))%s)";
    Tree.write(
        folder,
        "page.txt",
        """
        Input
        The first line has t (1 <= t <= 9), the number of test cases.
        Each case has n (1 <= n <= 9), and on the next line n integers.
        It is guaranteed that their sum is a square.
        Sample Input
        3
        1
        4
        2
        1 8
        3
        5 5 6
        Sample Output
        4
        9
        16
        """,
        "sums.py",
        cases.formatted(""),
        "short.py",
        cases.formatted(" * (n < 3)"));
    assertThat(stress("short.py sums.py --statement page.txt --json").json("input"))
        .startsWith("1\n3\n");
  }
}
