package dev.upsolve.judge.search.inputs;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Call;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** The inputs of some generators in turn, which get consecutive seeds as their one argument. */
public final class GeneratorInputs implements InputSource {
  private static final int LONGEST_EXAMPLE = 1 << 14;
  private static final int SEEDS_APART = 1_000_000;
  private static final int MOST_REPEATS = 1000;
  private static final int MOST_BLANKS = 10;

  private final List<Helper> generators;
  private final long firstSeed;
  private final Limits limits;
  private final Deadline cutoff;
  private final boolean forgives;
  private final SeenInputs seen;
  private volatile boolean hasPrinted;
  private int turn;
  private final AtomicInteger repeats = new AtomicInteger();
  private final AtomicInteger unfinished = new AtomicInteger();

  /**
   * Seed 1 passes 1, 2, 3 and so on. Every seed that it passes fits in 31 bits.
   *
   * @param patience how long a generator may take over one input
   * @param forgives whether a seed on which one fails is passed over, as it is not the user's to
   *     mend
   */
  public GeneratorInputs(
      List<Helper> generators,
      long seed,
      Duration patience,
      Deadline cutoff,
      boolean forgives,
      SeenInputs seen) {
    this.seen = seen;
    this.forgives = forgives;
    this.generators = generators;
    this.cutoff = cutoff;
    firstSeed = Math.floorMod(seed - 1, 2000) * (long) SEEDS_APART + 1;
    limits = Limits.GENEROUS.withTime(patience);
  }

  @Override
  public Draw next() {
    int index = turn++;
    return () -> input(index);
  }

  private Optional<Input> input(int index) throws IOException {
    Execution run = run(index, cutoff);
    Helper generator = generators.get(index % generators.size());
    if (forgives ? !run.succeeded() : run.ranOutOfTime() && hasPrinted) {
      unfinished.incrementAndGet();
      repeats.incrementAndGet();
      return Optional.empty();
    } else if (!run.succeeded()) {
      throw refusal(generator.troubleOf(run), index);
    }
    String text = run.output().text();
    hasPrinted |= !text.isBlank();
    // An empty input may be legal, but not as all that a generator ever prints.
    if ((text.isBlank() && !hasPrinted) || !seen.add(text)) {
      if (repeats.incrementAndGet() >= MOST_BLANKS && !hasPrinted && !forgives) {
        throw new RefusalException(
            RefusalException.Reason.HELPER_FAILED,
            "the generator " + generator.name() + " prints nothing; it must print an input");
      }
      return Optional.empty();
    }
    repeats.set(0);
    return Optional.of(
        new Input(
            text,
            Trust.GENERATOR,
            Optional.empty(),
            Input.LONG,
            Optional.of(generator.name() + " " + (firstSeed + index))));
  }

  private Execution run(int index, Deadline end) throws IOException {
    Call call = Call.of(Content.EMPTY, limits).with(List.of(Long.toString(firstSeed + index)));
    return generators.get(index % generators.size()).run(call.until(end));
  }

  private RefusalException refusal(String trouble, int index) {
    return new RefusalException(
        RefusalException.Reason.HELPER_FAILED,
        "with the seed " + (firstSeed + index) + ", the generator " + trouble);
  }

  /** Returns the short ones of its first inputs, to infer their format from. */
  public List<String> examples(int most, Deadline end) throws IOException {
    List<String> examples = new ArrayList<>();
    for (int index = 0; index < most && !end.hasPassed(); index++) {
      Execution run = run(index, end);
      if (run.succeeded() && run.output().size() <= LONGEST_EXAMPLE) {
        examples.add(run.output().text());
      }
    }
    examples.removeIf(String::isBlank);
    return examples;
  }

  @Override
  public boolean isExhausted() {
    return generators.isEmpty() || repeats.get() > MOST_REPEATS;
  }

  @Override
  public List<String> caveats() {
    return unfinished.get() == 0
        ? List.of()
        : List.of(
            (forgives ? "A generator gave no input for " : "The generator ran out of time on ")
                + Phrases.count(unfinished.get(), "seed")
                + ".");
  }
}
