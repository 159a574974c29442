package dev.upsolve.judge.infer.layout;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Pattern;

/** An input as lines of tokens, without blank lines at its end. */
final class Rows {
  private static final int START = 12;
  private static final int LONGEST_COUNT = 9;
  private static final Pattern DECIMAL = Pattern.compile("-?(0|[1-9]\\d*)\\.\\d+");

  private final List<String> lines;
  private final int[] widths;

  // The search asks for the starts of the same few rows many thousands of times.
  private final Map<Integer, List<String>> starts = new HashMap<>();
  private final Map<Integer, Boolean> numeric = new HashMap<>();

  Rows(String text) {
    lines = text.stripTrailing().lines().map(String::strip).toList();
    widths = new int[lines.size()];
    Arrays.setAll(widths, row -> new StringTokenizer(lines.get(row)).countTokens());
  }

  int size() {
    return lines.size();
  }

  String line(int row) {
    return row >= 0 && row < size() ? lines.get(row) : "";
  }

  int width(int row) {
    return row < size() ? widths[row] : 0;
  }

  String lastToken(int row) {
    return line(row).substring(line(row).lastIndexOf(' ') + 1);
  }

  /** Returns a row's first tokens. */
  List<String> tokens(int row, int most) {
    if (most > START || row > START * START) {
      return split(row, most);
    }
    List<String> start = starts.computeIfAbsent(row, unused -> split(row, START));
    return start.subList(0, Math.min(most, start.size()));
  }

  private List<String> split(int row, int most) {
    List<String> tokens = new ArrayList<>();
    for (StringTokenizer rest = new StringTokenizer(line(row));
        tokens.size() < most && rest.hasMoreTokens(); ) {
      tokens.add(rest.nextToken());
    }
    return tokens;
  }

  /** Whether a row starts with nothing but numbers. */
  boolean isNumeric(int row) {
    return numeric.computeIfAbsent(
        row, unused -> tokens(row, START).stream().allMatch(Rows::isNumber));
  }

  static boolean isInteger(String token) {
    int first = token.startsWith("-") ? 1 : 0;
    boolean digits = token.length() > first && (token.charAt(first) != '0' || token.length() == 1);
    for (int i = first; digits && i < token.length(); i++) {
      digits = token.charAt(i) >= '0' && token.charAt(i) <= '9';
    }
    return digits;
  }

  static boolean isNumber(String token) {
    return isInteger(token) || DECIMAL.matcher(token).matches();
  }

  /** Returns a token as a count, or -1 if it cannot be one. */
  static long countOf(String token) {
    return token.length() <= LONGEST_COUNT && isInteger(token)
        ? Math.max(-1, Long.parseLong(token))
        : -1;
  }
}
