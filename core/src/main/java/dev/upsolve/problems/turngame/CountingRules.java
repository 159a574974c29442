package dev.upsolve.problems.turngame;

import dev.upsolve.technique.IntegerRoots;

/** Turn i scores i. */
public final class CountingRules extends Rules {
  @Override
  long total(long turns) {
    return turns * (turns + 1) / 2;
  }

  @Override
  long turnsWithin(long points) {
    return IntegerRoots.floorTriangularRoot(points);
  }

  @Override
  boolean parityAllows(long wins, long points) {
    return true;
  }

  @Override
  long turnSum(long wins, long points) {
    return points;
  }
}
