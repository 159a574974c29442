package dev.upsolve.judge.infer.align;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A name as a statement writes it.
 *
 * @param index empty for a plain name, and otherwise such as "i", "i+1" or "1..n"
 */
public record Mention(String name, String index) {
  /** A name, and perhaps its index. */
  static final Pattern PATTERN =
      Pattern.compile("(?<![A-Za-z_])([A-Za-z][A-Za-z0-9]*+(?:_[a-z]{2,})?)(?:\\[([^\\]]*)])?");

  static Mention of(MatchResult found) {
    return new Mention(found.group(1), Objects.requireNonNullElse(found.group(2), ""));
  }

  /** Returns the names in a list such as "a, b and c". */
  public static List<Mention> listedIn(String text) {
    return PATTERN
        .matcher(text)
        .results()
        .map(Mention::of)
        .filter(mention -> !mention.name.equals("and"))
        .toList();
  }

  public boolean isIndexed() {
    return !index.isEmpty();
  }

  /**
   * Returns the two names of which it would be the product, if it is two letters; and else none.
   */
  public List<Mention> factors() {
    return name.matches("[A-Za-z]{2}")
        ? List.of(new Mention(name.substring(0, 1), ""), new Mention(name.substring(1), index))
        : List.of();
  }

  /** Returns how many values a sequence has. */
  public Optional<Formula> count() {
    String[] ends = index.split("\\.\\.", -1);
    return ends.length == 2 ? Formula.span(ends[0], ends[1]) : Optional.empty();
  }

  /** Returns the index of a sequence's first value, if that is a number. */
  public Optional<Integer> firstIndex() {
    return Optional.of(index)
        .filter(range -> range.matches("\\d\\.\\..*"))
        .map(range -> range.charAt(0) - '0');
  }
}
