package dev.upsolve.judge.problem.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.TestFolder;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.editor.EditorFiles;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.search.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which source decides a part, and that no test is lost or taken from another solution. */
class ProblemLoaderTest {
  private static final String CPH = ".cph/.a.py_0123456789abcdef0123456789abcdef.prob";
  private static final String PAGE = "\nInput\nOne n.\nSample Input\n1\nSample Output\n1\n";

  @TempDir Path root;
  private TestFolder folder;

  @BeforeEach
  void writeABank() throws IOException {
    String metadata = "timeLimitMs: 1000\nmemoryLimitMb: 128";
    folder =
        new TestFolder(root)
            .write(
                "a.py",
                "print(input())",
                "bank/third_party/testlib/x",
                "",
                "bank/testcase/boj/2/metadata.yaml",
                metadata,
                "bank/testcase/koi/1/metadata.yaml",
                metadata);
  }

  private <T> T loaded(UnaryOperator<ProblemLoader> parts, Reading<T> reading) throws IOException {
    try (Workspace workspace = new Workspace()) {
      return reading.of(
          parts
              .apply(new ProblemLoader(workspace).editor(EditorFiles.of(folder.file("a.py"))))
              .load());
    }
  }

  private interface Reading<T> {
    T of(Problem problem) throws IOException;
  }

  private String limitsOf(Language language, UnaryOperator<ProblemLoader> parts)
      throws IOException {
    Limits limits =
        loaded(
            parts,
            problem -> problem.terms().allowed().apply(language).on(problem.terms().stated()));
    return limits.time().toSeconds() + " s " + limits.memoryMb() + " MB";
  }

  private List<String> tests(UnaryOperator<ProblemLoader> parts) throws IOException {
    return loaded(
        parts,
        problem ->
            problem.tests().all().stream()
                .map(test -> test.origin().replace(root + "/", ""))
                .toList());
  }

  @Test
  void thePageComesBeforeTheEditorAndThatBeforeTheBankPartByPart() throws IOException {
    UnaryOperator<ProblemLoader> banked =
        loader -> loader.banked(folder.file("bank/testcase/boj/2"));
    assertThat(limitsOf(Language.C, banked)).isEqualTo("1 s 128 MB");
    folder.write(CPH, TestFolder.task("", ""));
    assertThat(limitsOf(Language.C, banked)).isEqualTo("4 s 100 MB");
    folder.write("page", "Time limit: 3 s" + PAGE);
    assertThat(limitsOf(Language.C, loader -> banked.apply(loader).statement(folder.file("page"))))
        .isEqualTo("3 s 100 MB");
  }

  @ParameterizedTest
  @CsvSource({
    "boj/2, '', PYTHON, 5 s 288 MB",
    "koi/1, '', PYTHON, 1 s 128 MB",
    "boj/2, 추가 시간 없음, PYTHON, 1 s 288 MB",
    "boj/2, 추가 메모리 없음, PYTHON, 5 s 128 MB",
    "boj/2, Java 11: 4 초/Java 11: 512 MB, JAVA, 4 s 512 MB",
    "boj/2, Java 11: 4 초/Java 11: 512 MB, PYTHON, 5 s 288 MB"
  })
  void aPageOverrulesItsJudgesAllowances(String id, String header, Language language, String limits)
      throws IOException {
    folder.write("page", header.replace('/', '\n') + PAGE);
    assertThat(
            limitsOf(
                language,
                loader ->
                    loader
                        .banked(folder.file("bank/testcase/" + id))
                        .statement(folder.file("page"))))
        .isEqualTo(limits);
  }

  @Test
  void theLimitThatIsSentForUsacoIsThatOfTheSlowerLanguages() throws IOException {
    folder.write("problem.json", TestFolder.task("https://usaco.org/", ""));
    assertThat(limitsOf(Language.PYTHON, loader -> loader)).isEqualTo("4 s 100 MB");
    assertThat(limitsOf(Language.CPP, loader -> loader)).isEqualTo("2 s 100 MB");
  }

