package dev.upsolve.problems.stonegroups;

import org.jspecify.annotations.Nullable;

/** Searches sorted triples: the smallest pile is at most a third, and the middle one a half. */
public final class SortedBfsSolver extends PileSearch {
  /** Creates the solver. */
  public SortedBfsSolver() {
    this(null);
  }

  SortedBfsSolver(PileSearch.@Nullable Listener listener) {
    super(listener);
  }

  @Override
  public Levelling solve(Piles start) {
    return start.sum() % 3 == 0 ? super.solve(start) : Levelling.IMPOSSIBLE;
  }

  @Override
  int states(int sum) {
    return Math.multiplyExact(sum / 3 + 1, sum / 2 + 1);
  }

  @Override
  int stateOf(Piles piles) {
    long smallest = Math.min(piles.size(0), Math.min(piles.size(1), piles.size(2)));

    return (int) (smallest * (piles.sum() / 2 + 1) + (piles.sum() - smallest - piles.largest()));
  }

  @Override
  Piles pilesOf(int state, int sum) {
    int smallest = state / (sum / 2 + 1);
    int middle = state % (sum / 2 + 1);
    return new Piles(smallest, middle, sum - smallest - middle);
  }
}
