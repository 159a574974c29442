package dev.upsolve.judge.statement;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.files.Content;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The things that statements say. How each language says them is in its phrases file. */
public enum Phrase {
  HEAD_INPUT,
  HEAD_OUTPUT,
  HEAD_LIMITS,
  HEAD_EXAMPLES,
  HEAD_SAMPLE_IN,
  HEAD_SAMPLE_OUT,
  HEAD_STORY,
  HEAD_OTHER,
  COPY,
  STREAM,
  TIME_LIMIT,
  MEMORY_LIMIT,
  NO_EXTRA_TIME,
  ERROR,
  ANY_CASE,
  SEVERAL_ANSWERS,
  PROMISE,
  LINE,
  NEXT_LINE,
  COMMAND,
  DATE,
  DAY_FIRST,
  LINES,
  ITEMS,
  ONE,
  TWO,
  THREE,
  FOUR,
  CASES,
  TO_END,
  TERMINATOR,
  AT_MOST,
  LESS,
  AT_LEAST,
  GREATER,
  BETWEEN,
  POSITIVE,
  NON_NEGATIVE,
  OR_ZERO,
  ABSOLUTE,
  LENGTH,
  COUNT,
  EVERY,
  ODD,
  EVEN,
  MULTIPLE,
  SUM,
  SUBJECT,
  OTHER_SUBJECT,
  DISTINCT,
  SORTED,
  DESCENDING,
  PERMUTATION,
  TREE,
  CONNECTED,
  GRAPH,
  LOWER_CASE,
  UPPER_CASE,
  DIGITS;

  /** Where a phrase was found, and the parts that its pattern captures. */
  public record Match(int start, int end, List<String> parts) {}

  private static final String NAME =
      "(?<![A-Za-z0-9])[A-Za-z](?:\\d{0,2}|[ij])(?:\\[[^\\]]{0,12}\\])?(?![A-Za-z0-9])";
  private static final String ATOM = "(?:\\d+(?:\\.\\d+)?(?:\\^-?\\d+)?[A-Za-z]?|[A-Za-z]\\d?)";
  private static final String QUANTITY =
      "(?<![A-Za-z0-9.^])\\(?(-?" + ATOM + "(?: ?[-+*] ?" + ATOM + "){0,2})\\)?(?![A-Za-z0-9])";
  private static final String NAMES = "(" + NAME + "(?:(?:, ?| ?[과와] | and |, and )" + NAME + ")*)";

  private static final Map<String, String> SOURCES = new HashMap<>();
  private static final Map<Phrase, Pattern> PATTERNS = new ConcurrentHashMap<>();

  static {
    for (String language : List.of("en", "ko")) {
      try {
        Content.resource(Phrase.class, "phrases-" + language + ".txt")
            .text()
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(line -> line.split(" +", 2))
            .forEach(entry -> SOURCES.merge(entry[0], entry[1], (one, other) -> one + "|" + other));
      } catch (IOException damaged) {
        throw new UncheckedIOException(damaged);
      }
    }
  }

  private Matcher matcher(String text) {
    return PATTERNS
        .computeIfAbsent(
            this,
            phrase ->
                Pattern.compile(
                    requireNonNull(SOURCES.get(name()))
                        .replace("<names>", NAMES)
                        .replace("<n>", QUANTITY),
                    Pattern.CASE_INSENSITIVE))
        .matcher(text);
  }

  /** Whether a text says it anywhere. */
  public boolean isIn(String text) {
    return matcher(text).find();
  }

  /** Whether a text is just this. */
  boolean is(String text) {
    return matcher(text).matches();
  }

  /** Returns each place where a text says it. */
  public List<Match> in(String text) {
    return matcher(text)
        .results()
        .map(
            found ->
                new Match(
                    found.start(),
                    found.end(),
                    IntStream.rangeClosed(1, found.groupCount())
                        .mapToObj(found::group)
                        .filter(Objects::nonNull)
                        .toList()))
        .toList();
  }
}
