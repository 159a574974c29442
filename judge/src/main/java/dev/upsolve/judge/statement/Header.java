package dev.upsolve.judge.statement;

import dev.upsolve.judge.process.NamedFiles;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a page says of how solutions are run: its limits, its files and its labels.
 *
 * @param text all the page's prose, since each judge has these in another place
 */
public record Header(String text) {
  private static final int KB = 1024;
  private static final String LANGUAGE =
      "(?im)^\\h*(Java|Kotlin|Python|PyPy|Go|Rust|Node)(?!script)[^:\\n]{0,20}?:?\\s+";
  private static final Pattern OWN_TIME =
      Pattern.compile(LANGUAGE + "(\\d{1,3}(?:\\.\\d+)?) ?(?:초|s)$");
  private static final Pattern OWN_MEMORY = Pattern.compile(LANGUAGE + "([1-9]\\d{0,3}) ?MB$");

  /** Returns the time limit that it states for every language. */
  public Optional<Duration> time() {
    return first(Phrase.TIME_LIMIT)
        .map(parts -> seconds(parts.get(0)).dividedBy(startsWith(parts.get(1), "m") ? 1000 : 1))
        .filter(stated -> !stated.isZero() && stated.toHours() == 0);
  }

  /** Returns the memory limit that it states for every language. */
  public Optional<Integer> memoryMb() {
    return first(Phrase.MEMORY_LIMIT)
        .map(
            parts ->
                Long.parseLong(parts.get(0))
                    * (startsWith(parts.get(1), "g") ? KB : 1)
                    / (startsWith(parts.get(1), "k") ? KB : 1))
        .filter(megabytes -> megabytes > 0 && megabytes < 10 * KB)
        .map(Math::toIntExact);
  }

  private Optional<List<String>> first(Phrase phrase) {
    return phrase.in(text).stream().findFirst().map(Phrase.Match::parts);
  }

  private static boolean startsWith(String unit, String letter) {
    return unit.toLowerCase(Locale.ROOT).startsWith(letter);
  }

  private static Duration seconds(String number) {
    return Duration.ofMillis(Math.round(Double.parseDouble(number) * 1000));
  }

  /** Returns the time limit that it lists for one language. */
  public Optional<Duration> timeOf(String language) {
    return listed(OWN_TIME, language).map(Header::seconds);
  }

  /** Returns the memory limit that it lists for one language. */
  public Optional<Integer> memoryMbOf(String language) {
    return listed(OWN_MEMORY, language).map(Integer::valueOf);
  }

  private Optional<String> listed(Pattern line, String language) {
    return line.matcher(text)
        .results()
        .filter(found -> found.group(1).equalsIgnoreCase(language))
        .map(found -> found.group(2))
        .findFirst();
  }

  /** Whether it says that slower languages get no more time. */
  public boolean deniesExtraTime() {
    return Phrase.NO_EXTRA_TIME.isIn(text);
  }

  /** Whether it says that they get no more memory. */
  public boolean deniesExtraMemory() {
    return Phrase.NO_EXTRA_MEMORY.isIn(text);
  }

  /** Whether a solution talks with the judge. */
  public boolean isInteractive() {
    return Phrase.INTERACTIVE.isIn(text);
  }

  /** Returns the files that stand for standard input and output. */
  public NamedFiles files() {
    return new NamedFiles(
        first(Phrase.INPUT_FILE).map(Set::copyOf).orElse(Set.of()),
        first(Phrase.OUTPUT_FILE).map(Set::copyOf).orElse(Set.of()),
        false);
  }

  /** Returns the label which says that a program of the judge's checks the output. */
  Optional<String> specialJudge() {
    return Phrase.SPECIAL_JUDGE.in(text).stream()
        .findFirst()
        .map(label -> "\"" + text.substring(label.start(), label.end()) + "\".");
  }
}
