package dev.upsolve.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.cli.Result;
import dev.upsolve.cli.Tools;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Folders of tests as people have them, and the ways to compare. */
class FoldersTest {
  @TempDir Path folder;

  private Result cat(Path tests, Object... options) {
    return Result.of(
        Stream.concat(Stream.of("judge", "--run", "cat", "--tests", tests), Stream.of(options))
            .toArray());
  }

  @Test
  @Timeout(30)
  void linksAreFollowedAndWhatIsLeftOutIsNamedAndCounted()
      throws IOException, InterruptedException {
    Path tests =
        Tree.write(
            folder.resolve("t"),
            "1.in",
            "1",
            "1.ans",
            "1",
            "2.in",
            "2",
            "notes.md",
            "",
            ".hidden.in",
            "",
            "__MACOSX/1.in",
            "");
    Files.createSymbolicLink(
        tests.resolve("linked"), Tree.write(folder.resolve("far"), "3.in", "3", "3.out", "3"));
    Files.createSymbolicLink(tests.resolve("loop"), tests);
    Files.createSymbolicLink(tests.resolve("4.in"), folder.resolve("nowhere"));
    new ProcessBuilder("mkfifo", tests.resolve("5.in").toString()).start().waitFor();
    Result result = cat(tests);
    assertThat(result.out())
        .startsWith(
            "AC: accepted, 2 tests passed; 1 with no answer ran, and the output was not checked; 4"
                + " files left out\n");
    assertThat(result.err())
        .contains("notes.md", "loop", "4.in: a broken link", "5.in: not an ordinary file")
        .hasLineCount(4);

    Tree.write(folder, "far/3.out", "4");
    assertThat(cat(tests).out()).startsWith("WA: wrong answer on test 3");
  }

  @Test
  void anInputWithNoAnswerStillShowsACrash() throws IOException {
    Result result =
        Result.of("judge", "--run", "exit 3", "--tests", Tree.write(folder, "1.in", ""), "--json");
    assertThat(result.json("verdict")).isEqualTo("RTE");
    assertThat(result.json("expected")).isEqualTo("null");
  }

  @Test
  void oneInputFindsItsAnswerInATwinFolder() throws IOException {
    assertThat(cat(Tree.write(folder, "in/1.txt", "1", "out/1.txt", "2").resolve("in/1.txt")).out())
        .startsWith("WA");
  }

  @Test
  void aCompiledProgramIsNotTakenForAnAnswer() throws IOException {
    assertThat(cat(Tree.write(folder, "a.in", "1", "a.out", "\177ELF\0\0")).out())
        .contains("not checked; 1 file left out");
  }

  @Test
  void filesSavedOnWindowsGiveTheCleanResultOrNameTheCause() throws IOException {
    Tree.write(folder, "1.in", "\uFEFF7 14\r\n", "1.ans", "\uFEFF2\r\n", "2.in", "10 0");
    assertThat(Result.of("judge", "12934", "--run", "echo 2", "--tests", folder).out())
        .startsWith("WA: wrong answer on test 2");
    assertThat(
            Result.of(
                    "judge", "--run", "grep -cx '7 14' | tr 1 2", "--tests", folder.resolve("1.in"))
                .out())
        .startsWith("AC");
    Files.writeString(folder.resolve("1.ans"), "2", StandardCharsets.UTF_16);
    assertThat(cat(folder).err()).contains("1.ans is in UTF-16");
  }

  @ParameterizedTest
  @CsvSource({
    "Yes, YES, --ignore-case, --ignore-case",
    "0.3333333, 0.333333333333, --tolerance, --tolerance=1e-6"
  })
  void aSlightDifferenceNamesTheFlagThatAcceptsIt(
      String output, String answer, String named, String flag) throws IOException {
    Tree.write(folder, "1.in", output, "1.ans", answer);
    assertThat(cat(folder).out()).startsWith("WA").contains("differ only in", named);
    assertThat(cat(folder, flag).out()).startsWith("AC");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "exit(sorted(got) != sorted(wanted) or given != got) | 0 | AC",
        "print('2 comes too early', file=sys.stderr); exit(1) | 1 | The checker says\\s+2 comes too"
            + " early",
        "got[9] | 2 | check.py crashed: check.py:3: IndexError",
        "print('FAIL: bad answer', file=sys.stderr); exit(3) | 2 | check.py ended with exit code 3"
            + " .FAIL: bad answer",
        "( | 2 | check.py does not compile"
      })
  void aCheckerDecidesAndItsOwnFaultIsNoVerdict(String body, int exitCode, String said)
      throws IOException {
    Tools.require("python3");
    String checker =
        "import sys\ngiven, got, wanted = (open(f).read().split() for f in sys.argv[1:])\n" + body;
    Tree.write(folder, "t/1.in", "2 1", "t/1.ans", "1 2", "check.py", checker);
    Result result = cat(folder.resolve("t"), "--checker", folder.resolve("check.py"));
    assertThat(result.exitCode()).isEqualTo(exitCode);
    assertThat(exitCode == 2 ? result.err() : result.out()).containsPattern(said);
  }
}
