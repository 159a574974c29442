package dev.upsolve.judge.statement;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.check.TokenChecker;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a problem's page says.
 *
 * @param picture the lines of the picture of the input that some judges draw, with indices as in
 *     TeX
 * @param doubts numbers such as 109, by the power that each is taken for, where nothing settles it
 */
public record ProblemPage(
    List<Sentence> story,
    List<Sentence> input,
    List<String> picture,
    List<Sentence> limits,
    List<Sentence> output,
    List<Sample> samples,
    Map<BigDecimal, String> doubts,
    Header header) {
  /** An input, and its answer if the page has one. */
  public record Sample(String input, Optional<String> answer) {}

  private static final int MOST_BYTES = 8 << 20;
  private static final int MOST_LINES = 2000;
  private static final int LONGEST_LINE = 3000;
  private static final int MOST_PICTURE_LINES = 100;
  private static final String SYMBOL =
      "(?:[A-Za-z]+(?:_(?:\\{[^{}]*}|\\w))+|[A-Za-z]\\d?(?![A-Za-z])|[A-Z]{2}(?![A-Za-z])|\\d(?="
          + " [A-Za-z])|[….: ?+-])";
  private static final Pattern PICTURE_LINE = Pattern.compile(SYMBOL + "{1,60}+");
  private static final Pattern SMALL_NUMBER =
      Pattern.compile("10\\^-(\\d{1,2})|(?<![\\d.])(0\\.0*1)(?!\\d)|1[eE]-(\\d{1,2})");

  /** Reads a saved page, or pasted text, Markdown or LaTeX. */
  public static ProblemPage read(Path file) throws IOException {
    byte[] bytes;
    try (InputStream in = Files.newInputStream(file)) {
      bytes = in.readNBytes(MOST_BYTES + 1);
    }
    String text = new String(bytes, UTF_8);
    if (bytes.length > MOST_BYTES || text.isBlank()) {
      throw new RefusalException(
          Reason.BAD_FILE,
          file + (text.isBlank() ? " is empty" : " is over 8 MB, too large for a problem's page"));
    }
    PageText whole;
    try {
      whole = PageText.of(bytes);
    } catch (CharacterCodingException foreign) {
      throw new RefusalException(
          Reason.BAD_FILE,
          file + " is not text in UTF-8; save the page as HTML or text, in UTF-8",
          foreign);
    }
    Sections sections = new Sections(whole.passages());
    ProblemPage page = of(whole, sections);
    if (page.input.isEmpty()
        && page.picture.isEmpty()
        && page.samples.isEmpty()
        && !page.header.isInteractive()) {
      throw new RefusalException(
          Reason.BAD_FILE,
          file + " has no section headed \"Input\" and no samples; is it a problem's page?");
    } else if (page.samples.isEmpty() && !sections.all(Phrase.HEAD_SAMPLE_BOTH).isEmpty()) {
      throw new RefusalException(
          Reason.BAD_FILE,
          file
              + " does not show where a sample's input ends and its output starts; put a blank line"
              + " between them, or save the page as HTML");
    }
    return page;
  }

  private static ProblemPage of(PageText page, Sections sections) {
    String whole = prose(page.passages());
    PastedText pasted =
        page.form() == PageText.Form.PASTED ? PastedText.of(whole) : PastedText.BROKEN_LINES;
    FlatPowers powers = new FlatPowers(whole, page.form(), pasted);
    Function<List<Passage>, String> symbols =
        section ->
            MathText.symbols(
                powers.raised(
                    page.form() == PageText.Form.PASTED
                        ? pasted.mended(prose(section))
                        : prose(section)));
    List<String> picture = new ArrayList<>();
    StringBuilder input = new StringBuilder();
    List<Passage> described =
        sections.first(Phrase.HEAD_INPUT).stream()
            .map(passage -> Passage.prose(passage.text()))
            .toList();
    for (String line : symbols.apply(described).lines().toList()) {
      String indexed =
          MathText.indexed(line).replaceAll("\\{([A-Za-z ]{3,})}(?!_)|\\\\", "$1").strip();
      if (picture.size() < MOST_PICTURE_LINES && PICTURE_LINE.matcher(indexed).matches()) {
        picture.add(indexed);
      } else {
        input.append(line).append('\n');
      }
    }
    return new ProblemPage(
        Sentence.in(symbols.apply(sections.story())),
        Sentence.in(input.toString()),
        picture,
        Sentence.in(symbols.apply(sections.first(Phrase.HEAD_LIMITS))),
        Sentence.in(symbols.apply(sections.first(Phrase.HEAD_OUTPUT))),
        SampleText.in(sections),
        powers.doubts,
        new Header(whole));
  }

  private static String prose(List<Passage> passages) {
    return passages.stream()
        .filter(passage -> !passage.verbatim())
        .flatMap(passage -> passage.text().isEmpty() ? Stream.of("") : passage.text().lines())
        .limit(MOST_LINES)
        .map(line -> line.substring(0, Math.min(line.length(), LONGEST_LINE)))
        .collect(joining("\n"));
  }

  /** Returns the comparison that it asks for: with its tolerance, and in any case if it says so. */
  public TokenChecker checker() {
    Optional<Double> tolerance =
        Stream.concat(output.stream(), limits.stream())
            .map(Sentence::text)
            .filter(Phrase.ERROR::isIn)
            .flatMap(sentence -> SMALL_NUMBER.matcher(sentence.replace("*10^-", "e-")).results())
            .map(
                number ->
                    number.group(2) != null
                        ? number.group(2)
                        : "1e-" + Objects.requireNonNullElse(number.group(1), number.group(3)))
            .map(Double::valueOf)
            .findFirst();
    return new TokenChecker(
        output.stream().map(Sentence::text).anyMatch(Phrase.ANY_CASE::isIn),
        TokenChecker.Spacing.IGNORED,
        tolerance.map(error -> new TokenChecker.Tolerance(error, error)));
  }

  /**
   * Whether outputs are compared in a way of the problem's own, and not as its judge usually does.
   */
  public boolean hasOwnComparison() {
    return !checker().equals(TokenChecker.EXACT) || header.specialJudge().isPresent();
  }

  /**
   * Returns the words that allow several answers. A special judge may be there only for real
   * numbers or for case.
   */
  public Optional<String> severalAnswers() {
    boolean isExplained =
        !checker().equals(TokenChecker.EXACT)
            || samples.stream()
                .flatMap(sample -> sample.answer().stream())
                .anyMatch(answer -> answer.matches("(?s).*\\d\\.\\d.*"));
    return output.stream()
        .filter(
            sentence ->
                Phrase.SEVERAL_ANSWERS.isIn(sentence.said())
                    && !Phrase.ANY_CASE.isIn(sentence.said()))
        .map(Sentence::said)
        .findFirst()
        .or(() -> header.specialJudge().filter(label -> !isExplained));
  }
}
