package dev.upsolve.render;

import java.util.regex.Pattern;

/** Writes words so that a POSIX shell reads them back unchanged. */
public final class Shell {
  private static final Pattern PLAIN = Pattern.compile("[\\w./:+,@%-]+");

  private Shell() {}

  /** Returns one word, quoted if it has to be. */
  public static String quote(String word) {
    return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
