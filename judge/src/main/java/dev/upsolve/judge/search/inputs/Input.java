package dev.upsolve.judge.search.inputs;

import dev.upsolve.judge.format.choice.Recipe;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.choice.Shape;
import dev.upsolve.judge.problem.Trust;
import java.time.Duration;
import java.util.Optional;

/**
 * A generated input.
 *
 * @param recipe that by which a format made it
 * @param patience how long the reference is worth waiting for, which may be no time at all
 * @param printer the generator that printed it, with its argument
 */
public record Input(
    String text,
    Trust trust,
    Optional<Recipe> recipe,
    Duration patience,
    Optional<String> printer) {
  /** The patience for an ordinary input. */
  public static final Duration BRIEF = Duration.ofSeconds(1);

  /** That for one of the largest, or one of unknown size. */
  public static final Duration LONG = Duration.ofSeconds(5);

  Input(String text, Trust trust, Optional<Recipe> recipe, Duration patience) {
    this(text, trust, recipe, patience, Optional.empty());
  }

  /** Returns how large it was meant to be. */
  public Optional<Scale> scale() {
    return recipe.map(Recipe::scale);
  }

  /** Returns the extreme that it is, if it is one. */
  public Optional<Shape> shape() {
    return recipe.flatMap(Recipe::shape);
  }

  /** Returns how it was made, in a few words. */
  public String origin() {
    return shape().map(shape -> "large: " + shape).orElse("generated");
  }
}
