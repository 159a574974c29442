package dev.upsolve.judge.statement;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A sentence of a page.
 *
 * @param said its own words, to quote
 * @param text the same for reading: with plain formulas, and its numbers in digits
 */
public record Sentence(String said, String text) {
  private static final int MOST_SENTENCES = 150;
  private static final Pattern END =
      Pattern.compile(
          "(?<=\\S[.!?]|[^\\s,] [!?])(?<!e\\.g\\.|i\\.e\\.|'[.!?])"
              + " +(?![(\\d])|(?<=다\\.)(?=[가-힣])|(?<=다\\.) +(?=\\d)");
  private static final Rewrites LINES =
      Rewrites.of(
          // A sentence that is wrapped goes on with a small letter.
          "(?<=[a-z,$])\\n(?=[a-z]{2})|(?<=[a-z]{2}|,)\\n(?=\\()",
          " ",
          "\\b(i|e)\\. (e|g)\\.",
          "$1.$2.",
          "(?m)^ ?[-*•] ",
          "",
          // Bounds in brackets belong to the sentence before them.
          "(\\. ?\\((?:[^()\\n]|\\([^()\\n]*\\)){1,200}+\\)\\.?) +(?=[가-힣A-Z])",
          "$1\n");

  /** Splits prose whose symbols are plain. */
  static List<Sentence> in(String symbols) {
    return LINES
        .applyTo(symbols)
        .lines()
        .flatMap(END::splitAsStream)
        .filter(part -> !part.isBlank())
        .limit(MOST_SENTENCES)
        .map(part -> new Sentence(MathText.bare(part), Numerals.inDigits(MathText.plain(part))))
        .toList();
  }

  @Override
  public String toString() {
    return text;
  }
}
