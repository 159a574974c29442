package dev.upsolve.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.cli.Result;
import dev.upsolve.cli.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the command makes of small cases: it says which it exhausted, and shrinks to the least. */
class SmallCasesTest {
  @TempDir Path folder;

  private Result run(String words) {
    Tools.require("python3");
    return Tree.run(folder, words);
  }

  @Test
  void aPassStatesWhatWasExhausted() throws IOException {
    Tree.write(
        folder, "f", "n\na[n]\nwhere\n1 <= n <= 3\n1 <= a <= 2", "a.py", "input()\nprint(input())");
    assertThat(run("stress a.py a.py --format f").out()).endsWith("All 14 cases agree.\n");
    assertThat(run("stress a.py a.py --format f --json").out())
        .contains("\"exhausted\":{\"cases\":14,\"within\":{\"n\":[1,3],\"a\":[1,2]}}");
    Tree.write(folder, "f", "n\na[n]\nwhere\n1 <= n <= 99\n-99 <= a <= 99");
    assertThat(run("stress a.py a.py --format f --seconds 2").out())
        .containsPattern("All \\d+ cases with n ≤ \\d and -(\\d+) ≤ a ≤ \\1 agree");
  }

  @Test
  void whatTheSamplesShareByChanceDoesNotStopShrinking() throws IOException {
    String reading = "n, k = map(int, input().split())\n";
    Tree.write(
        folder,
        "page",
        "Input\n"
            + "The first line has n and k (1 <= n <= 50, 0 <= k <= 50). The second line has n"
            + " integers a (0 <= a <= 9).\n"
            + "Sample Input\n"
            + "6 2\n"
            + "1 2 3 5 7 9\n"
            + "Sample Output\n"
            + "6\n",
        "ref.py",
        reading + "input()\nprint(n)",
        "a.py",
        reading + "input()\nprint(n + k % 2)");
    assertThat(run("stress a.py ref.py --statement page --json").json("input"))
        .isEqualTo("1 1\n0\n");
  }

  @Test
  void aGradeDoesNotDependOnTheOrderOfTheClass() throws IOException {
    String reading = "n = int(input())\n";
    Tree.write(
        folder,
        "f",
        "n\nwhere\n1 <= n <= 100",
        "ref.py",
        reading + "print(n)",
        "a.py",
        reading + "print(n + (n > 50))\nassert n < 90",
        "b.py",
        reading + "print(n)\nassert n < 90");
    for (String order : List.of("a.py b.py", "b.py a.py")) {
      assertThat(run("grade " + order + " --reference ref.py --format f").out())
          .containsPattern("a.py +WA .* 51\n")
          .containsPattern("b.py +RTE .* 90\n");
    }
  }

  @Test
  void aTieIsNamedOnlyIfTheSameTieElsewhereFailsToo() throws IOException {
    String reading = "a, b = map(int, input().split())\n";
    Tree.write(
        folder,
        "f",
        "a b\nwhere\n1 <= a, b <= 9",
        "ref.py",
        reading + "print(0)",
        "tie.py",
        reading + "print(int(a == b))",
        "sum.py",
        reading + "print(int(a + b > 17))");
    assertThat(run("stress tie.py ref.py --format f").out())
        .contains("It passes if the two 1s differ");
    assertThat(run("stress sum.py ref.py --format f").out()).contains("It passes with a = 8");
  }

  @Test
  void aFloatInACommentIsNotTheFaultyLine() throws IOException {
    Tools.require("gcc");
    Tree.write(
        folder,
        "tests/1.in",
        "16777217\n",
        "tests/1.ans",
        "16777217\n",
        "a.c",
        "#include <stdio.h>\n"
            + "/* a float\n"
            + " will do */ char *s = \"float\";\n"
            + "int main() { int a; scanf(\"%d\", &a);\n"
            + "float t = a; printf(\"%.0f\", t); }");
    assertThat(run("judge a.c --json").json("diagnosis")).startsWith("a.c:5: a float loses digits");
  }
}
