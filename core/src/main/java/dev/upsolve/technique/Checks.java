package dev.upsolve.technique;

/** Argument checks that name the argument, its value and the rule. */
final class Checks {
  private Checks() {}

  static void between(String name, long value, long min, long max) {
    if (value < min || value > max) {
      throw outside(name, value, min, max);
    }
  }

  // Apart from the check, so that the check stays small enough to inline.
  private static IllegalArgumentException outside(String name, long value, long min, long max) {
    return new IllegalArgumentException(
        name + " is " + value + ", but must be from " + min + " to " + max);
  }
}
