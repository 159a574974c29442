package dev.upsolve.render;

import static java.util.stream.Collectors.joining;

/** Keeps a user's text from acting on the terminal. */
public final class UserText {
  // Hangul fillers, the blank Braille pattern and joining marks, which Unicode counts as visible.
  private static final String BLANK_LETTERS = "\u115F\u1160\u3164\uFFA0\u2800\u034F\uFE0E\uFE0F";

  private UserText() {}

  /** Spells out every character that a terminal would obey, or would not show. */
  public static String oneLine(String text) {
    StringBuilder shown = new StringBuilder();
    withoutScratch(text)
        .codePoints()
        .forEach(
            character ->
                shown.append(
                    isHidden(character)
                        ? String.format("<U+%04X>", character)
                        : Character.toString(character)));
    return shown.toString();
  }

  /** The copy of a source, or of a pipe, is in a folder that the user has never seen. */
  static String withoutScratch(String text) {
    return text.contains("/upsolve-judge-")
        ? text.replaceAll("[^\\s\"(]*/upsolve-judge-[^/]+/(source|piped)-\\d+/", "")
        : text;
  }

  private static boolean isHidden(int character) {
    return character != ' '
        && character != '\t'
        && (Character.isISOControl(character)
            || Character.isSpaceChar(character)
            || Character.getType(character) == Character.FORMAT
            || BLANK_LETTERS.indexOf(character) >= 0);
  }

  /** Does the same to each line, and ends each with a line feed. */
  public static String lines(String text) {
    return text.lines().map(line -> oneLine(line) + "\n").collect(joining());
  }
}
