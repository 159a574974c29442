package dev.upsolve.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.upsolve.cli.Result;
import dev.upsolve.cli.Survivors;
import dev.upsolve.cli.Tools;
import dev.upsolve.system.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Untidy and unruly solutions, each run on one test whose answer is 42. */
class VerdictsTest {
  @TempDir Path folder;

  @BeforeEach
  void writeTheTest() throws IOException {
    Files.writeString(folder.resolve("1.in"), "40 2\n" + " ".repeat(1 << 20));
    Files.writeString(folder.resolve("1.out"), "42\n");
  }

  private Result judge(String name, String source, Object... options) throws IOException {
    Tools.requireFor(name);
    List<Object> words =
        new ArrayList<>(
            List.of("judge", Files.writeString(folder.resolve(name), source), "--tests", folder));
    words.addAll(List.of(options));
    return Result.of(words.toArray());
  }

  private static String java(String body) {
    return "public class Main { static int deep(int n) { return n == 0 ? 42 : deep(n - 1); } public"
        + " static void main(String[] a) throws Exception { "
        + body
        + " } }";
  }

  private static String cpp(String body) {
    return "#include <cstdio>\n"
        + "#include <cstdlib>\n"
        + "#include <cstring>\n"
        + "int deep(int n) { volatile int pad[9] = {n}; return n ? deep(n - 1) + pad[1] :"
        + " 42; }\n"
        + "int main() { "
        + body
        + " }";
  }

  static Stream<Arguments> solutions() {
    return Stream.of(
        arguments(
            "AC",
            "a b.java",
            "\uFEFF// 한글 class X {\n"
                + "class Helper {} class Outer { static class Go { public static void main(String[]"
                + " a) { System.out.print(\"42\\r"
                + "\\n"
                + "\"); } } }"),
        arguments(
            "AC",
            "Main.java",
            java("System.err.println(\"debug\"); System.out.println(deep(1_000_000));")),
        arguments(
            "AC",
            "Main.java",
            java(
                "for (int i = 0; i < 3000; i++) { a = new String[100_000]; }"
                    + " System.out.println(42);")),
        arguments("AC", "a.cpp", cpp("printf(\"%d\", deep(1000000));")),
        arguments(
            "AC", "a.cpp", cpp("char c = -1; printf(\"%d\", c < 0 ? 41 + ONLINE_JUDGE : 0);")),
        arguments(
            "AC",
            "a.c",
            "#include <math.h>\n"
                + "#include <stdio.h>\n"
                + "int main() { double a, b; scanf(\"%lf %lf\", &a, &b); printf(\"%.0f\", a +"
                + " log2(b)  + 1); }"),
        arguments(
            "AC",
            "a.py",
            "import sys  # 한글\n"
                + "sys.setrecursionlimit(10**6)\n"
                + "f = lambda n: f(n - 1) if n else 42\n"
                + "print(f(200000))"),
        arguments("WA", "a.py", "print(42, 0)"),
        arguments("RTE", "a.py", "print(42)\nraise SystemExit(3)"),
        arguments("RTE", "a.cpp", cpp("abort();")),
        arguments("RTE", "Main.java", java("System.out.println(a[0]);")),
        arguments("TLE", "a.cpp", cpp("for (volatile int i = 0;; i = 0) {}")),
        arguments("TLE", "Main.java", java("Thread.sleep(99_000);")),
        arguments("OLE", "a.cpp", cpp("for (;;) puts(\"42\");")),
        arguments(
            "OLE", "Main.java", java("while (true) { System.err.println(\"x\".repeat(9999)); }")),
        arguments(
            "MLE",
            "a.cpp",
            cpp(
                "for (;;) { char *volatile p = (char *) malloc(1 << 20); memset(p, 1, 1 << 20);"
                    + " }")),
        arguments("MLE", "a.py", "hog = b'x' * (200 << 20)\nprint(42)"),
        arguments("MLE", "Main.java", java("System.out.println(new long[1 << 29].length);")),
        arguments("CE", "a.cpp", "int main( {"),
        arguments("CE", "a.py", "print(42"),
        arguments("CE", "Main.java", "public class Main { int }"),
        arguments("CE", "Main.java", "public class Main {}"));
  }

  @ParameterizedTest(name = "{0} for {1}, case {index}")
  @MethodSource("solutions")
  void getTheirVerdict(String verdict, String name, String source) throws IOException {
    assumeTrue(
        !verdict.equals("MLE") || Files.exists(Path.of("/proc/self")), "only Linux shows memory");
    Result result = judge(name, source, "--json", "--time-limit", 2, "--memory-limit", 128);
    assertThat(result.json("verdict")).as(result.toString()).isEqualTo(verdict);
    assertThat(result.exitCode()).isEqualTo(verdict.equals("AC") ? 0 : 1);
    assertThat(result.json("counterexample").equals("null"))
        .isEqualTo(Set.of("AC", "CE").contains(verdict));
    assertThat(result.json("maxTimeMs")).matches(verdict.equals("CE") ? "null" : "[1-9]\\d*");
  }

  @Test
  void theReportSaysWhatAStricterJudgeWouldRefuse() throws IOException {
    String source =
        "package a.b; "
            + java("Thread.sleep(2100); System.out.println(42);").replace("Main", "Solution");
    assertThat(judge("x.java", source).out())
        .startsWith("AC")
        .contains(
            "Limits: 5 s and 528 MB (unadjusted: 2 s and 256 MB)",
            "named Solution",
            "package line",
            "above the unadjusted limit");
  }

  @Test
  void childrenDoNotOutliveARun() throws IOException {
    Path pids = folder.resolve("pids");
    String command = "sleep 99 & echo $! >>" + Shell.quote(pids.toString()) + "; echo 42";
    assertThat(Result.of("judge", "--run", command, "--tests", folder).out()).startsWith("AC");
    assertThat(
            Result.of("judge", "--run", command + "; wait", "--tests", folder, "--time-limit", 0.2)
                .out())
        .startsWith("TLE");
    Survivors.assertNoneIn(pids);
  }

  @Test
  void aRunThatIsSlowOnlyOnceIsAccepted() {
    String once = "mkdir " + Shell.quote(folder.resolve("ran").toString()) + " && sleep 9; echo 42";
    assertThat(Result.of("judge", "--run", once, "--tests", folder, "--time-limit", 1).out())
        .startsWith("AC");
  }

  @Test
  void aProgramsOutputCannotActOnTheTerminal() {
    Result result =
        Result.of("judge", "--run", "printf '\\033[2J'; printf 'why\\033' >&2", "--tests", folder);
    assertThat(result.out())
        .contains("Got\n  <U+001B>[2J", "End of standard error\n  why<U+001B>")
        .doesNotContain("\033");
  }

  @Test
  void aCommandThatDoesNotExistIsBadUsage() {
    assertThat(Result.of("judge", "--run", "./no-such-program", "--tests", folder).exitCode())
        .isEqualTo(2);
  }
}
