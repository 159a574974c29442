package dev.upsolve.judge.problem.load.packages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upsolve.judge.TestFolder;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.load.ProblemLoader;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.search.Report;
import dev.upsolve.judge.search.Search;
import dev.upsolve.judge.search.SearchOptions;
import dev.upsolve.judge.search.grading.LabelCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A package's rule is honoured, or else refused by name. */
class PackageRulesTest {
  private static final String ECHO = "print(input())";

  @TempDir Path root;
  private TestFolder folder;

  @BeforeEach
  void writeATest() throws IOException {
    folder = new TestFolder(root).write("a.py", ECHO, "p/tests/01", "1\n", "p/tests/01.a", "1\n");
  }

  private void describe(String judging, String tests, String rest) throws IOException {
    folder.write(
        "p/problem.xml",
        """
        <problem><judging %s><testset name="tests">
          <time-limit>1000</time-limit><memory-limit>67108864</memory-limit>
          <input-path-pattern>tests/%%02d</input-path-pattern>
          <answer-path-pattern>tests/%%02d.a</answer-path-pattern>
          <tests>%s</tests>
        </testset></judging>%s</problem>
        """
            .formatted(judging, tests, rest));
  }

  private Report judge(String source) throws IOException {
    return folder.judge(source, loader -> loader.tests(folder.file("p")));
  }

  @Test
  void polygonsLimitsHoldForEveryLanguage() throws IOException {
    describe("", "<test/>", "");
    assertThat(judge("a.py").limits().applied()).isEqualTo(new Limits(Duration.ofSeconds(1), 64));
  }

  @Test
  void aValidatorIsToldTheGroup() throws IOException {
    describe(
        "",
        "<test group='1'/><test group='2' cmd='gen'/><test group='3' cmd='gen'/>",
        "<executable><source path='gen.py'/></executable><assets><validator><source"
            + " path='val.py'/></validator></assets>");
    folder.write(
        "p/gen.py",
        "print(5)",
        "p/val.py",
        "import sys\nassert sys.argv[1:] == ['--testset', 'tests', '--group', '2']");
    assertThat(judge("a.py").coverage().tests()).isEqualTo(3);
  }

  @Test
  void aGraderIsCompiledWithTheSolution() throws IOException {
    describe(
        "",
        "<test/>",
        "<resources><file for-types='cpp.*' path='grader.cpp'><stages><stage"
            + " name='compile'/></stages><assets><asset"
            + " name='solution'/></assets></file></resources>");
    folder.write(
        "p/grader.cpp",
        "#include <cstdio>\nint one();\nint main() { printf(\"%d\", one()); }",
        "a.cpp",
        "int one() { return 1; }");
    assertThat(judge("a.cpp").verdict()).isEqualTo(Verdict.AC);
    assertThatThrownBy(() -> judge("a.py"))
        .hasMessageEndingWith("a grader, and has none that Upsolve can use for python");
  }

  private void giveACheckerOf(int points) throws IOException {
    describe(
        "",
        "<test points='20.0'/>",
        "<assets><checker><source path='check.py'/></checker></assets>");
    folder.write(
        "p/check.py",
        "import sys\nprint('points %d', file=sys.stderr)\nsys.exit(7)".formatted(points));
  }

  @Test
  void fullPointsPassNoneFailAndOthersAreRefused() throws IOException {
    giveACheckerOf(20);
    assertThat(judge("a.py").verdict()).isEqualTo(Verdict.AC);
    giveACheckerOf(0);
    assertThat(judge("a.py").verdict()).isEqualTo(Verdict.WA);
    giveACheckerOf(5);
    assertThatThrownBy(() -> judge("a.py"))
        .hasMessageEndingWith("gives a score of 5, and Upsolve cannot judge partial scoring");
  }

  @Test
  void twoRunsAreRefused() throws IOException {
    describe("run-count='2'", "<test/>", "");
    assertThatThrownBy(() -> judge("a.py")).hasMessageContaining("is run twice");
    describe("run-count='1'", "<test/>", "");
    assertThat(judge("a.py").verdict()).isEqualTo(Verdict.AC);
  }

  @Test
  void aZipFromWindowsIsRead() throws IOException {
    describe("", "<test/>", "");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.file("P.ZIP")))) {
      for (Path file : Folders.files(folder.file("p"))) {
        zip.putNextEntry(new ZipEntry(root.relativize(file).toString().replace('/', '\\')));
        Files.copy(file, zip);
      }
    }
    assertThat(
            folder.judge("a.py", loader -> loader.tests(folder.file("P.ZIP"))).coverage().checked())
        .isOne();
  }

  private List<String> standings(String path) throws IOException {
    try (Workspace workspace = new Workspace()) {
      Problem problem = new ProblemLoader(workspace).tests(folder.file(path)).load();
      return new LabelCheck(new Search(problem, SearchOptions.of(Duration.ZERO), workspace))
          .run().stream()
              .map(
                  found ->
                      found.standing()
                          + found.grade().refusal().map(why -> " " + why.reason()).orElse(""))
              .toList();
    }
  }

  @Test
  void aSolutionInPythonTwoIsNotJudged() throws IOException {
    describe(
        "",
        "<test/>",
        "<solutions><solution tag='main'><source path='old.py'"
            + " type='python.2'/></solution></solutions>");
    folder.write("p/old.py", "print raw_input()");
    assertThat(standings("p")).containsExactly("UNKNOWN UNSUPPORTED");
  }

  @Test
  void aPartialSolutionMustFailSomeTest() throws IOException {
    folder.write(
        "k/problem.yaml",
        "type: scoring",
        "k/data/secret/1.in",
        "1\n",
        "k/data/secret/1.ans",
        "1\n",
        "k/submissions/partially_accepted/full.py",
        ECHO,
        "k/submissions/partially_accepted/some.py",
        "print(0)");
    assertThat(standings("k")).containsExactly("OTHERWISE", "AS_LABELLED");
  }

  @Test
  void aValidatorsScoreIsRefused() throws IOException {
    folder.write(
        "k/problem.yaml",
        "type: scoring",
        "k/data/secret/1.in",
        "1\n",
        "k/data/secret/1.ans",
        "1\n",
        "k/output_validator/v.py",
        "import sys\nopen(sys.argv[3] + 'score_multiplier.txt', 'w').write('0.5')\nsys.exit(42)");
    assertThatThrownBy(() -> folder.judge("a.py", loader -> loader.tests(folder.file("k"))))
        .hasMessageContaining("gives a score of 0.5");
  }
}
