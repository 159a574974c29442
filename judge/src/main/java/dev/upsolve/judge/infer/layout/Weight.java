package dev.upsolve.judge.infer.layout;

/**
 * Every weight of the choice among layouts. A positive one counts against a layout. The unit is
 * what one more name costs.
 */
public enum Weight {
  // The parts of a layout.
  NAME(1),
  LINE(0.2),
  ARRAY(1.2),
  FIXED_ARRAY(4.1),
  ARRAY_UNTIL(5),
  ARRAY_TO_END(12.5),
  REPEAT(0.8),
  FIXED_REPEAT(4.1),
  UNTIL(1.2),
  TO_END(4.2),
  CHOICE(2.2),
  NAMED_CHOICE(0.8),
  NUMBERED_CHOICE(1.3),
  TEXT(1.9),
  TEXT_OF_NUMBERS(13),
  TEXT_OF_ONE_WIDTH(1.5),
  TEXT_WITH_NUMBERS(3),

  // The ways to count, beyond a plain name.
  LATER_NAME(0.001),
  ONE_FEWER(0.9),
  ONE_MORE(1.6),
  DOUBLE(1.6),
  RARE_COUNT(3),
  UNSTATED_FORMULA(4),
  STAIRCASE(1),

  // What the samples' values show.
  UNPROVEN_COUNT(2),
  COUNT_ON_ITS_LINE(1.5),
  COUNTED_BY_CHANCE(2.5),
  COUNTED_TWICE(1.5),
  COUNT_CONFIRMED(-1.5),
  NEVER_REPEATED(6),
  NUMBERS_AND_WORDS(3),
  PERMUTED_ROWS(-7),
  TWO_COMMANDS(-0.6),
  ODD_TERMINATOR(2),
  SENTENCE_AS_WORDS(2),

  // How well the statement fits. A count that it states weighs most.
  STATED_COUNT(-4),
  STATED_HINT(-1.7),
  NAME_FITS(-1.7),
  NAMED_IN_PLACE(-0.01),
  NAME_LEFT_OVER(1.3),
  VALUE_LEFT_OVER(0.5),
  OUT_OF_BOUNDS(5),
  WRONG_SORT(2.5),
  LINE_SKIPPED(1.3),
  SAME_LINE(1),
  NOT_THE_NEXT_LINE(3.3),
  RUNS_ON(0.8),
  UNEXPLAINED_COUNT(2.5),

  /** A statement can make up for so much, so a search looks this far past the cheapest layout. */
  MARGIN(7);

  public final double cost;

  Weight(double cost) {
    this.cost = cost;
  }

  /** Returns its cost if something holds, and otherwise nothing. */
  public double when(boolean holds) {
    return holds ? cost : 0;
  }

  /** Returns its cost if something holds, and otherwise the opposite. */
  public double either(boolean holds) {
    return holds ? cost : -cost;
  }
}
