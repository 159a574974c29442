package dev.upsolve.problems.whitelines;

import dev.upsolve.explanation.Words;
import dev.upsolve.problem.Evidence;
import dev.upsolve.problem.FalseWitnessException;
import dev.upsolve.problem.Witness;
import java.util.Optional;

/** The witness is the square's corner; the check looks at every line with the square there. */
final class LinesEvidence implements Evidence<Grid, Placement> {
  @Override
  public Optional<Witness> witness(Placement placement) {
    return Optional.of(
        Witness.of(
            new Witness.Scalar("row", placement.row()),
            new Witness.Scalar("column", placement.column())));
  }

  @Override
  public void check(Grid grid, String answer, Witness witness) {
    long top = witness.scalar("row") - 1;
    long left = witness.scalar("column") - 1;
    FalseWitnessException.unless(
        Math.min(top, left) >= 0 && Math.max(top, left) <= grid.n - grid.k,
        "the square is not inside the grid");
    int white = 0;
    for (int line = 0; line < 2 * grid.n; line++) {
      white += grid.isWhite(line) || frees(grid, line, top, left) ? 1 : 0;
    }
    FalseWitnessException.unless(
        answer.equals(Integer.toString(white)), "the number of white lines is not the answer");
  }

  /** Whether the square with this corner turns a line white that was not. */
  static boolean frees(Grid grid, int line, long top, long left) {
    boolean isRow = line < grid.n;
    long across = isRow ? line - top : line - grid.n - left;
    long start = isRow ? left : top;
    return across >= 0
        && across < grid.k
        && grid.firstBlack[line] >= start
        && grid.lastBlack[line] < start + grid.k;
  }

  @Override
  public String describe(Witness witness, Words words) {
    return words.say("witness.corner", witness.scalar("row"), witness.scalar("column"));
  }
}
