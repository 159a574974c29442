package dev.upsolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.Catalog;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Uses the built archive as a user would: unpacked elsewhere, read-only, and through a link. */
class ReleaseIT {
  @TempDir static Path root;
  private static Path home;
  @TempDir Path folder;

  @BeforeAll
  static void install() throws IOException, InterruptedException {
    home = Files.createDirectory(root.resolve("my tools"));
    String script =
        "tar -xzf \"$0\" --strip-components 1 && ln -s 'my tools/bin/upsolve' ../upsolve && chmod"
            + " -R a-w .";
    ProcessBuilder unpack =
        new ProcessBuilder("sh", "-c", script, System.getProperty("upsolve.archive"));
    assertThat(Result.ofProcess(unpack.directory(home.toFile()), "").exitCode()).isZero();
  }

  private ProcessBuilder shell(String script) {
    ProcessBuilder builder = new ProcessBuilder("sh", "-c", script).directory(folder.toFile());
    builder.environment().put("PATH", root + ":" + System.getenv("PATH"));
    builder.environment().put("XDG_CACHE_HOME", root.resolve("cache").toString());
    builder.environment().put("LC_ALL", "C");
    return builder;
  }

  private Result run(String script) throws IOException, InterruptedException {
    // On standard input, the script's Hangul does not depend on this JVM's locale.
    return Result.ofProcess(shell("eval \"$(cat)\""), script);
  }

  @Test
  void solvesExplainsExportsAndJudgesUnderAnAsciiLocale() throws IOException, InterruptedException {
    Result result =
        run(
            """
            set -e
            mkdir '내 풀이' && echo 10 15 35 >'내 풀이/입력.txt'
            upsolve solve '돌 그룹' '내 풀이/입력.txt'
            upsolve explain 12886 '내 풀이/입력.txt' --html page.html && grep -c '입력' page.html
            upsolve export 12886 --java '내 풀이/풀이.java' && echo '// 한글 주석' >>'내 풀이/풀이.java'
            echo 1 >'내 풀이/입력.ans'
            upsolve judge '내 풀이/풀이.java' --tests '내 풀이/입력.txt' | head -1
            rm -r '내 풀이'
            """);
    assertThat(result.out()).as(result.err()).isEqualTo("1\n1\nAC: accepted, 1 test passed\n");
    assertThat(home.resolve("LICENSE")).exists();
  }

  @Test
  void fromTheSecondRunEveryClassComesFromTheArchiveAndNoLambdaIsLinked()
      throws IOException, InterruptedException {
    for (Problem<?, ?> problem : Catalog.problems()) {
      Files.writeString(folder.resolve("in"), problem.statement().samples().get(0).input());
      Result result =
          run(
              "upsolve list >/dev/null; UPSOLVE_JAVA_OPTS=-Xlog:class+load upsolve solve "
                  + problem.name()
                  + " in");
      assertThat(result.out().lines().filter(line -> line.contains(" source: ")))
          .isNotEmpty()
          .allMatch(line -> line.endsWith("shared objects file"));
      assertThat(result.out())
          .doesNotContain("$$Lambda", "LambdaMetafactory", "jackson", "mustache");
    }
    // The same log does show a lambda that comes from the archive.
    assertThat(run("UPSOLVE_JAVA_OPTS=-Xlog:class+load upsolve explain 7347 in").out())
        .contains("$$Lambda");
  }

  @Test
  void itStartsUnderAnotherCollectorALowLimitAndADamagedCache()
      throws IOException, InterruptedException {
    Result result =
        run(
            """
            ask() { echo 10 15 35 | upsolve solve 12886; }
            JAVA_TOOL_OPTIONS=-XX:+UseSerialGC JDK_JAVA_OPTIONS=-XX:+UseZGC ask
            UPSOLVE_JAVA_OPTS='-XX:+UseParallelGC -Xmx1g' ask
            (ulimit -v 4000000 && ask && upsolve show 12886 --solution java >Main.java &&
              echo 1 2 3 >1.in && echo 1 >1.ans && upsolve judge Main.java --tests 1.in | grep -c ^AC)
            rm -f "$XDG_CACHE_HOME"/upsolve/*/commons-cli.jar && ask
            """);

    assertThat(result).isEqualTo(new Result(0, "1\n".repeat(5), ""));
  }

