package dev.upsolve.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.Catalog;
import dev.upsolve.problem.Problem;
import dev.upsolve.system.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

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
          .doesNotContain(
              "upsolve.cli.SolveCommand$$Lambda",
              "commons.cli.CommandLine$$Lambda",
              "jackson",
              "mustache");
    }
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
  void aCommandsRelativePathsWorkAndItsFilesAreRemoved() throws IOException, InterruptedException {
    Result result =
        run(
            """
            mkdir here && cd here && echo 5 >../1.in && echo 5 >../1.ans && echo 'cat; touch litter' >../copy.sh
            upsolve judge --run 'sh ../copy.sh' --tests ../1.in | head -1; ls
            """);
    assertThat(result).isEqualTo(new Result(0, "AC: accepted, 1 test passed\n", ""));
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

  @Test
  @Timeout(60)
  void aSignalLeavesNoProcessAndNoFile() throws IOException, InterruptedException {
    Path scratch = Files.createDirectory(folder.resolve("tmp"));
    Path pid = folder.resolve("pid");
    ProcessBuilder builder =
        shell(
            "exec upsolve judge 12886 --time-limit 50 --run \"(sleep 99 & echo \\$! >>'"
                + pid
                + "'); sleep 99\" >said 2>&1");
    builder.environment().put("TMPDIR", scratch.toString());
    Process judge = builder.start();
    while (!Files.exists(pid) || Files.size(pid) == 0) {
      Thread.sleep(20);
    }
    assertThat(Folders.list(scratch)).isNotEmpty();
    // SIGTERM takes the path of Ctrl-C, which a test started in the background would ignore.
    judge.destroy();
    judge.waitFor();
    assertThat(scratch).isEmptyDirectory();
    assertThat(folder.resolve("said")).isEmptyFile();
    Survivors.assertNoneIn(pid);
  }
}
