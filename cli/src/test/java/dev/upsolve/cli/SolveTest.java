package dev.upsolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.upsolve.problem.Solving;
import dev.upsolve.problems.branchassignment.BranchAssignmentProblem;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SolveTest {
  @TempDir Path folder;

  static Stream<Arguments> badInputs() {
    String pile = "expected a pile from 1 to 1000000000000000000, found ";
    return Stream.of(
        arguments("stone-groups", "", "1: " + pile + "the end of the input"),
        arguments("stone-groups", "1\n2\n\n", "2: " + pile + "the end of the input"),
        arguments("stone-groups", "1 2\n3x", "2: " + pile + "\"3x\""),
        arguments(
            "stone-groups", "1 2 18446744073709551617 ", "1: " + pile + "\"18446744073709551617\""),
        arguments("stone-groups", "1 0 3\n", "1: " + pile + "\"0\""),
        arguments("stone-groups", "1 2 \033[2J", "1: " + pile + "\"<U+001B>[2J\""),
        arguments("stone-groups", "1 2 3\n\n4", "3: expected the end of the input, found \"4\""),
        arguments("turn-game", "-1 2", "1: expected x from 0 to 1000000000000000000, found \"-1\""),
        arguments("white-lines", "20001 1", "1: expected n from 1 to 20000, found \"20001\""),
        arguments("white-lines", "2 3", "1: expected k from 1 to 2, found \"3\""),
        arguments("white-lines", "2 1\nBW\nB\n", "3: row 2 has 1 cell, expected 2"),
        arguments("white-lines", "2 1\nBWW\nBB\n", "2: row 1 has 3 cells, expected 2"),
        arguments("white-lines", "3 1\nB흰W\n", "2: row 1 has \"흰\" at column 2, expected B or W"),
        arguments("white-lines", "2 1\nBW\n", "2: expected row 2, found the end of the input"),
        arguments(
            "branch-assignment",
            "3 2 1 10000001",
            "1: expected r from 1 to 10000000, found \"10000001\""),
        arguments(
            "branch-assignment", "3 2 1 1\n1 4 1", "2: expected a node from 1 to 3, found \"4\""),
        arguments(
            "branch-assignment",
            "3 2 1 3\n1 3 1\n3 1 1\n3 2 1",
            "1: branch 2 cannot reach headquarters, node 3"),
        arguments(
            "flip-and-shift",
            "2\n3 0 0 1\n3 0 2 1\n",
            "3: expected a disk from 0 to 1, found \"2\""),
        arguments(
            "flip-and-shift",
            "1\n3 0 0 1\n3 0 0 1\n",
            "3: expected the end of the input, found \"3\""));
  }

  @ParameterizedTest
  @MethodSource("badInputs")
  void badInputGetsOneLineAndNoAnswer(String problem, String input, String message) {
    Result expected = new Result(2, "", "<stdin>:" + message + "\n");
    assertThat(Result.given(input, "solve", problem)).isEqualTo(expected);
    assertThat(Result.given(input, "solve", problem, "--json")).isEqualTo(expected);
  }

  @Test
  void otherEncodingsAreNamedAsSuch() {
    InputStream utf16 = new ByteArrayInputStream("1 2 3".getBytes(StandardCharsets.UTF_16));
    assertThat(Result.run(utf16, false, "solve", "12886").err())
        .endsWith("found bytes that are not UTF-8 text\n");
  }

  @Test
  void aMethodRefusesWhatItCannotAfford() {
    Result result = Result.given("30000 30000 3", "solve", "12886", "--method", "bfs");
    assertThat(result)
        .isEqualTo(
            new Result(
                2,
                "",
                "<stdin>:1: bfs would need about 23.0 GB, past the limit of 1 GB; use gcd\n"));
  }

  @Test
  void filesAreAnsweredInOrderUntilOneIsBad() throws IOException {
    List<Object> words = new ArrayList<>(List.of("solve", "turn-game"));
    for (int turns = 0; turns < 60; turns++) {
      words.add(
          Files.writeString(
              folder.resolve(turns + ".in"), turns == 50 ? "x" : turns * (turns + 1) / 2 + " 0"));
    }
    Result result = Result.of(words.toArray());
    assertThat(result.out())
        .isEqualTo(IntStream.range(0, 50).mapToObj(turns -> turns + "\n").collect(joining()));
    assertThat(result.err()).startsWith(folder.resolve("50.in") + ":1: ").hasLineCount(1);
    assertThat(result.exitCode()).isEqualTo(2);
  }

  @Test
  void jsonHasOneObjectForEachAnswer() {
    assertThat(Result.given("2\n4 1 0 1 0\n5 1 0 1 0 0", "solve", "poj1063", "--json").out())
        .matches(
            "\\Q{\"file\":\"-\",\"problem\":\"flip-and-shift\",\"method\":\"parity\",\"answer\":\"NO\",\"witness\":null}\n"
                + "{\"file\":\"-\",\"problem\":\"flip-and-shift\",\"method\":\"parity\",\"answer\":\"YES\",\"witness\":{\"flips\":[\\E\\d]}}\n");
    assertThat(Result.given("8 17", "solve", "턴게임 2", "--json").out())
        .endsWith("\"witness\":{\"turns\":5,\"wins\":[[1,1],[4,4]]}}\n");
  }

  @ParameterizedTest
  @CsvSource({
    "stone-groups, '10 15 35\n', 1",
    "white-lines, '2 1\nBW\nWW\n', 4",
    "flip-and-shift, '1\n3 0 1 0\n', YES"
  })
  void aTypistIsAnsweredWithoutEndingTheInput(String problem, String typed, String answer) {
    InputStream silence =
        new InputStream() {
          @Override
          public int read() {
            throw new AssertionError("waited for more input");
          }
        };
    InputStream terminal =
        new SequenceInputStream(new ByteArrayInputStream(typed.getBytes(UTF_8)), silence);
    assertThat(Result.run(terminal, true, "solve", problem))
        .isEqualTo(new Result(0, answer + "\n", ""));
  }

  @Test
  void theTwoSearchesOfALargeNetworkAgreeWithTheCheck() throws IOException {
    String input =
        Result.of("generate", "12766", "--family", "largest", "--size", 12_000, "--seed", 2).out();
    Result result = Result.given(input, "solve", "12766", "--json");
    assertThat(result.json("answer") + "\n")
        .isEqualTo(new Solving<>(new BranchAssignmentProblem()).answers(input));
  }
}