  @Test
  void onlyACubicMethodGetsTheOptimisingCompiler() throws IOException, InterruptedException {
    Result result =
        run(
            """
            printf '1 1\\nB\\n' >brute-force.in
            for method in '' '--method brute-force' --method=brute-force; do
              UPSOLVE_JAVA_OPTS=-XX:+PrintCommandLineFlags upsolve solve 1200D brute-force.in $method | grep -c StopAt
            done
            """);

    assertThat(result.out()).isEqualTo("1\n0\n0\n");
  }

  @Test
  void aClosedPipeKeepsAFailuresExitCode() throws IOException, InterruptedException {
    Result result =
        run(
            """
            echo 1 2 3 >good && echo 0 >bad && mkfifo pipe
            closed() { (exec 3<>pipe 4>pipe 3<&-; "$@" >&4 2>/dev/null; echo $?); }
            closed upsolve judge 12886 --run 'echo 7'
            closed upsolve validate 12886 good bad good
            closed upsolve validate 12886 good
            """);

    assertThat(result.out()).isEqualTo("1\n1\n0\n");
  }

  @Test
  void aKoreanLocaleGivesKoreanUnlessEnglishIsAskedFor() throws IOException, InterruptedException {
    Result result =
        run(
            """
            unset LC_ALL LC_MESSAGES; export LANG=ko_KR.UTF-8
            upsolve show 백준 12886 --hint 1 | head -1
            upsolve show 12886 --hint 1 --lang en | head -1
            """);

    assertThat(result.out()).isEqualTo("힌트 1/4\nHint 1 of 4\n");
  }

  @Test
  void aPageIsNotWrittenOverStandardInput() throws IOException, InterruptedException {
    assertThat(run("echo 1 2 3 >in; upsolve explain 12886 --html in --force <in; cat in").out())
        .isEqualTo("1 2 3\n");
  }

  @Test
  void aTroubledArchiveCostsOnlyTime() throws IOException, InterruptedException {
    Result result =
        run(
            """
            export XDG_CACHE_HOME=$PWD/cache
            ask() { echo 10 15 35 | upsolve solve 12886; }
            ask & ask; wait
            archive=$(find cache -name '*.jsa')
            head -c 100000 "$archive" >cut && mv -f cut "$archive" && ask
            rm -f "$archive" && ask && test -s "$archive" && echo remade
            XDG_CACHE_HOME=/dev/null/none ask
            """);
    assertThat(result).isEqualTo(new Result(0, "1\n1\n1\n1\nremade\n1\n", ""));
  }

  @Test
  void aClosedPipeAndAFullHeapEndWithoutAStackTrace() throws IOException, InterruptedException {
    assertThat(run("upsolve generate 1200D --family largest | head -c 4"))
        .isEqualTo(new Result(0, "2000", ""));
    Result result = run("echo 9 8 1 10000000 | UPSOLVE_JAVA_OPTS=-Xmx64m upsolve solve 12766");
    assertThat(result.err()).startsWith("upsolve: out of memory").hasLineCount(1);
  }

  @Test
  void aCommandRunsInTheCurrentFolderOneTestAtATime() throws IOException, InterruptedException {
    Result result =
        run(
            """
            touch shared && for i in 1 2 3 4 5 6 7 8; do echo $i >$i.in; echo $i >$i.ans; done
            upsolve judge --run 'cat >shared; sleep 0.02; cat shared; touch made' --tests . | head -1
            cat shared made
            """);
    assertThat(result.out()).startsWith("AC: accepted, 8 tests passed").endsWith("\n8\n");
  }

  @Test
  void jvmOptionsInTheEnvironmentNeverBecomeAVerdict() throws IOException, InterruptedException {
    Result result =
        run(
            """
            echo 'class Main { public static void main(String[] a) { System.out.print((new int[9999999])[0]); } }' >Main.java
            echo >1.in && echo 0 >1.ans
            export JAVA_TOOL_OPTIONS=-XX:+UseParallelGC _JAVA_OPTIONS=-Xmx8m JDK_JAVA_OPTIONS=-verbose:gc
            upsolve judge Main.java --tests 1.in | head -1
            upsolve judge --run 'java Main.java' --tests 1.in --time-limit 20 | head -1
            """);
    assertThat(result).isEqualTo(new Result(0, "AC: accepted, 1 test passed\n".repeat(2), ""));
  }

