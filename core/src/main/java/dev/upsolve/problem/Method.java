package dev.upsolve.problem;

/**
 * One known way to solve a problem.
 *
 * @param <I> one case
 * @param <S> what is found for it
 */
public interface Method<I, S extends Solution> {
  /**
   * A method as users see it.
   *
   * @param id the name given to {@code --method}
   * @param cost the running time, in O-notation
   * @param summary what it does, in a phrase
   */
  record About(String id, String cost, String summary) {}

  /** Returns the method's name and description. */
  About about();

  /**
   * Returns the algorithm. Submissions are assembled from its source, so its class has a public
   * constructor with no parameters, and it and all that it uses stay within Java 11 and ASCII.
   */
  Solver<I, S> solver();

  /** Estimates the work for a case, without doing it. */
  Effort effort(I instance);

  /** Whether it answers every judge input within the judge's time limit. */
  default boolean meetsTimeLimit() {
    return true;
  }

  /** Returns the name given to {@code --method}. */
  default String id() {
    return about().id();
  }
}
