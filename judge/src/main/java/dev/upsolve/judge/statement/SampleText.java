package dev.upsolve.judge.statement;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a page's samples. In pasted text nothing marks where an answer ends and its explanation
 * starts.
 */
final class SampleText {
  private static final Pattern PROSE =
      Pattern.compile(
          ".*(?:\\p{L}{2,}\\b.*?){3}[.:!]\\)?\\s*|.*다\\..*|.*\\$.+\\$.*\\p{L}{2}.*|.*(?:\\b[a-z]{2,}"
              + " +){4}.*");

  private SampleText() {}

  static List<ProblemPage.Sample> in(Sections sections) {
    List<List<Passage>> inputs = sections.all(Phrase.HEAD_SAMPLE_IN);
    List<List<Passage>> answers = sections.all(Phrase.HEAD_SAMPLE_OUT);
    return Stream.concat(
            IntStream.range(0, inputs.size())
                .mapToObj(
                    i ->
                        new ProblemPage.Sample(
                            tidy(lines(inputs.get(i))),
                            Optional.of(i)
                                .filter(n -> answers.size() == inputs.size())
                                .map(n -> answer(answers.get(n))))),
            sections.all(Phrase.HEAD_SAMPLE_BOTH).stream().flatMap(both -> parted(both).stream()))
        .filter(sample -> !sample.input().isBlank())
        .toList();
  }

  private static List<String> lines(List<Passage> section) {
    return section.stream()
        .filter(Passage::verbatim)
        .findFirst()
        .map(block -> block.text().lines().dropWhile(String::isEmpty))
        .orElseGet(
            () ->
                section.stream()
                    .map(Passage::text)
                    .dropWhile(line -> line.isBlank() || Phrase.COPY.is(line.strip())))
        .toList();
  }

  private static String answer(List<Passage> section) {
    List<String> lines = lines(section);
    if (lines.isEmpty() || section.stream().anyMatch(Passage::verbatim)) {
      return tidy(lines);
    }
    boolean isWordy = PROSE.matcher(lines.get(0)).matches();
    int end = 0;
    while (end < lines.size()
        && (lines.get(end).isBlank()
            ? goesOnAfter(end, lines)
            : isWordy || !PROSE.matcher(lines.get(end)).matches())) {
      end++;
    }
    // An explanation that starts with a formula has that formula's symbols on the lines before it.
    if (end < lines.size() && !lines.get(end).isBlank()) {
      List<String> mended =
          PastedText.withoutSymbolLines(String.join("\n", lines.subList(1, lines.size())))
              .lines()
              .toList();
      for (int at = 0; at < mended.size() && at + 1 < end; at++) {
        end = PROSE.matcher(mended.get(at)).matches() ? at + 1 : end;
      }
    }
    return tidy(lines.subList(0, end));
  }

  /**
   * An answer goes on past a blank line if the next paragraph has only the signs that it has had.
   */
  private static boolean goesOnAfter(int blank, List<String> lines) {
    Stream<String> next =
        lines.stream().skip(blank).dropWhile(String::isBlank).takeWhile(line -> !line.isBlank());
    return signsOf(lines.stream().limit(blank)).containsAll(signsOf(next));
  }

  private static Set<Integer> signsOf(Stream<String> lines) {
    return lines
        .map(line -> line.replaceAll("\\s", "").replaceAll("-?\\d+", "0").replaceAll("[A-Z]", "A"))
        .flatMap(line -> line.chars().boxed())
        .collect(toSet());
  }

  /**
   * Two cells that were side by side can be told apart only if a tab or a blank line parts them.
   */
  private static Optional<ProblemPage.Sample> parted(List<Passage> section) {
    String[] cells = String.join("\n", lines(section)).strip().split("\n?\t\n?|\n\n", -1);
    return cells.length < 2
        ? Optional.empty()
        : Optional.of(
            new ProblemPage.Sample(
                tidy(cells[0].lines().toList()), Optional.of(tidy(cells[1].lines().toList()))));
  }

  private static String tidy(List<String> lines) {
    return lines.stream()
            .map(line -> line.replace('\u00A0', ' ').stripTrailing())
            .collect(joining("\n"))
            .stripTrailing()
        + "\n";
  }
}
