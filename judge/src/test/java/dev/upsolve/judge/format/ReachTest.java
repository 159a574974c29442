package dev.upsolve.judge.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.format.tree.Dimension;
import dev.upsolve.judge.format.tree.FormatException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these tables a semicolon stands for the end of a line. */
class ReachTest {
  private static Format parse(String source) throws FormatException {
    return Format.parse(source.replace(";", "\n"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n;a[n];where;1 <= n <= 9;-5 <= a <= 5       | 3;4 -2000 0; | n = 3, a from -2,000 to 4
          s x;where;letters(s, "ab");len(s) <= 9;decimals(x, 2);0 <= x <= 1 | abb  0.5 ; | len(s) = 3, x = 0.5
          repeat until "0":; a;where;1 <= a <= 9      | 7;8;0;       | a from 7 to 8, repeats = 2
          repeat to end as i:; a;where;1 <= a, i <= 9 | 7;8;         | i from 1 to 2, a from 7 to 8
          """)
  void anInputIsMeasuredInTheFormatsNames(String source, String input, String reach)
      throws FormatException {
    assertThat(parse(source).reachOf(input.replace(";", "\n")).orElseThrow()).hasToString(reach);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n;l r;where;2 <= n <= 50;1 <= l < r <= n          | n from 2 to 50, l from 1 to 49, r from 2 to 50
          n m;where;2 <= n, m <= 99;n * m <= 100            | n from 2 to 50, m from 2 to 50
          t;repeat t:; n;where;1 <= t, n <= 99;sum(n) <= 40 | t from 1 to 40, n from 1 to 40
          n;repeat n as i:; p;where;1 <= n <= 9;0 <= p < i  | n from 1 to 9, p from 0 to 8
          a[to end as i];where;1 <= a <= 9;i <= 70          | i from 1 to 70, a from 1 to 9
          """)
  void theBoundsAreWhatTheRulesLeave(String source, String bounds) throws FormatException {
    assertThat(parse(source).bounds()).hasToString(bounds);
  }

  @Test
  void theCounterOfAListWithNoCountIsOneOfItsSizes() throws FormatException {
    Format format = parse("repeat to end as t:; a[to end as i];where;1 <= a <= 9;i <= 70;t <= 5");

    assertThat(Stream.of(Dimension.values()).map(format::measuresOf).toList())
        .hasToString("[[t, i, repeats], [a], []]");
  }
}
