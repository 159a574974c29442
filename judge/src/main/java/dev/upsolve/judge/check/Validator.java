package dev.upsolve.judge.check;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.util.List;

/** Whoever knows which inputs are legal. It may be asked from any thread. */
public interface Validator {
  /** Whether the problem allows this input. Any program that it runs is stopped at the cut-off. */
  boolean accepts(Content input, Deadline cutoff) throws IOException;

  /** Returns the validator that accepts what each of these does. */
  static Validator allOf(List<Validator> validators) {
    return (input, cutoff) -> {
      for (Validator validator : validators) {
        if (!validator.accepts(input, cutoff)) {
          return false;
        }
      }
      return true;
    };
  }

  /** Returns the validator that accepts what any of these does. */
  static Validator anyOf(List<Validator> validators) {
    return (input, cutoff) -> {
      for (Validator validator : validators) {
        if (validator.accepts(input, cutoff)) {
          return true;
        }
      }
      return false;
    };
  }

  /** Returns the same, which from a deadline on refuses everything at once. */
  default Validator until(Deadline end) {
    return (input, cutoff) -> !end.hasPassed() && accepts(input, cutoff.orSooner(end));
  }
}
