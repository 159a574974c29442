package dev.upsolve.judge.format;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.tree.FormatException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these tables a semicolon stands for the end of a line. */
class FormatErrorsTest {
  private static Format parse(String source) throws FormatException {
    return Format.parse(source.replace(";", "\n"));
  }

  @ParameterizedTest
  @Timeout(10)
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n;a[n];where;1 <= n <= 9                             | 2: a has no upper bound
          a[to end] b;where;1 <= a, b <= 9                     | 1: nothing can follow an array that runs to the end
          a[3 by "ab"];where;1 <= a <= 9                       | 1: expected one sign between the values, found "ab"
          a[3];b[3];where;1 <= a, b <= 9;among(a, b)           | 5: among takes a name, and an earlier one
          repeat 3:; u v;s;where;1 <= u, v, s <= 9;reaches(s, 1, u, v) | 6: the ends of a path must come before the edges
          r c;repeat 2:; a[2];where;1 <= r, c, a <= 2;unblocked(r, c, a, 1) | 6: unblocked starts with a row and then a column
          size;where;1 <= szie <= 9                            | 3: nothing before this is called szie; did you mean size?
          n;where;1 <= N <= 9                                  | 3: nothing before this is called N; did you mean n?
          a[3];where;1 <= a <= 9;distnct(a)                    | 4: no function is called distnct; did you mean distinct?
          n m;where;5 <= n <= 9;n < m <= 5                     | this cannot hold along with the other rules
          a[9];where;1 <= a <= 8;distinct(a)                   | 4: this cannot hold
          t;a[t];where;3 <= t, a <= 9;sum(a) <= 8              | this cannot hold
          n m;repeat m:; u v;where;n = 3;m = 4;1 <= u, v <= n;simple(u, v) | no input was found
          n;where;1 <= n <= 10^9;n % 2 = 0;n % 4 = 1           | no input was found
          a[10^9];where;1 <= a <= 9                            | 1: an input would have over 20 million values
          repeat 10^4:; a[10^4];where;1 <= a <= 9              | over 20 million values
          n;where;1 <= n <= 9^9^9                              | 3: 9^9^9 is undefined, or has over 100000 digits
          n;where;1 <= n <= 1/0                                | 3: 1 / 0 is undefined
          n;repeat n;  x                                       | 2: expected ":", found the end of the line
          n;repeat n:;x                                        | 2: expected indented lines
          n;  x                                                | 2: this line is not indented like
          n n                                                  | 1: n is already a name
          a[2];b[a]                                            | 2: a has no single value here
          s;where;letters(s, "a-z");s <= 3                     | 4: s is not a number; did you mean len(s)?
          s;where;letters(s, "z-a")                            | 3: expected printable letters and rising ranges
          n;1 <= n <= 9                                        | 2: expected a name, name[COUNT] or a "literal" (rules come after
          repeat to end:; a;b                                  | 3: nothing can follow
          one of:; "1" a; "2" b;where;1 <= a, b <= 9;a < b     | 6: these names are never on one line
          a[3];where;1 <= a <= 9;symmetric(a)                  | 4: symmetric takes an array or a string that has a repeat
          n;where;1 <= n <= 9;n > prev(n)                      | 4: prev takes a number that every item
          a[3];k;where;1 <= a, k <= 9;k > prev(a)              | 5: prev(a) must be compared with a value of its own list
          a[3];where;1 <= a <= prev(a)                         | 1: a has no upper bound
          s;where;letters(s, "ab");len(s) = 2;balanced(s)      | 5: the letters of s have no pair of brackets
          s;where;letters(s, "()");len(s) = 3;balanced(s)      | no input was found
          n;where;1 <= n <= 9;balanced(n)                      | 4: balanced takes a string
          s;where;matches(s, "a+")                             | 1: len(s) has no upper bound
          s;where;matches(s, "(a")                             | 3: expected a regular expression
          s;where;matches(s, "a\\sb")                          | 3: expected a regular expression, but \\s is not supported
          s;where;matches(s, "((a{99}){99}){99}")              | 3: expected a regular expression, but it has over 2000 letters
          p[3];where;-5 <= p <= 3;parents(p)                   | 4: the range of a parent must start at -1, 0 or 1
          a[3];where;1 <= a <= 9;removes(a, a)                 | 4: removes takes two different names of one kind
          n;where;1 <= n <= max(1,000)                         | put a space after the comma
          """)
  void aBadFormatIsRefusedQuicklyWithItsLine(String source, String message) {
    assertThatThrownBy(() -> parse(source).generate(1, new Scale(5, Scale.Magnitude.ANY, false)))
        .isInstanceOfSatisfying(
            FormatException.class, refusal -> assertThat(refusal.in("f")).contains(message));
  }

  @Test
  void nestingPastTheLimitIsRefused() {
    String deep =
        IntStream.range(0, 9).mapToObj(i -> " ".repeat(i) + "repeat 1:;").collect(joining())
            + " ".repeat(9)
            + "a";
    assertThatThrownBy(() -> parse(deep)).hasMessageContaining("at most 8 deep");
    assertThatThrownBy(() -> parse("n;where;n = " + "(".repeat(9999)))
        .hasMessageContaining("at most 400");
  }

  @Test
  void aFormatAsPeopleSaveAndWriteItMeansTheSame() throws FormatException {
    Format fancy =
        Format.parse(
            "\uFEFFn  # size\r\n"
                + "repeat n:\r\n"
                + "\tx\r\n\r\n"
                + "where\r\n"
                + "\t1 ≤ n ≤ 2 × 1e5\r\n"
                + "\t−100,000 ≤ x\u00A0≤ 2·10^3\r\n");
    assertThat(fancy)
        .hasToString(
            "n\nrepeat n:\n  x\nwhere\n  1 <= n <= 2 * 100000\n  -100000 <= x <= 2 * 10^3\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n;a[n];where;1 <= n, a <= 9             | 2;1 10;       | 2: expected 1 <= n, a <= 9, found a = 10
          n;a[n];where;1 <= n, a <= 9             | 2;1;          | 2: expected a space and a, found the end of the line
          a[until "0"];where;1 <= a <= 9          | 4 5;          | 1: expected "0", found the end of the line
          a[until "0"];where;1 <= a <= 9          | 4 0 5;        | 1: expected the end of the line, found a space
          a[2 by ","];where;1 <= a <= 9           | 4 5;          | 1: expected "," and a, found a space
          a[to end];where;1 <= a <= 9             | 4 5 ;         | 1: expected a to be an integer, found the end of the line
          n;where;1 <= n <= 9                     | 1 ;           | 1: expected the end of the line, found a space
          n;where;1 <= n <= 9                     | 01;           | 1: expected n to be an integer, found "01"
          n;where;1 <= n <= 9                     | 1;2;          | 2: expected the end of the input, found "2"
          n;where;1 <= n <= 9                     | 1             | 1: expected the end of the line, found the end of the input
          repeat 3:; a;where;1 <= a <= 9;distinct(a) | 1;1;2;     | 2: expected distinct(a), but 1 comes twice
          a[2];where;1 <= a <= 9;sorted(a)        | 2 1;          | 1: expected sorted(a), but 1 follows 2
          a[2];where;permutation(a)               | 0 1;          | 1: expected permutation(a), but 0 is out of range, or comes twice
          a[2];where;1 <= a <= 9;sum(a) < 9       | 4 5;          | 1: expected sum(a) < 9, found sum(a) = 9
          a[2];b[2];where;1 <= a < b <= 9         | 1 5;2 5;      | 2: expected 1 <= a < b <= 9, found a = 5, b = 5
          a[2];k;where;1 <= a < k <= 9            | 5 1;3;        | 2: expected 1 <= a < k <= 9, found max(a) = 5, k = 3
          repeat 3:; u v;where;tree(4, u, v)      | 1 2;2 1;3 4;  | 3: expected tree(4, u, v), but node 3 is cut off from node 1
          repeat 2:; u v;where;1 <= u, v <= 9;simple(u, v)  | 1 2;2 1; | 2: expected simple(u, v), but the edge 2 1 comes twice
          repeat 2:; u v;where;1 <= u, v <= 9;acyclic(u, v) | 1 2;2 1; | 2: expected acyclic(u, v), but the edges have a cycle
          repeat 2:; u v;where;strongly_connected(2, u, v)  | 1 2;1 2; | 2: expected strongly_connected(2, u, v), but node 2 is cut off from node 1
          x;where;decimals(x, 1);0 <= x <= 9      | 1.25;         | 1: expected x to be a number with at most 1 decimals, found "1.25"
          s;where;letters(s, "ab");len(s) <= 9    | abc;          | 1: expected s to be letters of "ab", found "abc"
          repeat until "0":; a;where;1 <= a <= 9  | 1;            | 2: expected the line "0", found the end of the input
          n;repeat 0:; u v;where;-1 <= n <= 9;connected(n, u, v) | -1; | 2: expected connected(n, u, v), but -1 nodes have 0 edges
          p[3];where;parents(p)                   | 0 3 2;        | 1: expected parents(p), but node 2 does not lead to the root
          s;where;matches(s, "a?b")               | ba;           | 1: expected matches(s, "a?b"), but "ba" does not
          s;where;letters(s, "()");len(s) <= 9;balanced(s) | ());  | 1: expected balanced(s), but letter 3, ), matches nothing
          a[2];b[2];where;1 <= a <= 9;removes(b, a) | 1 2;2 2;    | 2: expected removes(b, a), but 2 is not there to be removed
          a[2];where;1 <= a <= 9;a != prev(a)     | 4 4;          | 1: expected a != prev(a), found a = 4, prev(a) = 4
          one of:; "a" x; "b";where;x = 1         | c;            | 1: expected "a" x or "b", found "c"
          """)
  void anInputIsRefusedAtItsFirstViolation(String source, String input, String message)
      throws FormatException {
    Format format = parse(source);
    assertThatThrownBy(() -> format.validate(input.replace(";", "\n")))
        .isInstanceOfSatisfying(
            FormatException.class,
            refusal -> assertThat(refusal.in("in")).isEqualTo("in:" + message));
  }
}
