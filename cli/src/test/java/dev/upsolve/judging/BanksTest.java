package dev.upsolve.judging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upsolve.cli.Result;
import dev.upsolve.cli.Tools;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.problem.load.Banks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Judging with nothing but a bank, or a Polygon package. */
class BanksTest {
  @TempDir Path folder;

  @BeforeEach
  void writeSolutions() throws IOException {
    Tools.require("python3");
    Tools.require("g++");
    Tree.write(
        folder,
        "right.py",
        SmallBanks.RIGHT,
        "zero.py",
        SmallBanks.STARTS_AT_ZERO,
        "last.py",
        SmallBanks.SKIPS_THE_LAST);
  }

  private Result run(String words) {
    return Tree.run(folder, words);
  }

  @Test
  void aBugThatNoGeneratorReachesIsFoundAndTheBankIsLeftAlone() throws IOException {
    SmallBanks.testcaseAc(folder);
    List<Path> before = Folders.files(folder);

    Result result = run("judge 5000 zero.py --bank ac --json");

    assertThat(result.json("input")).isEqualTo("1\n-1\n");
    assertThat(result.err())
        .isEqualTo(
            "Ran correct_a.py (by the contest), generator_1.py, validator.cpp, from testcase.ac"
                + " (MIT licence).\nIt passes with a = 0.\n");
    assertThat(Folders.files(folder)).isEqualTo(before);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "백준 5000",
        "boj/5000",
        "https://www.acmicpc.net/problem/5000",
        "greatest",
        "https://judge.yosupo.jp/problem/greatest",
        "--tests ac/testcase/boj/5000"
      })
  void aProblemHasManyNames(String name) throws IOException {
    SmallBanks.testcaseAc(folder);
    SmallBanks.libraryChecker(folder);
    assertThat(run("judge " + name + " last.py --bank ac --bank lc --json").json("input"))
        .matches("2\n-?\\d -?\\d\n");
  }

  @Test
  void aTitleServesUnlessTwoProblemsHaveIt() throws IOException {
    Path problem = SmallBanks.testcaseAc(folder);
    Banks banks = new Banks(List.of(), folder);
    assertThat(banks.find("가장 큰 수")).contains(problem);

    Folders.copy(problem, folder.resolve("ac/testcase/koi/2019/1"));
    assertThat(banks.ids()).containsExactly("5000", "koi/2019/1");
    assertThatThrownBy(() -> banks.find("가장 큰 수")).hasMessageContaining("5000, koi/2019/1");
    assertThat(Result.of("completion", "bash", "--bank", folder.resolve("ac")).out())
        .contains("'5000 koi/2019/1");
  }

  @Test
  void anUnknownProblemSaysHowToGetABank() {
    assertThat(run("judge 987654 right.py").err())
        .contains("git clone https://github.com/testcase-ac/testcase-ac ");
    assertThat(Result.of("judge", 5000, "a.py", "--bank", folder).err())
        .contains("is not the top folder of a checkout");
  }

  @Test
  void aFailureThatASecondReferenceDisputesIsDropped() throws IOException {
    Tree.write(
        SmallBanks.testcaseAc(folder),
        "correct_a.py",
        SmallBanks.STARTS_AT_ZERO,
        "correct_b.py",
        SmallBanks.RIGHT);
    Result result = run("judge 5000 right.py --bank ac --seconds 3 --json");
    assertThat(result.json("verdict")).isEqualTo("AC");
    assertThat(result.out()).contains("dropped: two right solutions disagree");
  }

  @Test
  void aMissingPartIsNamedAndTheRestIsUsed() throws IOException {
    Path problem =
        Tree.write(
            SmallBanks.testcaseAc(folder),
            "generator_2.cpp",
            "int main( {",
            "singlegen_1.py",
            "print('2\\n5 8')");
    Files.delete(problem.resolve("validator.cpp"));
    Result result = run("judge 5000 last.py --bank ac");
    assertThat(result.out())
        .startsWith("WA: wrong answer on test 2 (singlegen_1.py)")
        .contains(
            "The problem has no validator.", "generator_2.cpp is not used: it does not compile");
  }

  @Tag("slow")
  @Test
  void aCheckerSeesOutputsTrimmedAsTheBanksJudgeDoes() throws IOException {
    Tree.write(
        SmallBanks.testcaseAc(folder),
        "checker.cpp",
        """
        #include <fstream>
        #include <string>
        std::string all(char *name) { std::string s; std::ifstream in(name); getline(in, s, '$'); return s; }
        int main(int, char **v) { return all(v[2]) != all(v[3]); }
        """);
    Tree.write(folder, "spaced.py", SmallBanks.RIGHT + "\nprint(' ')");
    assertThat(run("judge 5000 spaced.py --bank ac --seconds 1 --json").json("verdict"))
        .isEqualTo("AC");
    assertThat(run("judge 5000 last.py --bank ac --json").json("verdict")).isEqualTo("WA");
  }

  @Test
  void aProblemMayHaveNoInput() throws IOException {
    Tree.write(
        SmallBanks.testcaseAc(folder).resolveSibling("5002"),
        "metadata.yaml",
        "outputOnly: true",
        "correct.py",
        "print('hi')");
    Tree.write(folder, "bye.py", "print('bye')");
    assertThat(run("judge 5002 bye.py --bank ac").out())
        .startsWith("WA: wrong answer on test 1 (the empty input)");
  }

  @Test
  void aDifferenceShowsNothingWhereTheCheckerIsMissing() throws IOException {
    Tree.write(SmallBanks.testcaseAc(folder), "metadata.yaml", "isSpecialJudge: true");
    assertThat(run("judge 5000 last.py --bank ac").err())
        .contains("several right answers. The bank has no checker for it.");
  }

  @Test
  void aPolygonPackageIsTheSameZippedOrNot() throws IOException {
    Path unpacked = SmallBanks.polygon(folder);
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("p.zip")))) {
      for (Path file : Folders.files(unpacked)) {
        zip.putNextEntry(new ZipEntry(folder.relativize(file).toString()));
        Files.copy(file, zip);
      }
    }
    for (String path : List.of("polygon", "p.zip")) {
      Files.copy(folder.resolve("zero.py"), folder.resolve(path + ".py"));
      assertThat(run("judge " + path + ".py --tests " + path).out())
          .startsWith("WA: wrong answer on test 1 (tests/01)")
          .contains("Input, shrunk\n  1\n  -1\n", "Limits: 3 s and ");
    }
  }

  @Test
  void anArchiveCannotWriteOutsideItsFolder() throws IOException {
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("p.zip")))) {
      zip.putNextEntry(new ZipEntry("problem.xml"));
      zip.putNextEntry(new ZipEntry("../escaped"));
    }
    assertThat(run("judge right.py --tests p.zip").err())
        .contains("names ../escaped, which lies outside it");
  }

  @Test
  void aBareNumberIsBaekjoonsWhereABankHasThat() throws IOException {
    Path problem = SmallBanks.testcaseAc(folder);
    Files.move(problem, problem.resolveSibling("1063"));
    assertThat(run("judge 1063 zero.py --bank ac --json").json("input")).isEqualTo("1\n-1\n");
    assertThat(run("judge poj1063 zero.py --bank ac").out()).contains("show flip-and-shift");
  }

  @Test
  void aPassWithNoReferenceSaysHowLittleWasChecked() throws IOException {
    Files.delete(SmallBanks.testcaseAc(folder).resolve("correct_a.py"));
    assertThat(run("grade 5000 zero.py --bank ac --seconds 0.5").out())
        .contains(" tests; only 1 output was checked;");
  }

  @Tag("slow")
  @Test
  void aFunctionIsBuiltWithLibraryCheckersGrader() throws IOException {
    Tree.write(
        SmallBanks.libraryChecker(folder),
        "grader/grader.cpp",
        "#include <cstdio>\n"
            + "int larger(int, int);\n"
            + "int main() { int n, x, m = -99; scanf(\"%d\", &n); while (n--) { scanf(\"%d\", &x);"
            + " m = larger(m, x); } printf(\"%d\", m); }");
    Tree.write(folder, "f.cpp", "int larger(int a, int b) { return a > b ? a : b; }");
    assertThat(run("judge greatest f.cpp --bank lc --seconds 1 --json").json("verdict"))
        .isEqualTo("AC");
  }
}
