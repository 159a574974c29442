package dev.upsolve.judge.infer;

import java.util.List;

/** Some shapes from the start of each sample, and where they leave each. */
record Partial(Guess guess, List<Cursor> ends) {
  int left() {
    int left = 0;
    for (Cursor at : ends) {
      left += Math.max(0, at.left());
    }
    return left;
  }

  double promise() {
    return guess.cost() + Math.log1p((double) left() / ends.size());
  }
}
