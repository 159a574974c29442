package dev.upsolve.problems.stonegroups;

/** Three piles of stones. Immutable. Each is at most 10^18 at first, so the sum fits. */
public final class Piles {
  private final long[] sizes;

  Piles(long first, long second, long third) {
    sizes = new long[] {first, second, third};
  }

  /** Piles are numbered from 0 here. */
  long size(int pile) {
    return sizes[pile];
  }

  long sum() {
    return sizes[0] + sizes[1] + sizes[2];
  }

  long largest() {
    return Math.max(sizes[0], Math.max(sizes[1], sizes[2]));
  }

  boolean areEqual() {
    return sizes[0] == sizes[1] && sizes[1] == sizes[2];
  }

  /** Returns the one move that two unequal piles allow. */
  Move moveBetween(int one, int other) {
    return sizes[one] > sizes[other] ? new Move(one + 1, other + 1) : new Move(other + 1, one + 1);
  }

  Piles after(Move move) {
    Piles next = new Piles(sizes[0], sizes[1], sizes[2]);
    next.sizes[move.from() - 1] -= sizes[move.to() - 1];
    next.sizes[move.to() - 1] *= 2;
    return next;
  }
}
