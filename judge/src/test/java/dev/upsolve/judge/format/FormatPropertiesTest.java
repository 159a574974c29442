package dev.upsolve.judge.format;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.shrink.Simplifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds of every format. */
class FormatPropertiesTest {
  static List<String> sources() throws IOException {
    return List.of(Files.readString(Path.of("src/test/resources/formats.txt")).split("===\n", -1));
  }

  private static Scale scale(int seed) {
    Scale.Magnitude magnitude = Scale.Magnitude.values()[seed % 4];
    return new Scale(1 + seed / 4, magnitude, seed % 12 == 3);
  }

  @ParameterizedTest(name = "format {index}")
  @MethodSource("sources")
  void printingAndRereadingChangesNothing(String source) throws IOException {
    Format format = Format.parse(source);
    Format reread = Format.parse(format.toString());
    assertThat(reread.toString())
        .isEqualTo(format.toString())
        .isEqualTo(source.replace("200,000", "200000").replace("2*10", "2 * 10"));
    assertThat(reread.generate(7, scale(30))).isEqualTo(format.generate(7, scale(30)));
  }

  @ParameterizedTest(name = "format {index}")
  @MethodSource("sources")
  void whatItWritesItReadsBack(String source) throws IOException {
    Format format = Format.parse(source);
    Set<String> inputs = new HashSet<>();
    Random random = new Random(1);
    for (int seed = 0; seed < 120; seed++) {
      String input = format.generate(seed, scale(seed));
      inputs.add(input);
      format.validate(input);
      for (Simplifier.Pass pass : format.passes(input)) {
        for (int i = 0; i < Math.min(5, pass.size()); i++) {
          pass.proposal()
              .apply(random.nextInt(pass.size()))
              .ifPresent(simpler -> assertThat(format.accepts(simpler)).as(simpler).isTrue());
        }
      }
    }
    assertThat(inputs).hasSizeGreaterThan(50);
  }

  /** Retrying could make small ones, but only construction makes these. */
  @Test
  void largeStructuresAreConstructed() throws IOException {
    Scale large = new Scale(3000, Scale.Magnitude.ANY, true);
    String complete =
        "n m\nrepeat m:\n  u v\nwhere\n  n = 70\n  m = 2415\n  1 <= u, v <= n\n  simple(u, v)";
    Set<Set<String>> edges =
        Format.parse(complete)
            .generate(1, large)
            .lines()
            .skip(1)
            .map(line -> Set.of(line.split(" ")))
            .collect(toSet());
    assertThat(edges).hasSize(2415);
    assertThat(
            Format.parse("a[3000]\nwhere\n  1 <= a <= 3000\n  distinct(a)")
                .generate(1, large)
                .strip()
                .split(" "))
        .doesNotHaveDuplicates()
        .hasSize(3000);
    String shares =
        Format.parse("a[3000]\nwhere\n  1 <= a <= 10^9\n  sum(a) = 3500").generate(1, large);
    assertThat(Stream.of(shares.strip().split(" ")).mapToInt(Integer::parseInt).sum())
        .isEqualTo(3500);
  }

  @Test
  void anotherRuleDoesNotRenumberAPermutation() throws IOException {
    Format format =
        Format.parse(
            "repeat 2:\n"
                + "  p w\n"
                + "where\n"
                + "  1 <= p <= 2\n"
                + "  0 <= w <= 9\n"
                + "  permutation(p)\n"
                + "  distinct(p, w)");
    assertThat(format.accepts("2 0\n1 5\n")).isTrue();
  }

  @Tag("slow")
  @Test
  @Timeout(120)
  void aDamagedFormatGivesAFormatOrACleanError() throws IOException {
    Random random = new Random(1);
    List<String> tokens =
        Pattern.compile("\\w+|\\s+|.")
            .matcher(String.join("", sources()))
            .results()
            .map(MatchResult::group)
            .distinct()
            .toList();
    int parsed = 0;
    for (int trial = 0; trial < 1500; trial++) {
      List<String> parts =
          new ArrayList<>(
              Pattern.compile("\\w+|\\s+|.")
                  .matcher(sources().get(trial % sources().size()))
                  .results()
                  .map(MatchResult::group)
                  .toList());
      for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
        String other =
            random.nextBoolean()
                ? tokens.get(random.nextInt(tokens.size()))
                : parts.get(random.nextInt(parts.size()));
        parts.set(random.nextInt(parts.size()), random.nextInt(4) == 0 ? "" : other);
      }
      String source = String.join("", parts);
      try {
        Format format = Format.parse(source);
        parsed++;
        assertThat(Format.parse(format.toString()).toString())
            .as(source)
            .isEqualTo(format.toString());
        String input = format.generate(trial, new Scale(3, Scale.Magnitude.TINY, false));
        format.passes(input).stream()
            .filter(pass -> pass.size() > 0)
            .forEach(pass -> pass.proposal().apply(pass.size() / 2));
      } catch (FormatException clean) {
        assertThat(clean.line()).as(source).isPositive();
        assertThat(clean.getMessage()).as(source).hasLineCount(1);
      } catch (RuntimeException fault) {
        throw new AssertionError(source, fault);
      }
    }
    assertThat(parsed).isGreaterThan(100);
  }
}
