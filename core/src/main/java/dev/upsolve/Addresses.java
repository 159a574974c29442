package dev.upsolve;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a problem's id from the address of its page. */
final class Addresses {
  // After the judge's prefix comes what its addresses look like. The groups make up the id.
  private static final Map<String, String> SHAPES =
      Map.of(
          "boj", "(?:acmicpc\\.net/problem|boj\\.kr)/(\\d+)()",
          "cf", "codeforces\\.com/(?:problemset/problem|contest)/(\\d+)/(?:problem/)?(\\w+)",
          "pku", "poj\\.org/problem\\?id=(\\d+)()");

  private Addresses() {}

  /** Returns a spelling such as boj12886, or the text itself if it is no known address. */
  static String idIn(String text) {
    for (Map.Entry<String, String> shape : SHAPES.entrySet()) {
      Matcher address =
          Pattern.compile("(?i)(?:https?://)?(?:\\w+\\.)?" + shape.getValue() + "(?:[/?#&].*)?")
              .matcher(text.strip());
      if (address.matches()) {
        return shape.getKey() + address.group(1) + address.group(2);
      }
    }
    return text;
  }
}
