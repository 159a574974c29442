package dev.upsolve.render;

import static java.util.stream.Collectors.joining;

/** Keeps a user's text from acting on the terminal. */
public final class UserText {
  private UserText() {}

  /** Spells out every control character. */
  public static String oneLine(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      boolean acts = Character.isISOControl(character) && character != '\t';
      shown.append(acts ? String.format("<U+%04X>", (int) character) : character);
    }
    return shown.toString();
  }

  /** Does the same to each line, and ends each with a line feed. */
  public static String lines(String text) {
    return text.lines().map(line -> oneLine(line) + "\n").collect(joining());
  }
}
