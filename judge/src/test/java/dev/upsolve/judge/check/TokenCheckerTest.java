package dev.upsolve.judge.check;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenCheckerTest {
  private static Optional<Difference> check(TokenChecker checker, String output, String answer)
      throws IOException {
    return checker.compare(Content.of(output), Content.of(answer));
  }

  private static String noise(Random random) {
    List<String> pieces = List.of("a", "b", " ", "\r\n", "\t", "a".repeat(4096), "é");
    return random
        .ints(random.nextInt(6), 0, pieces.size())
        .mapToObj(pieces::get)
        .collect(joining());
  }

  @Test
  void agreesWithSplittingTheWholeText() throws IOException {
    Random random = new Random(1);
    int equal = 0;
    for (int trial = 0; trial < 5000; trial++) {
      String prefix = trial % 10 == 0 ? "x ".repeat(32_767) : "";
      String one = prefix + noise(random);
      String other = prefix + noise(random);
      boolean same = Arrays.equals(one.strip().split("\\s+"), other.strip().split("\\s+"));
      assertThat(check(TokenChecker.EXACT, one, other).isEmpty()).isEqualTo(same);
      equal += same ? 1 : 0;
    }
    assertThat(equal).isBetween(200, 4800);
  }

  @ParameterizedTest
  @CsvSource({
    "yes no, YES NO, ONLY_CASE",
    "0.333333 1, 0.33333333333 1, ONLY_LAST_DIGITS",
    "2, 2.000, ONLY_LAST_DIGITS",
    "0.333333 2, 0.33333333333 1, SUBSTANCE",
    "1000000001, 1000000000, SUBSTANCE",
    "1e+09, 1000000001, SUBSTANCE",
    "É, é, SUBSTANCE",
    "1, 1 2, SUBSTANCE"
  })
  void aSlightDifferenceIsToldFromARealOne(String output, String answer, Difference.Kind kind)
      throws IOException {
    assertThat(check(TokenChecker.EXACT, output, answer).orElseThrow().kind()).isEqualTo(kind);
  }

  @ParameterizedTest
  @CsvSource({
    "0.0000009, 0, true",
    "0.0000011, 0, false",
    "1000000.9, 1e6, true",
    "1000001.1, 1e6, false",
    "nan, 0, false",
    "1e999, 1, false",
    "1, 1e999, false",
    "0x1p0, 1, false",
    "1d, 1, false",
    "+1., 1, true"
  })
  void aToleranceIsAbsoluteOrRelative(String output, String answer, boolean accepted)
      throws IOException {
    TokenChecker near =
        new TokenChecker(
            false,
            TokenChecker.Spacing.IGNORED,
            Optional.of(new TokenChecker.Tolerance(1e-6, 1e-6)));
    assertThat(check(near, output, answer).isEmpty()).isEqualTo(accepted);
  }

  @Test
  void theFirstDifferenceIsPlacedInBothTexts() throws IOException {
    assertThat(check(TokenChecker.EXACT, "1  2 4", "1 2 3").orElseThrow().place())
        .hasValue(new Difference.Place(5, 4));
  }

  private static String asOneLine(String text) {
    return text.stripTrailing().replaceAll("[ \t\r]+\n", "\n").replace('\n', ' ');
  }

  @Test
  void spaceInsideLinesAgreesWithTrimmingEachLine() throws IOException {
    TokenChecker checker =
        new TokenChecker(false, TokenChecker.Spacing.INSIDE_LINES, Optional.empty());
    Random random = new Random(2);
    List<String> gaps = List.of(" ", " ", "\n", "\n", "  ", " \r\n", "\n ", "\t", "\n \n");
    int equal = 0;
    for (int trial = 0; trial < 3000; trial++) {
      List<String> texts = new ArrayList<>();
      while (texts.size() < 2) {
        texts.add(random.ints(3, 0, gaps.size()).mapToObj(gaps::get).collect(joining("x")));
      }
      boolean same = asOneLine(texts.get(0)).equals(asOneLine(texts.get(1)));
      assertThat(check(checker, texts.get(0), texts.get(1)).map(Difference::kind))
          .as("%s", texts)
          .isEqualTo(same ? Optional.empty() : Optional.of(Difference.Kind.ONLY_SPACING));
      equal += same ? 1 : 0;
    }
    assertThat(equal).isBetween(200, 2800);
  }

  @ParameterizedTest
  @CsvSource({
    "'*/**', ' */**', MISALIGNED",
    "' */**', '*/**', MISALIGNED",
    "'1 10/10 1', ' 1 10/10  1', MISALIGNED",
    "'1  2 /3', '1 2/3', SAME",
    "' * /** /', ' */**', SAME"
  })
  void ignoredSpacingIsNotedOnlyWhereTheAnswerLooksDrawn(
      String output, String answer, Check.Result result) throws IOException {
    Check check =
        TokenChecker.EXACT.check(
            Content.EMPTY,
            Content.of(output.replace('/', '\n')),
            Content.of(answer.replace('/', '\n')),
            Deadline.NEVER);
    assertThat(check).isEqualTo(new Check(result, Optional.empty(), Optional.empty()));
  }
}
