package dev.upsolve.problem;

import java.util.concurrent.Executor;

/**
 * One algorithm for one problem. It keeps no state between cases, so threads may share it.
 *
 * @param <I> one case
 * @param <S> what is found for it
 */
public interface Solver<I, S extends Solution> {
  /** Solves a case, or throws {@link IllegalArgumentException} if it has no defined answer. */
  S solve(I instance);

  /** Solves a case, and may hand part of the work to the caller's {@code helper}. */
  default S solveWithHelp(I instance, Executor helper) {
    return solve(instance);
  }
}
