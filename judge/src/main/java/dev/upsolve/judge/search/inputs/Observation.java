package dev.upsolve.judge.search.inputs;

import dev.upsolve.judge.files.Content;
import java.time.Duration;
import java.util.Optional;

/**
 * What became of an input.
 *
 * @param cost how long it took to make and to try
 * @param cpu how long the solution ran on it, which is zero if it did not
 */
public record Observation(Fate fate, Duration cost, Duration cpu, Optional<Content> answer) {

  Observation costing(Duration whole) {
    return new Observation(fate, whole, cpu, answer);
  }
}
