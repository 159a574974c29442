package dev.upsolve.judge.problem;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.process.Limits;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class JudgeTest {
  private static final Limits STATED = new Limits(Duration.ofSeconds(2), 100);

  /** Seconds and MB, for c, the four of c++, java, kotlin, python, pypy, rust, go and node. */
  static Stream<Arguments> limits() {
    String asStated = "2/100 ".repeat(12);
    String baekjoons = "2/100 ".repeat(5) + "5/216 5/216 8/232 8/328 2/116 4/612 8/200 ";
    return Stream.of(
        Arguments.of(Judge.BAEKJOON, baekjoons),
        Arguments.of(Judge.UNKNOWN, baekjoons),
        Arguments.of(Judge.USACO, "2/100 ".repeat(5) + "4/100 ".repeat(4) + "2/100 ".repeat(3)),
        Arguments.of(Judge.CODEFORCES, asStated),
        Arguments.of(Judge.ATCODER, asStated),
        Arguments.of(Judge.KATTIS, asStated),
        Arguments.of(Judge.CSES, asStated),
        Arguments.of(Judge.LIBRARY_CHECKER, asStated),
        Arguments.of(Judge.TESTCASE_AC, asStated),
        Arguments.of(Judge.OF_A_PACKAGE, asStated));
  }

  @ParameterizedTest
  @MethodSource("limits")
  void eachLanguageGetsItsJudgesTimeAndMemory(Judge judge, String expected) {
    assertThat(
            Stream.of(Language.values())
                .map(language -> judge.allowanceOf(language).on(STATED))
                .map(limits -> limits.time().toSeconds() + "/" + limits.memoryMb() + " ")
                .collect(joining()))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "https://www.acmicpc.net/problem/2, Baekjoon",
    "time limit per test 2 seconds, Codeforces",
    "https://atcoder.jp/contests/abc300, AtCoder",
    "https://open.kattis.com/problems/hello, Kattis",
    "https://cses.fi/problemset/task/1068, CSES",
    "INPUT FORMAT (file add.in):, USACO",
    "https://judge.yosupo.jp/problem/aplusb, Library Checker",
    "/home/a/main.py,"
  })
  void aPageOrAnAddressShowsItsJudge(String text, String name) {
    assertThat(Judge.shownBy(text).map(judge -> judge.platform().judge()))
        .isEqualTo(Optional.ofNullable(name));
  }
}
