package dev.upsolve.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Compares outputs as a judge does: token by token, whatever the white space. */
public final class Tokens {
  private Tokens() {}

  /** Returns the tokens of an output. */
  public static List<String> of(String output) {
    List<String> tokens = new ArrayList<>();
    for (StringTokenizer words = new StringTokenizer(output); words.hasMoreTokens(); ) {
      tokens.add(words.nextToken());
    }
    return tokens;
  }

  static boolean match(String one, String other) {
    return of(one).equals(of(other));
  }
}
