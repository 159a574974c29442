package dev.upsolve.judge.format.generate;

import dev.upsolve.judge.format.choice.Choices;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The choices of one walk through a format. Like an odometer, it gives every sequence in turn. */
final class Trail {
  private int[] picks = new int[16];
  private int[] widths = new int[16];
  private int fixed;
  private int position;
  private @Nullable Choices chance;

  /** Returns the next choice among so many. */
  int pick(int width) {
    if (position == picks.length) {
      picks = Arrays.copyOf(picks, 2 * position);
      widths = Arrays.copyOf(widths, 2 * position);
    }
    if (position >= fixed) {
      picks[position] = chance == null ? 0 : chance.below(width);
      widths[position] = width;
    }
    return picks[position++];
  }

  /** Whether the last choice ends a start that no earlier walk has had. */
  boolean isNewStart() {
    return position >= fixed;
  }

  /** Goes on to the sequence after the one just walked, and returns false if there is none. */
  boolean advance() {
    while (position > 0 && picks[position - 1] + 1 == widths[position - 1]) {
      position--;
    }
    fixed = position;
    position = 0;
    if (fixed > 0) {
      picks[fixed - 1]++;
    }
    return fixed > 0;
  }

  /** Starts a walk whose choices are left to chance, or with null the first in order. */
  void restart(@Nullable Choices choices) {
    chance = choices;
    fixed = 0;
    position = 0;
  }

  /** Returns how many sequences there would be, were they all like the one just walked. */
  double fellows() {
    double product = 1;
    for (int i = 0; i < position; i++) {
      product *= widths[i];
    }
    return product;
  }
}
