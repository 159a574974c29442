package dev.upsolve.judge.infer;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the values of one slot have in common, over all the samples. */
final class Column {
  private static final int MOST_KEPT = 2000;

  /** The first values, as they were written. */
  final List<String> kept = new ArrayList<>();

  final BitSet letters = new BitSet();
  int count;
  int numbers;
  int places;
  int shortest = Integer.MAX_VALUE;
  int longest;
  private @Nullable BigDecimal least;
  private @Nullable BigDecimal greatest;

  void add(String value) {
    if (count++ < MOST_KEPT) {
      kept.add(value);
    }
    for (int i = 0; i < value.length(); i++) {
      letters.set(value.charAt(i));
    }
    shortest = Math.min(shortest, value.length());
    longest = Math.max(longest, value.length());
    if (value.length() <= MOST_KEPT && Rows.isNumber(value)) {
      BigDecimal number = new BigDecimal(value);
      numbers++;
      places = Math.max(places, number.scale());
      least = least == null ? number : least.min(number);
      greatest = greatest == null ? number : greatest.max(number);
    }
  }

  boolean isNumeric() {
    return numbers == count;
  }

  /** Returns how many different values it has kept. */
  long kinds() {
    return kept.stream().distinct().count();
  }

  boolean isMixed() {
    return numbers > 0 && numbers < count && !hasOnly("0123456789");
  }

  boolean hasOnly(String alphabet) {
    return letters.stream().allMatch(letter -> alphabet.indexOf(letter) >= 0);
  }

  BigDecimal least() {
    return least == null ? BigDecimal.ONE : least;
  }

  BigDecimal greatest() {
    return greatest == null ? BigDecimal.ONE : greatest;
  }
}
