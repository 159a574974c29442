package dev.upsolve.judge.format.choice;

/**
 * How large a generated input is.
 *
 * @param size the most that a count or a length may be, unless a rule demands more
 * @param full whether counts are as near to that as they can be
 */
public record Scale(int size, Magnitude magnitude, boolean full) {

  /** How far the other values may be from the simplest. */
  public enum Magnitude {
    /** By one or two steps, so that there are only two or three different ones. */
    FEW,
    /** By about the size. */
    TINY,
    /** By about a hundred times the size. */
    MODERATE,
    /** As far as the rules allow. */
    ANY
  }
}
