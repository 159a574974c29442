package dev.upsolve.judge.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.upsolve.judge.format.generate.SmallCases;
import dev.upsolve.judge.format.tree.Exhausted;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.work.Deadline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The enumeration gives each legal input once, by counts that are known from elsewhere. */
class SmallCasesTest {
  private static final String EDGES = "repeat %s:; u v;where;1 <= u, v <= %d;";

  private static Format format(String source) throws FormatException {
    return Format.parse(source.replace(';', '\n'));
  }

  /** Returns the first inputs, each of which counts as compared unless it is spared. */
  private static List<String> take(SmallCases cases, int most, Predicate<String> spared)
      throws FormatException {
    List<String> inputs = new ArrayList<>();
    while (inputs.size() < most && !cases.isComplete() && !cases.isStuck()) {
      Optional<SmallCases.Case> next = cases.next(1e6);
      next.ifPresent(one -> inputs.add(one.text));
      next.filter(one -> !spared.test(one.text)).ifPresent(one -> one.settle(true));
    }
    return inputs;
  }

  private static List<String> all(String source) throws FormatException {
    return take(format(source).smallCases(), Integer.MAX_VALUE, input -> false);
  }

  static Stream<Arguments> counts() {
    String four = "a[4];where;1 <= a <= 5;";
    String grid = "repeat 3:; a[3];where;0 <= a <= 1;";
    String corners = "repeat 4:; x y;where;0 <= x, y <= 1;";
    return Stream.of(
        Arguments.of(four, 625),
        Arguments.of(four + "distinct(a)", 5 * 4 * 3 * 2),
        Arguments.of(four + "sorted(a)", 70),
        Arguments.of(four + "descending(a);distinct(a)", 5),
        Arguments.of(four + "prime(a)", 81),
        Arguments.of(four + "a != prev(a)", 5 * 4 * 4 * 4),
        Arguments.of(four + "sum(a) = 7", 20),
        Arguments.of("a[3];where;-2 <= a <= 2;sum(a) = 0", 19),
        Arguments.of("a[2];k;where;1 <= a <= 3;1 <= k <= sum(a)", 9 * 4),
        Arguments.of(four + "count(a, 1) = 2", 6 * 16),
        Arguments.of(four + "a % 2 = 0", 16),
        Arguments.of(
            "n;p[n];where;1 <= n <= 6;1 <= p <= n;permutation(p)", 1 + 2 + 6 + 24 + 120 + 720),
        Arguments.of("p[4];where;0 <= p <= 4;parents(p)", 4 * 4 * 4),
        Arguments.of("p[4 as i];where;1 <= p <= i", 24),
        Arguments.of("l r;where;-3 <= l <= r <= 3", 28),
        Arguments.of("x;where;decimals(x, 1);-1 <= x <= 1", 21),
        Arguments.of("x[2];y[2];where;1 <= x, y <= 3;among(y, x)", 3 + 6 * 4),
        Arguments.of(
            "repeat 2:; one of:;  \"+\" x;  \"-\" y;where;1 <= x, y <= 3;removes(y, x)", 9 + 3),
        Arguments.of("op;where;words(op, \"push\", \"pop\", \"top\")", 3),
        Arguments.of("s;where;letters(s, \"a-f\");1 <= len(s) <= 3", 6 + 36 + 216),
        Arguments.of(
            "s;where;letters(s, \"()\");1 <= len(s) <= 10;balanced(s)", 1 + 2 + 5 + 14 + 42),
        Arguments.of("s;where;matches(s, \"[a-c]-\\d\")", 30),
        Arguments.of("a[until \"0\" as i];where;1 <= a <= 2;i <= 3", 2 + 4 + 8),
        // Cayley's 16 trees, with their three edges in any order and either way round.
        Arguments.of(EDGES.formatted(3, 4) + "tree(4, u, v)", 16 * 6 * 8),
        Arguments.of(EDGES.formatted(3, 4) + "connected(4, u, v)", 16 * 6 * 8),
        Arguments.of(EDGES.formatted(3, 4) + "rooted(4, u, v)", 16 * 6),
        Arguments.of(EDGES.formatted(3, 4) + "simple(u, v)", 12 * 10 * 8),
        Arguments.of(EDGES.formatted(2, 3) + "acyclic(u, v)", 6 * 5),
        Arguments.of(EDGES.formatted(3, 3) + "strongly_connected(3, u, v)", 2 * 6),
        Arguments.of(EDGES.formatted(2, 3) + "reaches(1, 3, u, v)", 81 - 64 + 2),
        Arguments.of(grid + "symmetric(a)", 64),
        Arguments.of(grid + "diagonal(a, 0)", 64),
        Arguments.of(grid + "border(a, 1)", 2),
        Arguments.of(grid + "first_cell(a, 0);last_cell(a, 1)", 128),
        Arguments.of(
            "repeat 2:; a[2];r c;where;0 <= a <= 1;1 <= r, c <= 2;unblocked(r, c, a, 1)", 4 * 8),
        // The unit square, from any corner and in either direction.
        Arguments.of(corners + "polygon(x, y)", 8),
        Arguments.of(corners + "clockwise(x, y)", 4),
        Arguments.of(corners + "counterclockwise(x, y);rectilinear(x, y)", 4));
  }

