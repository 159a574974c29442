package dev.upsolve.judge.shrink;

import java.util.Optional;

/**
 * An input that differs from another by one small change.
 *
 * @param change in the input's own names, as in "with n = 2" or "if the two 5s differ"
 * @param control an input that must still fail, or the change is not what those words say
 */
public record Neighbour(String change, String input, Optional<String> control) {
  /** Creates one whose words claim no more than the change. */
  public Neighbour(String change, String input) {
    this(change, input, Optional.empty());
  }
}
