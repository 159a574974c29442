package dev.upsolve.bench;

import dev.upsolve.problem.Dice;
import dev.upsolve.problem.InputWriter;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The shapes of grid that are timed. */
enum Grids {
  SPARSE,
  DENSE,
  WHITE,
  BLACK;

  boolean[] row(int n, Dice dice) {
    boolean[] black = new boolean[n];
    switch (this) {
      case SPARSE -> black[dice.between(0, n - 1)] = true;
      case DENSE -> IntStream.range(0, n).forEach(cell -> black[cell] = dice.bits() < 0);
      case BLACK -> Arrays.fill(black, true);
      case WHITE -> {}
    }
    return black;
  }

  void write(int n, int k, Dice dice, InputWriter out) {
    out.numbers(n, k);
    char[] letters = new char[n];
    for (int row = 0; row < n; row++) {
      boolean[] black = row(n, dice);
      for (int cell = 0; cell < n; cell++) {
        letters[cell] = black[cell] ? 'B' : 'W';
      }
      out.word(new String(letters));
    }
  }
}
