package dev.upsolve.judge;

import java.util.function.Supplier;

/**
 * One test, loaded only when it is run, because a suite can be hundreds of megabytes.
 *
 * @param origin where it comes from, in a few words
 */
public record TestCase(String origin, Supplier<Data> data) {
  /** An input, and the output that it must get. */
  public record Data(String input, String expected) {}
}
