package dev.upsolve.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.cli.Result;
import dev.upsolve.cli.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A problem package is judged by its own rules. */
class PackagesTest {
  private static final String MODERN = "problem_format_version: 2025-09\n";

  @TempDir Path folder;

  private Path pack(String yaml, String input, String answer, String... more) throws IOException {
    Path root = folder.resolve("pkg");
    Tree.write(
        root, "problem.yaml", yaml, "data/secret/g/1.in", input, "data/secret/g/1.ans", answer);
    return Tree.write(root, more);
  }

  private static Result run(String command, Path tests) {
    return Result.of("judge", "--run", command, "--tests", tests);
  }

  private Result python(String source, Path tests) throws IOException {
    Tools.require("python3");
    return Result.of("judge", Files.writeString(folder.resolve("a.py"), source), "--tests", tests);
  }

  @ParameterizedTest
  @CsvSource({
    "'', Yes, YES, AC",
    "case_sensitive, Yes, YES, WA",
    "'', a  b, a b, AC",
    "space_change_sensitive, a  b, a b, WA",
    "space_change_sensitive, A b, a b, AC",
    "float_tolerance 1e-2, 100.9 0.009, 100 0, AC",
    "float_absolute_tolerance 1e-2, 100.9, 100, WA",
    "float_relative_tolerance 1e-2, 100.9, 100, AC",
    "float_relative_tolerance 1e-2, 0.009, 0, WA"
  })
  void theDefaultValidatorTakesItsFlagsInBothFormats(
      String flags, String output, String answer, String verdict) throws IOException {
    assertThat(run("cat", pack("validator_flags: " + flags, output, answer)).out())
        .startsWith(verdict);
    String arguments = "output_validator_args: [" + flags.replace(" ", ", ") + "]";
    assertThat(
            run("cat", pack(MODERN, output, answer, "data/secret/test_group.yaml", arguments))
                .out())
        .startsWith(verdict);
  }

  @Test
  void itsLimitsHoldForEveryLanguage() throws IOException {
    Path root = pack("limits: {time_limit: 0.5, memory: 700, output: 1}", "", "1");
    assertThat(python("print(1)", root).out())
        .startsWith("AC")
        .contains("Limits: 0.5 s and 700 MB.\n");
    assertThat(python("print('1' + ' ' * 2**20)", root).out())
        .startsWith("OLE")
        .contains("1,048,576 bytes");
  }

  @Test
  void anUnstatedTimeLimitFollowsFromTheAcceptedSubmissions() throws IOException {
    String spin = "import time\nwhile time.process_time() < %s: pass\nprint(1)";
    String yaml =
        MODERN + "limits: {time_resolution: 0.2, time_multipliers: {ac_to_time_limit: 2.5}}";
    Path root =
        pack(
            yaml,
            "",
            "1",
            "submissions/accepted/a.py",
            spin.formatted(0.25),
            "submissions/accepted/b.hs",
            "");
    assertThat(python(spin.formatted(0.3), root).out())
        .startsWith("AC")
        .contains("Limits: 0.8 s", "Ran submissions/accepted/a.py, from the package pkg.");
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"'', 0.8", "'wrong_answer/*: {use_for_time_limit: false}', 0.2"})
  void aWrongSubmissionBoundsTheLimitTooUnlessItIsLeftOut(String settings, String limit)
      throws IOException {
    String spin = "import time\nwhile time.process_time() < %s: pass\nprint(0)";
    Path root =
        pack(
            MODERN + "limits: {time_resolution: 0.2, time_multipliers: {ac_to_time_limit: 2.5}}",
            "",
            "1",
            "submissions/accepted/a.c",
            "int puts(const char *); int main() { puts(\"1\"); }",
            "submissions/wrong_answer/b.py",
            spin.formatted(0.25),
            "submissions/time_limit_exceeded/c.py",
            spin.formatted(9),
            "submissions/submissions.yaml",
            settings);
    assertThat(python(spin.formatted(0.3), root).out()).contains("Limits: " + limit + " s");
  }

  @Test
  void aTestGetsItsArgumentsAndFilesAndTheNearestSettings() throws IOException {
    Path root =
        pack(
            MODERN + "constants: {word: {value: inherited}}",
            "",
            "inherited included",
            "include/default/extra",
            "included",
            "data/secret/test_group.yaml",
            "args: ['{{word}}']",
            "data/secret/g/0.in",
            "",
            "data/secret/g/0.ans",
            "own included brought",
            "data/secret/g/0.yaml",
            "args: [own]",
            "data/secret/g/0.files/more.in",
            "brought",
            "data/invalid_input/1.in",
            "");
    String source =
        "import glob, sys\n"
            + "print(sys.argv[1], *(open(f).read() for f in ['extra'] + glob.glob('*.in')))";
    assertThat(python(source, root).out()).startsWith("AC: accepted, 2 tests passed\n");
  }

  @ParameterizedTest
  @CsvSource({
    "'validation: custom', output_validators/own",
    "'problem_format_version: 2025-09', output_validator"
  })
  void itsOwnValidatorRunsOnlyWhenThePathIsThePackagesOwn(String yaml, String home)
      throws IOException {
    Path ran = folder.resolve("ran");
    String script =
        "#!/bin/sh\n"
            + "[ \"$(cat)\" = \"$(cat $1 $2)$4\" ] && exit 42; echo no >$3judgemessage.txt; exit"
            + " 43";
    Path root =
        pack(
            yaml,
            "a",
            "b",
            "data/secret/testdata.yaml",
            "output_validator_flags: c",
            home + "/script",
            script,
            home + "/build",
            "#!/bin/sh\ncp script run; touch " + ran);
    assertThat(run("echo abc", folder).err()).contains("has no tests", "a problem package");
    assertThat(ran).doesNotExist();
    assertThat(run("echo abc", root).out()).startsWith("AC").contains("Ran " + home);
    assertThat(run("echo b", root.resolve("data/secret/g/1.in")).out())
        .startsWith("WA")
        .contains("says\n  no\n");
    Tree.write(root, home + "/script", "#!/bin/sh\nexit 0");
    assertThat(run("echo abc", root).exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "'type: interactive', 'problem.yaml: the problem is interactive'",
    "'type: [scoring, multi-pass]', 'problem.yaml: the problem is multi-pass'",
    "'validation: custom interactive', 'problem.yaml: the problem is interactive'",
    "'name: a\\nlimits: [1', 'problem.yaml:2: '",
    "'name: a\\nlimits:\\n  memory: lots', 'problem.yaml:3: expected memory to be a number'",
    "'name: a\\nlimits: 3', 'problem.yaml:2: expected keys and values under limits'",
    "'name: a\\nname: b', 'problem.yaml:2: expected each key once'",
    "'\\n"
        + "\\n"
        + "validator_flags: float_tolerance x', 'problem.yaml:3: expected a number after"
        + " float_tolerance'",
    "'validation: custom', 'problem.yaml:1: the package has no output validator'",
    "'just words', 'problem.yaml:1: expected keys and values'"
  })
  void whatCannotBeJudgedIsRefusedInOneLine(String yaml, String said) throws IOException {
    Result result = run("cat", pack(yaml.replace("\\n", "\n"), "1", "1"));
    assertThat(result.err()).contains(said).hasLineCount(1);
    assertThat(result.exitCode()).isEqualTo(2);
  }
}
