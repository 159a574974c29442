package dev.upsolve.judge.search.inputs;

import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.choice.Recipe;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.tree.FormatException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** A format's inputs at random, ever larger ones among the tiny. */
public final class RandomInputs implements InputSource {
  private static final int[] SIZES = {2, 3, 4, 6, 9, 14, 22, 50, 150, 1000, 10_000};
  private static final List<Scale.Magnitude> MAGNITUDES =
      List.of(
          Scale.Magnitude.FEW,
          Scale.Magnitude.TINY,
          Scale.Magnitude.TINY,
          Scale.Magnitude.MODERATE,
          Scale.Magnitude.ANY,
          Scale.Magnitude.ANY);

  private static final int TURNS_A_SIZE = 15;
  private static final int MOST_BARREN_TURNS = 4000;
  private static final int MOST_FAILURES = 20;

  private final Format format;
  private final SourceContext context;
  private int turn;
  private int barren;
  private int made;
  private int failures;

  /** The same seed gives the same inputs. */
  public RandomInputs(Format format, SourceContext context) {
    this.format = format;
    this.context = context;
  }

  @Override
  public Draw next() throws FormatException {
    long own = new SplittableRandom(context.seed()).nextLong() + turn++;
    Scale scale = scaleOf(own);
    Optional<Input> input =
        context.pacer().isWorthwhile(scale) ? unseen(own, scale) : Optional.empty();
    barren = input.isPresent() ? 0 : barren + 1;
    return () -> input;
  }

  /** A size is as much rarer as it is dearer. */
  private Scale scaleOf(long own) {
    SplittableRandom random = new SplittableRandom(own);
    int open = Math.min(SIZES.length, 2 + turn / TURNS_A_SIZE);
    while (true) {
      int size = SIZES[Math.floorMod(random.nextLong(), open)];
      if (Math.floorMod(random.nextLong(), size + 30) < 30) {
        return new Scale(
            size, MAGNITUDES.get(Math.floorMod(random.nextLong(), MAGNITUDES.size())), false);
      }
    }
  }

  /** A format that was given, and gives no input at all, is the user's to mend. */
  private Optional<Input> unseen(long own, Scale scale) throws FormatException {
    try {
      Recipe recipe = new Recipe(scale, Optional.empty(), context.constants());
      String text = format.generate(own, recipe);
      made++;
      Duration patience = context.pacer().isWithinReach(scale) ? Input.BRIEF : Duration.ZERO;
      return context.seen().add(text)
          ? Optional.of(new Input(text, context.trust(), Optional.of(recipe), patience))
          : Optional.empty();
    } catch (FormatException impossible) {
      if (++failures > 2 && context.seen().isEmpty() && !context.trust().isGuess()) {
        throw impossible;
      }
      return Optional.empty();
    }
  }

  @Override
  public void observe(Input input, Observation observation) {
    context.pacer().observe(input, observation);
  }

  @Override
  public boolean isExhausted() {
    return barren >= MOST_BARREN_TURNS || failures > MOST_FAILURES + made;
  }

  @Override
  public int failures() {
    return failures;
  }
}
