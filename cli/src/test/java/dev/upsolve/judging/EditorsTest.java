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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A solution alone finds the tests that its editor keeps. */
class EditorsTest {
  private static final String CPH = ".cph/.main.py_0123456789abcdef0123456789abcdef.prob";
  private static final String TASK =
      """
      {"name":"B. Greatest","url":"%s","interactive":%s,"memoryLimit":64,"timeLimit":1500,
       "tests":[{"id":1,"input":"2\\r\\n4 9","output":"9"},{"id":2,"input":"1\\n6\\n","output":""}],
       "srcPath":"c:\\\\moved\\\\main.py"}
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeTheSolution() throws IOException {
    Tools.require("python3");
    Tree.write(folder, "main.py", SmallBanks.STARTS_AT_ZERO);
  }

  private Result run(String words) {
    return Tree.run(folder, words);
  }

  /** The files of other sources are not its own. */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "main_1.in, main_1.ans",
    "main_input0.txt, main_output0.txt",
    "test/sample-1.in, test/sample-1.out",
    "tests/sample-1.in, tests/sample-1.out"
  })
  void eachLayoutIsFound(String input, String answer) throws IOException {
    Tree.write(
        folder,
        input,
        "2\n4 9\n",
        answer,
        "9\n",
        "b_1.in",
        "1\n5\n",
        "b_1.ans",
        "0\n",
        "main_b_input0.txt",
        "x");
    assertThat(run("judge main.py").out())
        .startsWith("AC: accepted, 1 test passed\n")
        .contains("The tests are " + folder.resolve(input) + ".\n");
    assertThat(run("stress main.py main.py --seconds 1").out())
        .startsWith("AC")
        .contains("The tests are " + folder.resolve(input) + ".\n");
  }

  @ParameterizedTest
  @CsvSource({
    "https://codeforces.com/contest/1/problem/B, 1.5 s and 64 MB",
    "https://atcoder.jp/contests/x/tasks/y, 1.5 s and 64 MB",
    "/home/a/main.py, 6.5 s and 160 MB"
  })
  void cphGivesItsTestsAndTheJudgesLimits(String url, String limits) throws IOException {
    Tree.write(folder, CPH, TASK.formatted(url, false));
    assertThat(run("judge main.py").out())
        .startsWith("AC: accepted, 1 test passed; 1 with no answer ran")
        .contains("Limits: " + limits);
  }

  @Test
  void aTaskOfAccIsAtCodersAndGetsNoExtraTime() throws IOException {
    Tree.write(
        folder,
        "contest.acc.json",
        "{\"contest\":{\"id\":\"x\",\"url\":\"https://atcoder.jp/contests/x\"},\"tasks\":[]}",
        "a/main.py",
        SmallBanks.RIGHT,
        "a/tests/sample-1.in",
        "1\n4\n",
        "a/tests/sample-1.out",
        "4\n");
    assertThat(run("judge a/main.py").out()).startsWith("AC").contains("Limits: 2 s and");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"judge", "stress"})
  void aProblemOfABankGoesOnWithThat(String command) throws IOException {
    Tools.require("g++");
    SmallBanks.testcaseAc(folder);
    Tree.write(folder, CPH, TASK.formatted("https://www.acmicpc.net/problem/5000", false));
    assertThat(run(command + " main.py --bank ac --json").json("input")).isEqualTo("1\n-1\n");
  }

  @Test
  void whatCannotBeUsedIsRefusedWithItsCause() throws IOException {
    assertThat(run("judge main.py").err()).contains("no editor keeps tests for");
    Tree.write(folder, CPH, TASK.formatted("", true));
    assertThat(run("judge main.py").err())
        .contains(".prob says that the problem is interactive", "--interactor");
    Tree.write(folder, CPH, "{\"name\":\n\"A\",,");
    assertThat(run("judge main.py").err())
        .endsWith(".prob:2: expected JSON, found something else\n");
    Tree.write(folder, CPH, "{\"name\":\"A\",\"timeLimit\":-4}");
    assertThat(run("judge main.py").err())
        .endsWith("expected timeLimit to be a number of at most 3,600,000, found \"-4\"\n");
  }
}
