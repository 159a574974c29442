package dev.upsolve.problem;

import static java.util.stream.Collectors.joining;

/**
 * A small edit of a listing: hunks of a unified diff, each under a line "@@". They carry no line
 * numbers, so each must match in exactly one place.
 */
public record Patch(String text) {
  /** Returns the edited listing, without its comments, which may no longer be true. */
  public String appliedTo(String listing) {
    String source = "\n" + listing.replaceAll("(?m)^ *//.*\n", "");
    for (String hunk : text.substring("@@\n".length()).split("(?m)^@@\n", -1)) {
      String before = side(hunk, "+");
      int at = source.indexOf(before);
      if (at < 0 || at != source.lastIndexOf(before)) {
        throw new IllegalArgumentException("this is not in the listing exactly once:" + before);
      }
      source = source.replace(before, side(hunk, "-"));
    }
    return source.substring(1);
  }

  private static String side(String hunk, String otherMark) {
    return hunk.lines()
        .filter(line -> !line.startsWith(otherMark))
        .map(line -> line.substring(Math.min(1, line.length())) + "\n")
        .collect(joining("", "\n", ""));
  }
}
