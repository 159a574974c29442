package dev.upsolve.problems.whitelines;

import dev.upsolve.technique.DifferenceGrid;

/** Remembers the first corner that frees the most lines. */
final class BestCorner implements DifferenceGrid.RowVisitor {
  private int most;
  private int bestTop;
  private int bestLeft;

  @Override
  public void visit(int top, int[] freed) {
    for (int left = 0; left < freed.length; left++) {
      if (freed[left] > most) {
        most = freed[left];
        bestTop = top;
        bestLeft = left;
      }
    }
  }

  Placement placement(int whiteAlready) {
    return new Placement(whiteAlready + most, bestTop, bestLeft);
  }
}
