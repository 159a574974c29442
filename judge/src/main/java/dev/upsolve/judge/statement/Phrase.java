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
  HEAD_SAMPLE_BOTH,
  HEAD_STORY,
  HEAD_OTHER,
  COPY,
  STREAM,
  TIME_LIMIT,
  MEMORY_LIMIT,
  NO_EXTRA_TIME,
  NO_EXTRA_MEMORY,
  INTERACTIVE,
  SPECIAL_JUDGE,
  INPUT_FILE,
  OUTPUT_FILE,
  ERROR,
  ANY_CASE,
  SEVERAL_ANSWERS,
  LINE,
  NEXT_LINE,
  LAST_LINE,
  ORDINAL,
  LINE_RANGE,
  LINES,
  ITEMS,
  SINGLE,
  CASES,
  QUERY,
  TO_END,
  TERMINATOR,
  COMMAND,
  COMMAND_OCCURS,
  NOT_A_VALUE,
  COLLECTION,
  AND,
  CLAUSE_END,
  PAIR,
  FILLER,
  INDEX,
  AMOUNT,
  FROM_ZERO,
  COUNT,
  STRING,
  SENTENCE,
  DATE,
  DAY_FIRST,
  SUBJECT,
  TOPIC,
  NAMED_AFTER,
  ATTRIBUTE,
  EXAMPLE,
  SOME,
  ANY_TWO,
  SAME,
  SAME_THING,
  ALL_DIFFER,
  SIZE,
  EVERY,
  MAY,
  PROMISE,
  SURE_PROMISE,
  INTEGERS,
  AT_MOST,
  LESS,
  AT_LEAST,
  GREATER,
  BETWEEN,
  HALF_OPEN,
  POSITIVE,
  NON_NEGATIVE,
  OR_ZERO,
  OR_IS,
  INT_RANGE,
  ABSOLUTE,
  LENGTH,
  EXACT_LENGTH,
  DIGIT_COUNT,
  PLACES,
  SUM,
  SUM_OF,
  ODD,
  EVEN,
  MULTIPLE,
  PRIME,
  POWER,
  DISTINCT,
  POINT,
  SORTED,
  DESCENDING,
  STRICTLY,
  COMPARED,
  PERMUTATION,
  SET,
  BALANCED,
  GRAPH,
  TREE,
  PARENT,
  CONNECTED,
  ACYCLIC,
  DIRECTED,
  LOOPS,
  PARALLEL,
  NUMBERING,
  PRECEDENCE,
  REACHABLE,
  DEFINITION,
  BORDER,
  SYMMETRIC,
  DIAGONAL,
  LAST_CELL,
  FIRST_CELL,
  OUTER_SPACE,
  LEGEND,
  COUNTED,
  SO_MANY,
  OCCURS,
  SPAN,
  NOT_MULTIPLE,
  OF_CASES,
  OF_ITEMS,
  THESE,
  TUPLES_DIFFER,
  OF_THE_ANSWER,
  POLYGON,
  CONVEX,
  IN_ORDER,
  CLOCKWISE,
  COUNTERCLOCKWISE,
  PATH,
  FROM_FIRST,
  BASE,
  LATER,
  ROOT_FIRST,
  UNDIRECTED,
  SAME_LENGTH,
  UNBLOCKED,
  SUM_IS,
  NTH_VALUE,
  TWICE,
  NO_MORE,
  FIRST_IS,
  LAST_IS,
  LOWER_CASE,
  UPPER_CASE,
  LETTERS,
  DIGITS,
  BINARY,
  ANY_CHARACTER,
  LETTER_RANGE,
  FIRST_LETTERS,
  OR,
  ONE_OF,
  CODE,
  NO_LEADING_ZERO,
  PARTICLE;

  /** Where a phrase was found, and the parts that its pattern captures. */
  public record Match(int start, int end, List<String> parts) {}

  private static final String NAME = "[A-Za-z]\\d{0,2}(?:\\[[^\\]]{0,14}])?";
  private static final String ATOM =
      "(?:(?:min|max)\\([^()]*\\)|\\d++(?:\\.\\d+)?(?:"
          + NAME
          + "(?![A-Za-z]))?|\\|?"
          + NAME
          + "\\|?|\\([\\w+*/^ -]+\\))";
  private static final String QUANTITY =
      "(?<![A-Za-z0-9.^\\[])(-?"
          + ATOM
          + "(?: ?[-+*/^] ?"
          + ATOM
          + "){0,4})(?![A-Za-z0-9^\\[]|\\.\\d)";
  private static final String WHOLE_NAME =
      "(?<![A-Za-z0-9'])(?:[A-Za-z]+\\[[^\\]]{0,14}]|" + NAME + ")(?![A-Za-z0-9'])";
  private static final String NAMES =
      "(" + WHOLE_NAME + "(?:(?:, ?|,? 그리고 | ?[과와] |,? and )" + WHOLE_NAME + ")*)";

  private static final String UNIT = "(?:개|자|글자|문자|자리|명|원|초|분|도|번|마리|칸|점|장)?";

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
                        .replace("<n>", QUANTITY)
                        .replace("<unit>", UNIT),
                    Pattern.CASE_INSENSITIVE))
        .matcher(text);
  }

  /** Whether a text says it anywhere. */
  public boolean isIn(String text) {
    return matcher(text).find();
  }

  /** Whether a text is just this. */
  public boolean is(String text) {
    return matcher(text).matches();
  }

  /** Returns a text without the places that say it. */
  public String removedFrom(String text) {
    return matcher(text).replaceAll("");
  }

  /** Returns the parts of a text between the places that say it. */
  public List<String> split(String text) {
    return List.of(matcher(text).pattern().split(text));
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
