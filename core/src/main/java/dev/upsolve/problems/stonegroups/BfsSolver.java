package dev.upsolve.problems.stonegroups;

import org.jspecify.annotations.Nullable;

/** Searches every state. The sum never changes, so the first two piles identify one. */
public final class BfsSolver extends PileSearch {
  /** Creates the solver. */
  public BfsSolver() {
    this(null);
  }

  BfsSolver(PileSearch.@Nullable Listener listener) {
    super(listener);
  }

  @Override
  int states(int sum) {
    return Math.multiplyExact(sum, sum);
  }

  @Override
  int stateOf(Piles piles) {
    return (int) (piles.size(0) * piles.sum() + piles.size(1));
  }

  @Override
  Piles pilesOf(int state, int sum) {
    int first = state / sum;
    int second = state % sum;
    return new Piles(first, second, sum - first - second);
  }
}