  @Test
  void testsFromEveryPlaceAreRunButNotCphsBlankOne() throws IOException {
    folder.write(
        CPH,
        TestFolder.task(
            "", ",\"tests\":[{\"input\":\"\",\"output\":\"\"},{\"input\":\"1\",\"output\":\"1\"}]"),
        "a_1.in",
        "1\n",
        "tests/1.in",
        "1\n",
        "test/2.in",
        "1\n",
        "page",
        PAGE);
    assertThat(tests(loader -> loader.statement(folder.file("page"))))
        .containsExactly("sample 1", "cph's test 1", "a_1.in", "test/2.in", "tests/1.in");
  }

  @Test
  void testsThatLieAboutAreNamedWhereThePageHasSamples() throws IOException {
    folder.write("1.in", "1\n", "page", PAGE);
    assertThat(tests(loader -> loader.samplesNear(root))).containsExactly("1.in");
    List<String> notes =
        loaded(
            loader -> loader.samplesNear(root).statement(folder.file("page")),
            problem -> problem.notes().get());
    assertThat(notes)
        .containsExactly("Not used, since there are other tests: " + folder.file("1.in") + ".");
  }

  @Test
  void aSharedFolderHasOtherSourcesTestsToo() throws IOException {
    folder.write("tests/b_input0.txt", "1\n", "tests/1.in", "1\n", "b.cpp", "");
    assertThat(tests(loader -> loader)).containsExactly("tests/1.in");
    folder.write("tests/a_input0.txt", "1\n", "tests/c_input0.txt", "1\n");
    assertThat(tests(loader -> loader)).containsExactly("tests/1.in", "tests/a_input0.txt");
  }

  @Test
  void aNoBreakSpaceThatWasSentIsASpace() throws IOException {
    folder.write(
        CPH, TestFolder.task("", ",\"tests\":[{\"input\":\"1 2\",\"output\":\"1\u00A02\"}]"));
    assertThat(folder.judge("a.py").verdict()).isEqualTo(Verdict.AC);
  }

  @ParameterizedTest
  @CsvSource({"7, AC", "8, WA"})
  void cphsCheckerDecidesThoughItsFolderHasMoved(int wanted, Verdict verdict) throws IOException {
    String checked =
        ",\"customCheckerPath\":\"c:\\\\old\\\\check\",\"tests\":[{\"input\":\"7\",\"output\":\"0\"}]";
    folder.write(
        CPH,
        TestFolder.task("", checked),
        "check",
        "import sys\n_, test, output = sys.argv\nassert int(open(output).read()) == " + wanted);
    assertThat(folder.judge("a.py").verdict()).isEqualTo(verdict);
  }

  @Test
  void aProblemThatWasReceivedNamesNoProgram() throws IOException {
    folder.write("problem.json", TestFolder.task("", ",\"customCheckerPath\":\"a.py\""));
    assertThat(EditorFiles.of(folder.file("a.py")).checker()).isEmpty();
  }

  @Test
  void spacingCountsOnBaekjoonAndIsNotedElsewhere() throws IOException {
    folder.write(
        "tests/1.in",
        "*\n",
        "tests/1.ans",
        " *\n",
        "problem.json",
        TestFolder.task("https://www.acmicpc.net/", ""));
    assertThat(folder.judge("a.py").verdict()).isEqualTo(Verdict.WA);
    Report elsewhere = folder.write("problem.json", TestFolder.task("", "")).judge("a.py");
    assertThat(elsewhere.verdict()).isEqualTo(Verdict.AC);
    assertThat(elsewhere.remarks())
        .anyMatch(remark -> remark.contains("passes only since spacing is ignored"));
  }

  @Test
  void aBankMayPinAProgramsLanguage() throws IOException {
    folder.write(
        "bank/testcase/boj/2/metadata.yaml", "codes:\n  correct.cpp: cpp14",
        "bank/testcase/boj/2/correct.cpp",
            "#include <cstdio>\nint main() { printf(\"%ld\", __cplusplus); }",
        "bank/testcase/boj/2/sample_1.in", "201402\n");
    Report report =
        folder.judge("a.py", loader -> loader.banked(folder.file("bank/testcase/boj/2")));
    assertThat(report.verdict()).isEqualTo(Verdict.AC);
    assertThat(report.coverage().checked()).isOne();
  }
}
