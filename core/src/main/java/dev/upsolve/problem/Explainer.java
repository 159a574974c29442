package dev.upsolve.problem;

import dev.upsolve.explanation.Steps;

/**
 * Explains a problem's methods by watching their real solvers.
 *
 * @param <I> one case
 * @param <S> what is found for it
 */
public interface Explainer<I, S extends Solution> {
  /**
   * The outcome of a method's work on one case.
   *
   * @param solution what the watched solver returned
   * @param conclusion what the answer means, or why the case is impossible
   */
  record Working<S>(S solution, String conclusion) {}

  /** Adds the reader's case to the step that asks the question. Cases count from 1. */
  void introduce(I instance, int number, Steps steps);

  /** Adds the steps that work a case. A sequence of pictures may have about {@code frames}. */
  Working<S> work(I instance, Method<I, S> method, int frames, Steps steps);
}
