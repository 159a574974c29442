package dev.upsolve.problems.whitelines;

import dev.upsolve.problem.Solution;

/** The best place for the square: the first in reading order, among equals. Immutable. */
public final class Placement implements Solution {
  private final int lines;
  private final int top;
  private final int left;

  /** Takes a corner numbered from 0. */
  Placement(int lines, int top, int left) {
    this.lines = lines;
    this.top = top;
    this.left = left;
  }

  /** Returns how many rows and columns are then all white. */
  public int lines() {
    return lines;
  }

  /** Returns the row of the square's top-left cell, numbered from 1. */
  public int row() {
    return top + 1;
  }

  /** Returns the column of the square's top-left cell, numbered from 1. */
  public int column() {
    return left + 1;
  }

  @Override
  public String answer() {
    return Integer.toString(lines);
  }
}
