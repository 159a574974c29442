package dev.upsolve.problems.flipandshift;

import dev.upsolve.problem.Solver;
import org.jspecify.annotations.Nullable;

/**
 * A flip swaps two disks that are two places apart. An odd ring can reach any arrangement so. An
 * even ring keeps its counts on odd and on even positions, and an arc needs them within one.
 */
public final class ParitySolver implements Solver<Ring, Gathering> {
  /** Watches the counting. Positions are numbered from 1 here. */
  interface Listener {
    void counted(int blackOnOdd, int blackOnEven);
  }

  private static final long EVERY_OTHER_BIT = 0x5555555555555555L;

  private final @Nullable Listener listener;

  /** Creates the solver. */
  public ParitySolver() {
    this(null);
  }

  ParitySolver(@Nullable Listener listener) {
    this.listener = listener;
  }

  @Override
  public Gathering solve(Ring ring) {
    int onOdd = 0;
    int onEven = 0;
    for (long word : ring.words) {
      onOdd += Long.bitCount(word & EVERY_OTHER_BIT);
      onEven += Long.bitCount(word & ~EVERY_OTHER_BIT);
    }
    if (listener != null) {
      listener.counted(onOdd, onEven);
    }
    return new Gathering(ring, ring.length % 2 == 1 || Math.abs(onOdd - onEven) <= 1);
  }
}
