package dev.upsolve.technique;

/** Argument checks that name the argument, its value and the rule. */
final class Checks {
  private Checks() {}

  static void between(String name, long value, long min, long max) {
    if (value < min || value > max) {
      throw outside(name, value, min, max);
    }
  }

  static void nonNegative(int length, RunCost cost) {
    between("length", length, 1, Partitioner.MOST_ITEMS);
    for (int from = 0; from < length; from++) {
      for (int to = from + 1; to <= length; to++) {
        if (cost.of(from, to) < 0) {
          throw new IllegalArgumentException("of(" + from + ", " + to + ") is negative");
        }
      }
    }
  }

  /** Neighbouring ends are enough, since every wider inequality is a sum of theirs. */
  static void monge(int length, RunCost cost) {
    nonNegative(length, cost);
    for (int a = 0; a < length; a++) {
      for (int c = a + 2; c < length; c++) {
        long crossed = cost.of(a, c) + cost.of(a + 1, c + 1);
        long nested = cost.of(a, c + 1) + cost.of(a + 1, c);
        if (crossed > nested) {
          throw new IllegalArgumentException(
              String.format(
                  "the cost is not Monge: of(%d, %d) + of(%d, %d) is %d, more than of(%1$d, %4$d) +"
                      + " of(%3$d, %2$d), which is %6$d",
                  a, c, a + 1, c + 1, crossed, nested));
        }
      }
    }
  }

  // Apart from the check, so that the check stays small enough to inline.
  private static IllegalArgumentException outside(String name, long value, long min, long max) {
    return new IllegalArgumentException(
        name + " is " + value + ", but must be from " + min + " to " + max);
  }
}
