package dev.upsolve.problems.turngame;

import dev.upsolve.technique.IntegerRoots;

/** Turn i scores 2i - 1. */
public final class OddRules extends Rules {
  @Override
  long total(long turns) {
    return turns * turns;
  }

  @Override
  long turnsWithin(long points) {
    return IntegerRoots.floorSqrt(points);
  }

  @Override
  boolean parityAllows(long wins, long points) {
    return (wins + points) % 2 == 0;
  }

  @Override
  long turnSum(long wins, long points) {
    return (points + wins) / 2;
  }
}