  @ParameterizedTest
  @MethodSource("counts")
  void eachRuleHasItsKnownCount(String source, int count) throws FormatException {
    assertThat(all(source))
        .hasSize(count)
        .doesNotHaveDuplicates()
        .allMatch(format(source)::accepts);
  }

  @Test
  void thereAreSixteenLabelledTreesOnFourNodes() throws FormatException {
    Set<Set<Set<String>>> trees =
        all(EDGES.formatted(3, 4) + "tree(4, u, v)").stream()
            .map(input -> input.lines().map(edge -> Set.of(edge.split(" "))).collect(toSet()))
            .collect(toSet());
    assertThat(trees).hasSize(16);
  }

  /** Whatever has been given when it stops, a claim counts every input in its ranges. */
  @ParameterizedTest
  @ValueSource(ints = {10, 100, 1000, 5000, 30_000})
  void aClaimCoversAllThatItsRangesAllow(int taken) throws FormatException {
    SmallCases cases = format("n k;a[n];where;1 <= k <= n <= 10^5;-10^9 <= a <= 10^9").smallCases();
    assertThat(take(cases, taken, input -> false)).doesNotHaveDuplicates();
    Exhausted claim = cases.exhausted().orElseThrow();
    Range values = requireNonNull(claim.within().ranges().get(new Reach.Measure("a", false)));
    int longest = claim.within().extent(new Reach.Measure("n", false)).toInt();
    assertThat(claim.cases())
        .isEqualTo(
            IntStream.rangeClosed(1, longest)
                .mapToLong(n -> n * (long) Math.pow((double) values.count(), n))
                .sum());
    assertThat(values.low()).isEqualTo(values.high().negate());
  }

  @Test
  void aClaimStopsBelowACaseThatWasNotCompared() throws FormatException {
    SmallCases cases = format("n;a[n];where;1 <= n <= 6;1 <= a <= 2").smallCases();
    take(cases, 1000, "4\n2 1 1 2\n"::equals);
    Exhausted claim = cases.exhausted().orElseThrow();
    assertThat(claim.cases() + " with " + claim.within())
        .isEqualTo("14 with n from 1 to 3, a from 1 to 2");
  }

  @Test
  void aClaimNamesTheLettersThatItKeptTo() throws FormatException {
    SmallCases cases = format("s;where;letters(s, \"a-z\");1 <= len(s) <= 100").smallCases();
    take(cases, 3000, input -> false);
    Exhausted claim = cases.exhausted().orElseThrow();
    int letters = requireNonNull(claim.letters().get("s")).length();
    int longest = claim.within().extent(new Reach.Measure("s", true)).toInt();
    assertThat(claim.cases())
        .isEqualTo(
            IntStream.rangeClosed(1, longest).mapToLong(n -> (long) Math.pow(letters, n)).sum());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "t;repeat t:; n;where;1 <= t <= 9;1 <= n <= 9;sum(n) <= 9|2/4/5/",
        "repeat until \"0\":; n;where;1 <= n <= 9;sum(n) <= 9|4/5/0/",
        "repeat to end as i:; n;where;1 <= n <= 9;i <= 2|4/5/"
      })
  void casesArePackedAsFarAsTheBoundsAllow(String source, String packed) throws FormatException {
    Packing packing = format(source).packing().orElseThrow();
    List<String> cases = take(packing.oneCase().smallCases(), 6, input -> false);
    assertThat(packing.pack(cases.subList(3, 5))).contains(packed.replace('/', '\n'));
    assertThat(packing.pack(cases.subList(3, 6))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "t;repeat t:; n;where;2 <= t, n <= 9",
        "t k;repeat t:; n;where;1 <= t, k, n <= 9",
        "t;repeat t as i:; n;where;1 <= t <= 9;1 <= n <= i",
        "t;repeat t:; n;where;1 <= t, n <= 9;distinct(n)"
      })
  void itemsThatCannotStandAloneAreNotPacked(String source) throws FormatException {
    assertThat(format(source).packing()).isEmpty();
  }

  @Test
  void aCellThatARuleFixesCountsTowardsItsQuota() throws FormatException {
    Format maze =
        format(
            "n;repeat n:; row;where;2 <= n <= 30;letters(row, \".SE\");len(row) = n;first_cell(row,"
                + " \"S\");last_cell(row, \"E\");count(row, \"S\") = 1;count(row, \"E\") = 1");
    assertThat(maze.generate(1, 30)).startsWith("30\n");
  }

  @Test
  void aFormatGivesUpAtItsCutOff() throws FormatException {
    Format late =
        format("p[9000];where;2 <= p <= 10^5;prime(p);distinct(p)")
            .until(Deadline.after(Duration.ZERO, () -> 0));
    assertThatThrownBy(() -> late.generate(1, 1)).hasMessageContaining("the time ran out");
  }
}
