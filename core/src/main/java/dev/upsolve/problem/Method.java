package dev.upsolve.problem;

import dev.upsolve.explanation.Words;
import java.util.List;

/**
 * One known way to solve a problem.
 *
 * @param <I> one case
 * @param <S> what is found for it
 */
public interface Method<I, S extends Solution> {
  /** Returns the name given to {@code --method}. */
  String id();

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

  /** Returns its name, its running time and what it does, from its problem's words. */
  default List<String> row(Words words) {
    return List.of(id(), words.say(id() + ".cost"), words.say(id() + ".summary"));
  }
}
