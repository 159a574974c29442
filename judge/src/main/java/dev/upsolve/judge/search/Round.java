package dev.upsolve.judge.search;

import dev.upsolve.judge.problem.Tests;

/** What one run of a search tries, and how far it looks into a failure. */
public record Round(Tests tests, Extent extent, Depth depth) {
  /** What is tried while nothing fails. Each takes in those before it. */
  public enum Extent {
    /** Each test, once. */
    TESTS,
    /** The tests again, for their figures and under the sanitizers. */
    SECOND_LOOKS,
    /** Generated inputs, if the options give any time for them. */
    NEW_INPUTS
  }

  /** What is found out about a failure. Each takes in those before it. */
  public enum Depth {
    VERDICT,
    SHORTEST_INPUT,
    CAUSE
  }
}
