package dev.upsolve.judge.infer;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** All that is inferred from each kind of page, and from samples alone. */
class InferenceTest {
  @TempDir Path folder;

  static Stream<Arguments> pages() throws IOException {
    return Stream.of(Files.readString(Path.of("src/test/resources/pages.txt")).split("=== ", -1))
        .skip(1)
        .map(entry -> entry.split("\n", 2))
        .map(parts -> Arguments.of(parts[0], parts[1].split("---\n", -1)));
  }

  private static String brief(Inferred inferred) {
    return inferred
            .boldest()
            .source()
            .replaceAll(" +# statement", "")
            .replaceAll(" +# samples", " ~")
            .replaceAll(" +#", " #")
        + inferred.unkept().stream()
            .map(promise -> "Not kept: " + promise + "\n")
            .collect(joining());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("pages")
  void aPageGivesItsWholeFormat(String kind, String[] parts) throws IOException {
    ProblemPage page = ProblemPage.read(Files.writeString(folder.resolve("page"), parts[0]));
    List<String> samples = page.samples().stream().map(ProblemPage.Sample::input).toList();

    Inferred inferred = Inference.infer(samples, Optional.of(page), Optional.empty());

    assertThat(brief(inferred)).as(kind).isEqualTo(parts[1]);
    for (Format format : inferred.formats()) {
      assertThat(samples).allMatch(format::accepts);
      assertThat(inferred.boldest().accepts(format.generate(1, 5))).as(format.source()).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "2 3/1 2/2 1/2 2/4 4/5 5;1 1/7 7/8 8 | n m;repeat n + m:;  x y",
        "2/7 8 9;3/1 2 3 4 5 6 9 | n;a[2^n - 1]",
        "3/1 2 3/4 5/6;2/9 9/1 | n;repeat n as i:;  a[n + 1 - i]",
        "2 5 6/1 4/0 | repeat until \"0\":;  n a[n]",
        "3/D-12/D-7/D-300 | n;repeat n:;  \"D-\"x"
      })
  void samplesAloneGiveALayout(String samples, String layout) throws IOException {
    List<String> inputs =
        Stream.of(samples.split(";")).map(sample -> sample.replace('/', '\n') + "\n").toList();

    assertThat(
            Inference.infer(inputs, Optional.empty(), Optional.empty())
                .boldest()
                .source()
                .split("\nwhere\n")[0]
                .replace('\n', ';'))
        .isEqualTo(layout);
  }

  @Test
  void readersThatHangAreNotAskedAboutEveryLayout() throws IOException {
    List<Content> asked = new ArrayList<>();
    Validator hanging =
        (input, cutoff) -> {
          asked.add(input);
          while (!cutoff.hasPassed()) {
            LockSupport.parkNanos(cutoff.left().toNanos());
          }
          return true;
        };
    List<String> samples = List.of("6 3\n4 7\n2 2\n8 5\n");
    assertThat(
            Inference.infer(samples, Optional.empty(), Optional.empty(), Part.of(hanging))
                .boldest()
                .source())
        .isEqualTo(Inference.infer(samples, Optional.empty(), Optional.empty()).boldest().source());
    assertThat(asked).hasSize(1);
  }

  @Test
  void shrinkingKeepsNamesToTheirListHoweverOftenThatRepeatsThem() throws IOException {
    Format around =
        Inference.infer(
                List.of(
                    "4 2\noak maple fir spruce\nfir\nmaple\n",
                    "2 5\nbay yew\nyew\nyew\nbay\nyew\nbay\n"),
                Optional.empty(),
                Optional.empty())
            .around()
            .apply("9 2\nelm elm elm elm elm elm elm elm ash\nash\nelm\n")
            .orElseThrow();

    assertThat(
            Stream.of("elm", "ash", "aaa")
                .filter(name -> around.accepts("3 2\nelm ash elm\nelm\n" + name + "\n")))
        .containsExactly("elm", "ash");
  }

  @Test
  void aValidatorShowsThatOneSizeBoundsAnother() throws IOException {
    Format truth =
        Format.parse("n k\na[n]\nwhere\n  2 <= n <= 2000\n  1 <= k <= n - 1\n  1 <= a <= 50");
    Validator validator = (input, cutoff) -> truth.accepts(input.text());
    assertThat(
            Inference.infer(
                    List.of("5 3\n4 7 20 2 8\n", "3 1\n9 1 9\n"),
                    Optional.empty(),
                    Optional.of(validator))
                .boldest()
                .toString())
        .isEqualTo("n a\nb[n]\nwhere\n  2 <= n <= 2000\n  1 <= a <= n - 1\n  1 <= b <= 50\n");
  }

  @Test
  void aValidatorCorrectsTheLayoutAndFindsTheBounds() throws IOException {
    Format truth = Format.parse("repeat 4:\n  x y\nwhere\n  1 <= x <= 50\n  0 <= y <= 2000");
    Validator validator = (input, cutoff) -> truth.accepts(input.text());

    Inferred inferred =
        Inference.infer(List.of("9 3\n4 7\n2 2\n8 15\n"), Optional.empty(), Optional.of(validator));

    assertThat(inferred.boldest().toString())
        .isEqualTo(
            """
            repeat 4:
              x y
            where
              1 <= x <= 50
              0 <= y <= 2000
            """);
  }
}
