package dev.upsolve.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upsolve.judge.TestFolder;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.problem.Judge;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlatformTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "a.cpp:1:10: fatal error: boost/config.hpp: No such file|boost/config.hpp; install Boost",
        "a.cpp:1:10: fatal error: 'atcoder/all' file not found|atcoder/all; put the folder atcoder",
        "ModuleNotFoundError: No module named 'atcoder'|atcoder; install it with pip install"
            + " ac-library-python",
        "ModuleNotFoundError: No module named 'numpy'|numpy; install it with pip install numpy",
        "error[E0432]: unresolved import `proconio`|proconio; build the solution with cargo"
      })
  void aMissingLibraryComesWithTheWayToGetIt(String errors, String start) {
    assertThat(Platform.ANY.missingIn(errors).orElseThrow()).startsWith(start);
    assertThat(Judge.CODEFORCES.platform().missingIn(errors)).isEmpty();
  }

  @Test
  void aMisspeltNameIsTheSourcesOwnFault() {
    assertThat(
            Platform.ANY.missingIn("No module named 'numpyy'\nfatal error: iostrem: No such file"))
        .isEmpty();
  }

  @Test
  void aLibraryThatTheJudgeLacksIsNamed() {
    assertThat(
            Judge.BAEKJOON
                .platform()
                .remarksOn("import sys\nimport numpy as np\n#include <atcoder/dsu>"))
        .containsExactly("It uses numpy, which Baekjoon does not provide.");
  }

  @Test
  void oneThatThisMachineLacksIsNoVerdict() throws IOException {
    // So it is missing whatever is installed here.
    String source = "raise ModuleNotFoundError(\"No module named 'atcoder'\")";
    TestFolder folder =
        new TestFolder(root)
            .write(
                "a.py",
                source,
                "tests/1.in",
                "1\n",
                "problem.json",
                TestFolder.task("https://atcoder.jp/", ""));
    assertThatThrownBy(() -> folder.judge("a.py"))
        .hasMessage("the solution needs atcoder; install it with pip install ac-library-python");
    folder.write("problem.json", TestFolder.task("https://codeforces.com/", ""));
    assertThat(folder.judge("a.py").verdict()).isEqualTo(Verdict.RTE);
  }
}
