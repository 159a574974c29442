package dev.upsolve.technique;

/**
 * The cost of keeping neighbouring items together in one run.
 *
 * <p>Costs must be non-negative, and every way to cut the items must total less than 2^61. A cost
 * is <em>Monge</em> when of(a, c) + of(b, d) never exceeds of(a, d) + of(b, c) for a &lt; b &lt; c
 * &lt; d.
 */
public interface RunCost {
  /** Returns the cost of the items in [from, to), which is never empty. */
  long of(int from, int to);
}
