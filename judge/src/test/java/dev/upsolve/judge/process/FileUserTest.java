package dev.upsolve.judge.process;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.TestFolder;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.search.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A judge's rule on files decides, and the report names the file. */
class FileUserTest {
  private static final String BAEKJOON = TestFolder.task("https://www.acmicpc.net/problem/2", "");
  private static final String USACO =
      TestFolder.task(
          "https://usaco.org/",
          ",\"input\":{\"fileName\":\"add.in\"},\"output\":{\"fileName\":\"add.out\"}");
  private static final String UNKNOWN = TestFolder.task("", "");

  @TempDir Path root;

  private String judged(String task, String source) throws IOException {
    Report report =
        new TestFolder(root)
            .write(
                "problem.json",
                task,
                "a.py",
                source,
                "tests/1.in",
                "0\n",
                "tests/1.ans",
                "",
                "tests/2.in",
                "2\n",
                "tests/2.ans",
                "22\n")
            .judge("a.py");
    return Stream.of(List.of(report.verdict().name()), report.diagnosis(), report.caveats())
        .flatMap(List::stream)
        .filter(line -> !line.startsWith("a.py:"))
        .collect(joining(" | "));
  }

  private static String solution(String input, String output) {
    return "import sys\nn = int(%s.read())\nprint('2' * n, file=%s)".formatted(input, output);
  }

  @Test
  void aJudgeOfStreamsHasNoFiles() throws IOException {
    assertThat(judged(BAEKJOON, solution("open('input.txt')", "sys.stdout") + "\nprint(n)"))
        .isEqualTo("RTE | There is no input.txt, since Baekjoon uses standard input and output.");
    assertThat(judged(BAEKJOON, solution("sys.stdin", "open('output.txt', 'w')")))
        .isEqualTo("WA | There is no output.txt, since Baekjoon uses standard input and output.");
  }

  @Test
  void aJudgeOfFilesHasNoStreams() throws IOException {
    String rule = "This problem's input is in add.in, and only add.out is judged.";
    assertThat(judged(USACO, solution("open('add.in')", "open('add.out', 'w')"))).isEqualTo("AC");
    assertThat(judged(USACO, solution("open('add.in')", "sys.stdout")))
        .isEqualTo("WA | It wrote nothing to add.out. " + rule);
    assertThat(judged(USACO, solution("sys.stdin", "open('add.out', 'w')")))
        .isEqualTo("RTE | It wrote nothing to add.out. " + rule);
  }

  @Test
  void aLogIsNotTheOutput() throws IOException {
    String source =
        solution("open('input.txt')", "sys.stdout")
            + "\nprint('x' * n, file=open('debug.out', 'w'))";
    assertThat(judged(UNKNOWN, source))
        .isEqualTo(
            "AC | It was judged on the files that its source names (input.txt); a judge that uses"
                + " standard input and output would refuse it.");
  }

  @Test
  void filesThatAreNeverOpenedAreNoCaveatThoughTheFirstOutputIsEmpty() throws IOException {
    assertThat(
            judged(
                UNKNOWN,
                "if False: open('input.txt'), open('output.txt')\n"
                    + solution("sys.stdin", "sys.stdout")))
        .isEqualTo("AC");
  }

  @Test
  void aReferenceMayUseItsStreamsOnAnyJudge() throws IOException {
    judged(USACO, solution("open('add.in')", "open('add.out', 'w')"));
    TestFolder folder = new TestFolder(root).write("ref.py", solution("sys.stdin", "sys.stdout"));
    Format format = Format.parse("n\nwhere\n0 <= n <= 20");
    Report report =
        folder.search(
            "a.py",
            Duration.ofSeconds(20),
            loader -> loader.tests(root).format(format).reference(folder.file("ref.py")));
    assertThat(report.verdict()).isEqualTo(Verdict.AC);
    assertThat(report.coverage().unchecked()).isZero();
  }
}
