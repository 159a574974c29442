package dev.upsolve.judge.format.generate;

import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import java.util.HashMap;
import java.util.Map;

/**
 * How far an enumeration goes.
 *
 * @param length the most values and letters that a case may have, not counting its sizes. It also
 *     bounds the sizes, and whatever they bound, such as an index
 * @param variety how many of its simplest values any other name may take
 */
record Depth(int length, int variety) {
  private static final int LARGEST_WHOLE_ALPHABET = 4;

  /** Returns the values that a name may take, of all that the rules allow it. */
  Range window(Range all, boolean followsSizes) {
    Decimal simplest = all.simplest();
    int steps =
        followsSizes ? Math.max(1, length - Math.min(2, simplest.abs().toInt())) : variety - 1;
    return all.around(simplest, all.step().multiply(Decimal.of(steps)));
  }

  /** Returns the first few of each kind of letter, and twice as many signs, which come in pairs. */
  String lettersOf(String alphabet) {
    if (alphabet.length() <= LARGEST_WHOLE_ALPHABET) {
      return alphabet;
    }
    Map<Integer, Integer> taken = new HashMap<>();
    StringBuilder letters = new StringBuilder();
    for (int i = 0; i < alphabet.length(); i++) {
      char letter = alphabet.charAt(i);
      boolean isSign = !Character.isLetterOrDigit(letter);
      if (taken.merge(isSign ? -1 : Character.getType(letter), 1, Integer::sum)
          <= (isSign ? 2 : 1) * variety) {
        letters.append(letter);
      }
    }
    return letters.toString();
  }
}
