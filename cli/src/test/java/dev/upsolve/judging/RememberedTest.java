package dev.upsolve.judging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.cli.Result;
import dev.upsolve.cli.Tools;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The inputs on which a solution failed are the first that it meets again. */
class RememberedTest {
  private static final String STRESS = "stress sol.py ref.py --format in.fmt --seconds ";
  private static final String CAPPED = "print(min(int(input()), %d))";

  @TempDir Path folder;

  private Result run(String words) {
    return Tree.run(folder, words);
  }

  @BeforeEach
  void findAFailure() throws IOException {
    Tools.require("python3");
    Tree.write(
        folder,
        "in.fmt",
        "n\nwhere\n1 <= n <= 900",
        "ref.py",
        "print(input())",
        "sol.py",
        CAPPED.formatted(700));
    assertThat(run(STRESS + "9 --json").json("input")).isEqualTo("701\n");
  }

  @Test
  void anEditThatMendsNothingFailsAtOnce() throws IOException {
    Tree.write(folder, "sol.py", CAPPED.formatted(600));
    assertThat(run(STRESS + 9).out())
        .startsWith("WA: wrong answer on test 1 (remembered)\n\nInput, shrunk\n  601\n");
  }

  @Test
  void theSameFailureIsReportedWithItsFormat() throws IOException {
    Tree.write(folder, "sol.py", "# an edit\n" + CAPPED.formatted(700));
    Result again = run(STRESS + "9 --json");
    assertThat(List.of(again.json("tests"), again.json("input"), again.json("format"), again.err()))
        .containsExactly(
            "1", "701\n", "n\nwhere\n1 <= n <= 900", "It fails just as it did the last time.\n");
  }

  @Tag("slow")
  @Test
  void onceTheyPassTheSearchGoesOn() throws IOException {
    Tree.write(folder, "sol.py", CAPPED.formatted(800));
    assertThat(run(STRESS + 9).out())
        .contains("\n  801\n", "It no longer fails on the input remembered from earlier runs.");
    Tree.write(folder, "sol.py", CAPPED.formatted(900));
    assertThat(run(STRESS + 1).out())
        .startsWith("AC")
        .contains("It no longer fails on the 2 inputs remembered");
  }

  @Test
  void theAnswersAreThePresentReferences() throws IOException {
    Tree.write(folder, "ref.py", CAPPED.formatted(700));
    assertThat(run(STRESS + 1).out()).startsWith("AC");
  }

  @Test
  void anotherProblemHasNoneOfThem() throws IOException {
    Tree.write(folder, "in.fmt", "n\nwhere\n1 <= n <= 50");
    assertThat(run(STRESS + 1).out()).startsWith("AC").doesNotContain("remembered");
  }

  @Tag("slow")
  @Test
  void undefinedBehaviourIsRememberedToo() throws IOException {
    Tools.require("gcc");
    Tree.write(
        folder,
        "sol.c",
        "#include <stdio.h>\n"
            + "int main() { int n; scanf(\"%d\", &n); volatile int big = n * 3000000;"
            + " printf(\"%d\", n); }");
    String stress = STRESS.replace("sol.py", "sol.c");
    assertThat(run(stress + 1).out()).startsWith("UB");
    assertThat(run(stress + 60).out()).startsWith("UB: undefined behaviour on test 1 (remembered)");
  }

  @Test
  void aBuiltInProblemRemembersAsWell() throws IOException {
    Tree.write(folder, "sol.py", "a = sum(map(int, input().split()))\nprint(int(a % 3 == 0))");
    String input = run("judge stone-groups sol.py --json").json("input");
    Result again = run("judge stone-groups sol.py --json");
    assertThat(List.of(again.json("tests"), again.json("input"))).containsExactly("1", input);
  }

  @Test
  void anotherSeedSearchesAfresh() {
    assertThat(run(STRESS + "9 --seed 2").out()).startsWith("WA").doesNotContain("remembered");
  }

  @Test
  void anInputWhoseOutputIsNotCheckedIsNotSaidToPass() throws IOException {
    assertThat(run("stress sol.py --format in.fmt --seconds 1").out())
        .startsWith("AC")
        .doesNotContain("no longer");
  }

  @Test
  void theyAreForgottenWhenAModuleOfTheGeneratorChanges() throws IOException {
    String stress = "stress sol.py ref.py --generator gen.py --seconds 1 --json";
    Tree.write(
        folder,
        "gen.py",
        "import sys\nfrom lim import LEAST\nprint(LEAST + int(sys.argv[1]) % 50)",
        "lim.py",
        "LEAST = 800");
    assertThat(run(stress).json("verdict")).isEqualTo("WA");
    Tree.write(folder, "lim.py", "LEAST = 100");
    assertThat(run(stress).json("verdict")).isEqualTo("AC");
  }
}
