package dev.upsolve.judge.format.generate;

import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.choice.Recipe;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.choice.Shape;
import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.tree.DeadEnd;
import dev.upsolve.judge.format.tree.FormatException;
import java.util.List;
import java.util.function.Predicate;

/**
 * Makes a format's inputs, with further attempts at smaller sizes where one comes to a dead end.
 */
public final class InputMaker {
  private static final int MOST_ATTEMPTS = 400;
  private static final long MOST_WASTED_STEPS = 3_000_000;

  private final Plan plan;
  private final Predicate<String> readsBack;
  private final List<Role> roles;

  /** {@code readsBack} tells whether what was written would also be read as meant. */
  public InputMaker(Plan plan, Predicate<String> readsBack) {
    this.plan = plan;
    this.readsBack = readsBack;
    roles = plan.symbols.fields.stream().map(field -> new Role(field, plan)).toList();
  }

  /** The same arguments always give the same input. */
  public String make(long seed, Recipe recipe) throws FormatException {
    int line = plan.whole.line;
    long wasted = 0;
    for (int attempt = 0;
        attempt < MOST_ATTEMPTS
            && wasted < MOST_WASTED_STEPS
            && (attempt == 0 || !plan.symbols.cutoff.hasPassed());
        attempt++) {

      Recipe eased =
          new Recipe(
              scaleOf(attempt, recipe.scale()),
              attempt == 0 ? recipe.shape() : recipe.shape().map(Shape::withRandomValues),
              recipe.constants());
      Generator generator = new Generator(plan, roles, eased, new Choices(1009 * seed + attempt));
      try {
        String input = generator.write();
        if (readsBack.test(input)) {
          return input;
        }
      } catch (DeadEnd stuck) {
        line = stuck.line;
      }
      // Large attempts are followed by smaller ones, which must still get their turn.
      wasted += Math.min(generator.steps(), MOST_WASTED_STEPS / 10);
    }
    throw new FormatException(
        line, "no input was found that meets this along with the other rules");
  }

  /** Rules that are met only by luck may need more room than a scale gives, or far less. */
  private static Scale scaleOf(int attempt, Scale wanted) {
    if (attempt < 3) {
      return wanted;
    }
    int size =
        wanted.size() > 30
            ? Math.max(30, wanted.size() >> (2 * Math.min(attempt - 2, 10)))
            : wanted.size() + attempt / 4;
    Scale.Magnitude magnitude =
        attempt % 8 == 0
            ? Scale.Magnitude.ANY
            : wanted.magnitude() == Scale.Magnitude.FEW ? Scale.Magnitude.TINY : wanted.magnitude();
    return new Scale(size, magnitude, wanted.full() && attempt < 8);
  }
}
