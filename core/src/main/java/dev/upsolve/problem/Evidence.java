package dev.upsolve.problem;

import dev.upsolve.explanation.Words;
import java.util.Optional;

/**
 * How a problem backs its answers.
 *
 * @param <I> one case
 * @param <S> what is found for it
 */
public interface Evidence<I, S extends Solution> {
  /** Returns the solution's witness, or nothing when its answer is "impossible". */
  Optional<Witness> witness(S solution);

  /**
   * Plays a witness out by the rules of the puzzle, sharing no code with any method.
   *
   * @throws FalseWitnessException if it breaks a rule or does not attain {@code answer}
   */
  void check(I instance, String answer, Witness witness);

  /** Puts a witness into a sentence, in its problem's words. */
  String describe(Witness witness, Words words);

  /** Returns the solution's witness, once it has passed the check. */
  default Optional<Witness> checkedWitness(I instance, S solution) {
    Optional<Witness> witness = witness(solution);
    if (witness.isPresent()) {
      check(instance, solution.answer(), witness.get());
    }
    return witness;
  }
}
