package dev.upsolve.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.cli.Result;
import dev.upsolve.cli.Tools;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How programs read an input chooses its layout, and keeps an illegal one from being reported. */
class ReadersTest {
  private static final String PAGE =
      "Input\n%s Every number is from 1 to 500.\nSample Input\n%s\nSample Output\n%s\n";
  private static final String READS_ALL =
      "import sys\nprint(sum(map(int, sys.stdin.read().split())))";

  @TempDir Path folder;

  @BeforeEach
  void requireTools() {
    Tools.require("python3");
    Tools.require("gcc");
  }

  private Result run(String words) {
    return Tree.run(folder, words);
  }

  private void writeFourRows() throws IOException {
    Tree.write(
        folder,
        "page",
        PAGE.formatted("Some pairs follow.", "6 3\n4 7\n2 2\n8 5", 37),
        "all.py",
        READS_ALL,
        "rows.c",
        "#include <stdio.h>\n"
            + "int main() { int s = 0; for (int i = 0, x = 0; i < 8; i++) { scanf(\"%d\", &x); s +="
            + " x; } printf(\"%d\\n"
            + "\", s); }");
  }

  @Test
  void aProgramCorrectsALayoutThatFitsByChance() throws IOException {
    writeFourRows();

    assertThat(run("infer --statement page").out()).startsWith("repeat to end:\n");
    assertThat(run("infer all.py rows.c --statement page").out())
        .startsWith("repeat 4:\n  x y\nwhere\n");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"all.py rows.c", "rows.c all.py"})
  void eitherProgramMayBeTheOneThatShowsIt(String programs) throws IOException {
    writeFourRows();

    assertThat(run("stress " + programs + " --statement page --seconds 1").out())
        .startsWith("AC: no difference found\n");
  }

  @Test
  void twoCountsMayCountOneList() throws IOException {
    Tree.write(
        folder,
        "page",
        PAGE.formatted(
            "The first line has m and k. Gifts and visits follow.", "2 1\n1 2\n2 9\n1 4", 0),
        "a.c",
        "#include <stdio.h>\n"
            + "int main() { int m, k, x; scanf(\"%d %d\", &m, &k); for (int i = 2 * (m + k); i--; )"
            + " scanf(\"%d\", &x); }");

    assertThat(run("infer a.c --statement page").out())
        .startsWith("m k\nrepeat m + k:\n  x y\nwhere\n");
  }

  @Test
  void anInputOnWhichTheReferenceIsUndefinedIsDroppedAndCounted() throws IOException {
    Tree.write(
        folder,
        "page",
        PAGE.formatted("The only line has a day.", "3", 0),
        "sol.py",
        "print(int(int(input()) > 300))",
        "ref.c",
        "#include <stdio.h>\n"
            + "int week[301], pad[999];\n"
            + "int main() { int d; scanf(\"%d\", &d); printf(\"%d\\n"
            + "\", ((volatile int *) week)[d] & 0); }");

    Result result = run("stress sol.py ref.c --statement page --seconds 2 --json");

    assertThat(result.out())
        .contains("probably illegal (the reference is not clean under the sanitizers");
  }

  @Test
  void soIsOneThatTheReferenceAnswersByChance() throws IOException {
    Tree.write(
        folder,
        "page",
        PAGE.formatted("The only line has a day.", "3", 0),
        "sol.py",
        "print(0)",
        "ref.py",
        "import os\nprint(os.getpid() if int(input()) > 300 else 0)");
    Result result = run("stress sol.py ref.py --statement page --seconds 2 --json");
    assertThat(result.json("verdict")).isEqualTo("AC");
    assertThat(result.out()).contains("(the reference gives it two different results)");
  }

  @Test
  void aPageGivesItsFilesAndItsJudgesAllowance() throws IOException {
    Tree.write(
        folder,
        "page",
        "Time limit: 1 s\n"
            + "INPUT FORMAT (file hay.in):\n"
            + "One integer n (1 <= n <= 30).\n"
            + "OUTPUT FORMAT (file hay.out):\n"
            + "It.\n"
            + "SAMPLE INPUT:\n"
            + "3\n"
            + "SAMPLE OUTPUT:\n"
            + "3\n",
        "sol.py",
        "n = int(open('hay.in').read())\n"
            + "print('debugging')\n"
            + "print(min(n, 20), file=open('hay.out', 'w'))",
        "ref.py",
        "print(input())");

    assertThat(run("stress sol.py ref.py --statement page").out())
        .contains("\n\nInput", "  21\nExpected\n  21\nGot\n  20\n", "Limits: 2 s and");
  }

  @Test
  void anInteractivePageIsRefusedForThatReason() throws IOException {
    Tree.write(
        folder,
        "page",
        "This is an interactive problem.\n" + PAGE.formatted("", "3", "? 1"),
        "all.py",
        READS_ALL);

    assertThat(run("stress all.py all.py --statement page").err())
        .contains("says that the problem is interactive");
  }
}
