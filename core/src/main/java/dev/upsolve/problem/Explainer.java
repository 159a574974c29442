package dev.upsolve.problem;

import dev.upsolve.explanation.Step;
import java.util.List;

/**
 * Explains a problem's methods by watching their real solvers.
 *
 * @param <I> one case
 * @param <S> what is found for it
 */
public interface Explainer<I, S extends Solution> {
  /**
   * A method's work on one case.
   *
   * @param solution what the watched solver returned
   * @param conclusion what the answer means, or why the case is impossible
   */
  record Working<S>(List<Step> steps, S solution, String conclusion) {}

  /** States the idea behind a method, whatever the input, a paragraph at a time. */
  List<String> idea(Method<I, S> method);

  /** Works a case. A sequence of pictures may have at most {@code frames} of them. */
  Working<S> work(I instance, Method<I, S> method, int frames);

  /** Returns what a case is called, in an input that has several. */
  default String caseName() {
    return "Case";
  }
}
