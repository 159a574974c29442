package dev.upsolve.render;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Small pieces of English for reports. */
public final class Phrases {
  private Phrases() {}

  /** Returns, for example, "1 move" or "12,000 moves". */
  public static String count(long count, String noun) {
    String plural = noun.endsWith("ch") || noun.endsWith("ss") ? "es" : "s";
    return grouped(count) + " " + noun + (count == 1 ? "" : plural);
  }

  /** Returns a number with commas between its thousands. */
  public static String grouped(long number) {
    StringBuilder digits = new StringBuilder(Long.toString(number));
    for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** Joins the first {@code most} items with commas, and counts the rest. */
  public static String list(List<?> items, int most) {
    String shown = items.stream().limit(most).map(String::valueOf).collect(joining(", "));
    return items.size() <= most ? shown : shown + " and " + grouped(items.size() - most) + " more";
  }
}