  /** A limit on the size of files stands in for a full disk, which only root could make. */
  @Test
  void aFullDiskIsAFaultOfTheMachine() throws IOException, InterruptedException {
    Result result =
        run(
            """
            upsolve list >/dev/null; echo 'int main() {}' >a.c
            (trap '' XFSZ; ulimit -f 8; upsolve judge 12886 a.c)
            """);
    assertThat(result.err()).contains("is full").hasLineCount(1);
    assertThat(result.exitCode()).isEqualTo(3);
  }

  @Test
  void aLargeTestIsComparedAsAStream() throws IOException, InterruptedException {
    Result result =
        run(
            """
            seq 7000000 >1.in && tr '\\n' ' ' <1.in >1.ans
            UPSOLVE_JAVA_OPTS=-Xmx64m upsolve judge --run cat --tests 1.in | head -1
            UPSOLVE_JAVA_OPTS=-Xmx64m upsolve judge --run 'cat; echo 0' --tests 1.in | tail -2
            """);
    assertThat(result.out())
        .isEqualTo("AC: accepted, 1 test passed\n  7000001 | 0\n          | ^\n");
  }

  @Test
  void anotherCompilerIsHonouredThoughItLacksTheUsualHeaderAndSanitizers()
      throws IOException, InterruptedException {
    Tools.require("clang++");
    Result result =
        run(
            """
            printf '#include <bits/stdc++.h>\\nint main() { std::cout << (_LIBCPP_VERSION > 0); }' >a.cpp
            printf '#!/bin/sh\\ncase $* in *sanitize*) exit 1;; esac\\nexec clang++ "$@"' >cxx && chmod +x cxx
            echo >1.in && echo 1 >1.ans
            CXX='./cxx -stdlib=libc++' upsolve judge a.cpp --tests 1.in
            """);
    assertThat(result.out()).startsWith("AC").contains("The compiler has no sanitizers");
  }

  @Test
  void aMissingCompilerIsNamed() throws IOException, InterruptedException {
    Result result =
        run(
            """
            mkdir bin && for tool in java cksum readlink dirname upsolve; do ln -s "$(command -v $tool)" bin; done
            touch a.cpp && PATH=$PWD/bin upsolve judge 12886 a.cpp
            """);
    assertThat(result.err()).startsWith("upsolve: cannot run g++").hasLineCount(1);
    assertThat(result.exitCode()).isEqualTo(2);
  }

  @Test
  void aLargeCounterexampleIsPreviewedAndSaved() throws IOException, InterruptedException {
    Result result =
        run(
            "upsolve judge 1200D --time-limit 9 --run 'read n k; test $n -lt 30 && { echo $n $k;"
                + " cat; } | upsolve solve 1200D' --tests $(upsolve generate 1200D --size 40"
                + " >big.in; echo big.in)");
    assertThat(result.out())
        .contains("Input, shrunk\n  30 ", "more lines", "explain white-lines white-lines-1.in");
    assertThat(Files.readString(folder.resolve("white-lines-1.in"))).hasLineCount(31);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Timeout(60)
  void aSignalLeavesNoProcessAndNoFile(boolean outright) throws IOException, InterruptedException {
    Tools.require("setsid");
    Path scratch = Files.createDirectory(folder.resolve("tmp"));
    Path pids = folder.resolve("pids");
    Files.writeString(
        folder.resolve("hide.sh"),
        """
        for way in '' setsid 'env -i' 'timeout 99 env -i'; do ($way sleep 99 & echo $! >>new); done
        echo $$ >>new && sleep 0.2 && mv new pids && exec sleep 99
        """);
    ProcessBuilder builder =
        shell("exec upsolve judge 12886 --time-limit 50 --run 'sh hide.sh' >said 2>&1");
    builder.environment().put("TMPDIR", scratch.toString());
    Process judge = builder.start();
    while (!Files.exists(pids)) {
      Thread.sleep(20);
    }
    assertThat(Folders.list(scratch)).isNotEmpty();
    // SIGTERM takes the path of Ctrl-C, which a test started in the background would ignore.
    (outright ? judge.destroyForcibly() : judge).destroy();
    judge.waitFor();
    if (outright) {
      assertThat(Folders.list(scratch)).isNotEmpty();
      run("TMPDIR=tmp upsolve judge 12886 --run true");
    }
    assertThat(scratch).isEmptyDirectory();
    assertThat(folder.resolve("said")).isEmptyFile();
    Survivors.assertNoneIn(pids);
  }
}
