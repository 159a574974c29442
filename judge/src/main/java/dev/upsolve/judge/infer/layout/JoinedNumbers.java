package dev.upsolve.judge.infer.layout;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Splits a token such as 12:30 or D-7, if every sample has the same characters around its numbers.
 */
final class JoinedNumbers {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
  private static final Pattern SEPARATORS = Pattern.compile("0([:./,+-]0)+");

  /**
   * One of the numbers.
   *
   * @param before the characters between it and the last
   * @param width if not 0, the digits to which it is padded
   * @param joiner all the token's characters that are no digits
   */
  record Part(String before, Column column, int width, String joiner) {}

  private JoinedNumbers() {}

  /** Returns nothing if the token is not of this kind. */
  static List<Part> in(Column tokens) {
    List<String> frames =
        tokens.isNumeric() || tokens.isDigits() || tokens.count > tokens.kept.size()
            ? List.of()
            : tokens.kept.stream()
                .map(value -> NUMBER.matcher(value).replaceAll("0"))
                .distinct()
                .toList();
    String frame = frames.size() == 1 ? frames.get(0) : "";
    if (!SEPARATORS.matcher(frame).matches()
        && !(tokens.kinds().size() > 2 && frame.matches("[^\\d ]+0"))) {
      return List.of();
    }
    String[] between = frame.split("0", -1);
    return IntStream.range(0, between.length - 1)
        .mapToObj(place -> part(tokens, place, between[place], frame.replace("0", "")))
        .toList();
  }

  /** Two digits beside a colon are padded, though no sample may show it. */
  private static Part part(Column tokens, int place, String before, String joiner) {
    List<String> values =
        tokens.kept.stream()
            .map(token -> NUMBER.matcher(token).results().toList().get(place).group())
            .toList();
    Column numbers = new Column();
    values.forEach(value -> numbers.add(Integer.valueOf(value).toString()));
    boolean isPadded =
        values.stream().map(String::length).distinct().count() == 1
            && (joiner.contains(":") || values.stream().anyMatch(value -> value.matches("0\\d+")));
    return new Part(before, numbers, isPadded ? values.get(0).length() : 0, joiner);
  }
}
