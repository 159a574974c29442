package dev.upsolve.problems.stonegroups;

/** A larger pile doubles a smaller one. Piles are numbered 1 to 3, in input order. */
public final class Move {
  private final int from;
  private final int to;

  Move(int from, int to) {
    this.from = from;
    this.to = to;
  }

  /** Returns the pile that gives. */
  public int from() {
    return from;
  }

  /** Returns the pile that doubles. */
  public int to() {
    return to;
  }

  @Override
  public String toString() {
    return from + " doubles " + to;
  }
}
