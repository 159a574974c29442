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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How a source finds the headers that are not its own. */
class HeadersTest {
  private static final String ECHO =
      "#include <%s>\n"
          + "#include <cstdio>\n"
          + "int main() { int n; scanf(\"%%d\", &n); printf(%s, twice(n)); }";
  private static final String TWICE = "inline int twice(int n) { return 2 * n; }";

  @TempDir Path folder;

  @BeforeEach
  void writeATest() throws IOException {
    Tools.require("g++");
    Tree.write(folder, "t/1.in", "4\n", "t/1.out", "8\n");
  }

  @ParameterizedTest
  @CsvSource({"atcoder/all, the folder atcoder", "testlib.h, that file"})
  void aJudgesLibraryIsFoundBesideTheSourceOrAskedFor(String header, String remedy)
      throws IOException {
    Tree.write(folder, "sol.cpp", ECHO.formatted(header, "\"%d\""));
    Result missing = Tree.run(folder, "judge sol.cpp --tests t --no-sanitize");
    assertThat(missing.exitCode()).isEqualTo(2);
    assertThat(missing.err())
        .startsWith("upsolve: sol.cpp needs " + header + "; put " + remedy)
        .hasLineCount(1);
    Tree.write(folder, header, TWICE);
    assertThat(Tree.run(folder, "judge sol.cpp --tests t --no-sanitize").out()).startsWith("AC");
  }

  @Test
  void flagsTakeQuotesAndTheirPathsReachTheReference() throws IOException {
    Tree.write(
        folder,
        "my lib/twice.h",
        TWICE,
        "sol.cpp",
        ECHO.formatted("twice.h", "SHAPE"),
        "ref.cpp",
        ECHO.formatted("twice.h", "\"%d\""));
    Object[] command = {
      "stress",
      folder.resolve("sol.cpp"),
      folder.resolve("ref.cpp"),
      "--tests",
      folder.resolve("t"),
      "--seconds",
      1,
      "--no-sanitize",
      "--compile-flags=-I \"" + folder + "/my lib\" -DSHAPE='\" %d\"'"
    };
    assertThat(Result.of(command).out()).startsWith("AC");
    // The reference's build is cached, and must follow its header.
    Tree.write(folder, "my lib/twice.h", TWICE.replace("2 * n", "3 * n"));
    assertThat(Result.of(command).err()).contains("the reference fails");
  }

  @Test
  void anOpenQuoteIsRefused() {
    assertThat(Result.of("judge", "a.cpp", "--tests", folder, "--compile-flags=-D'X").err())
        .contains("a quote that is not closed");
  }

  @ParameterizedTest
  @CsvSource({
    "https://www.acmicpc.net/problem/2, AC",
    "https://codeforces.com/contest/2/problem/A, WA",
    "'', WA"
  })
  void onlyBaekjoonDefinesItsMacro(String url, String verdict, @TempDir Path place)
      throws IOException {
    Tools.require("gcc");
    Tree.write(
        place,
        "a.c",
        "int puts(const char *);\nint main() {\n#ifdef BOJ\nputs(\"1\");\n#endif\n}",
        "tests/1.in",
        "\n",
        "tests/1.ans",
        "1\n",
        "problem.json",
        "{\"name\": \"A\", \"timeLimit\": 1000, \"url\": \"" + url + "\"}");
    assertThat(Tree.run(place, "judge a.c --no-sanitize --json").json("verdict"))
        .isEqualTo(verdict);
  }

  @Test
  void aNarrowLongDoubleIsACaveat() throws IOException {
    Tree.write(
        folder,
        "sol.cpp",
        "#include <cstdio>\nint main() { long double x = 8; printf(\"%.0Lf\", x); }");
    Object[] command = {
      "judge",
      folder.resolve("sol.cpp"),
      "--tests",
      folder.resolve("t"),
      "--no-sanitize",
      "--json",
      ""
    };
    for (int bits : List.of(53, 64)) {
      command[command.length - 1] =
          "--compile-flags=-U__LDBL_MANT_DIG__ -D__LDBL_MANT_DIG__=" + bits;
      assertThat(Result.of(command).out().contains("A long double has 53 bits"))
          .isEqualTo(bits == 53);
    }
  }

  /** Only a movable program can land on the heap of an older ASan. */
  @Test
  void theSanitizedBuildIsAtAFixedAddress() throws IOException {
    Tree.write(
        folder,
        "sol.cpp",
        """
        #include <cstdio>
        int here;
        int main() {
        #if defined __SANITIZE_ADDRESS__ && defined __linux__
          if ((unsigned long) &here >> 32) return 1 / here;
        #endif
          puts("8");
        }
        """);
    assertThat(Tree.run(folder, "judge sol.cpp --tests t").out())
        .startsWith("AC")
        .doesNotContain("Caveats");
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"a_test.go", "_a.go"})
  void aNameThatGoWouldPassOverIsBuiltAndKept(String name) throws IOException {
    Tools.require("go");
    Tree.write(folder, name, "package main\nfunc main() { panic(1) }");
    assertThat(Tree.run(folder, "judge " + name + " --tests t --json").json("diagnosis"))
        .isEqualTo(name + ":2: 1");
  }
}
