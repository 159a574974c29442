package dev.upsolve.judge.search.inputs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.choice.Recipe;
import dev.upsolve.judge.format.choice.Shape;
import dev.upsolve.judge.format.tree.Dimension;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Reach;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;

/**
 * A format's classic extremes. Each is screened at a middle size, and then they run at full size,
 * those first whose time or answer was the greatest.
 */
public final class ExtremeInputs implements InputSource {
  private static final int MIDDLE_SIZE = 10_000;
  private static final int FULL_SIZE = 2_000_000;
  // A cheap quadratic step, such as erasing at the front of a list, shows only late. So each shape
  // is screened again at this part of the full size, where that is well past the middle one.
  private static final int SECOND_SCREENING = 16;
  private static final int MOST_OUT_OF_TURN = 1;
  private static final int ANSWER_BYTES = 1 << 12;
  private static final Pattern NUMBER = Pattern.compile("\\d{1,300}");

  /** What a shape showed at the middle size. */
  private record Screening(Duration cpu, double answer, boolean wasAnswered) {
    static final Screening UNKNOWN = new Screening(Duration.ZERO, 0, true);
  }

  private static final List<Comparator<Screening>> ORDERS =
      List.of(
          Comparator.comparing(Screening::cpu),
          Comparator.comparing(Screening::answer),
          Comparator.comparing(Screening::wasAnswered));

  private final Format format;
  private final SourceContext context;
  private final Pacer pacer;
  private final AtomicInteger failures = new AtomicInteger();
  private final Deque<Recipe> unscreened = new ArrayDeque<>();
  private final Map<Shape, Screening> waiting = new LinkedHashMap<>();

  private int atFullSize;

  /** The same seed gives the same inputs. */
  public ExtremeInputs(Format format, SourceContext context) {
    this.format = format;
    this.context = context;
    pacer = context.pacer();
    Shape.classics().forEach(shape -> waiting.put(shape, Screening.UNKNOWN));
    screenAt(MIDDLE_SIZE);
    Reach bounds = format.bounds();
    int second =
        format.measuresOf(Dimension.SIZES).stream()
            .mapToInt(size -> Math.min(FULL_SIZE, bounds.extent(size).toInt()) / SECOND_SCREENING)
            .max()
            .orElse(0);
    if (second > 2 * MIDDLE_SIZE) {
      screenAt(second);
    }
  }

  private void screenAt(int size) {
    Shape.classics().forEach(shape -> unscreened.add(Recipe.of(shape, size)));
  }

  /** Once the time is up there is no more screening, and a slow shape does not wait for it. */
  @Override
  public synchronized Draw next() {
    boolean isPromising =
        atFullSize < MOST_OUT_OF_TURN
            && waiting.values().stream().map(Screening::cpu).anyMatch(pacer::isSlow);
    while (!unscreened.isEmpty() && !isPromising) {
      Recipe recipe = unscreened.remove();
      if (!context.deadline().hasPassed() && waiting.containsKey(recipe.shape().orElseThrow())) {
        // The second size may be all that a shape can reach, and must not use up its full run.
        return one(recipe, Input.BRIEF, recipe.scale().size() != MIDDLE_SIZE);
      }
    }
    return atFullSize(ORDERS.get(isPromising ? 0 : atFullSize % ORDERS.size()));
  }

  /** Chooses the slowest of those that are left, at full size. */
  synchronized Draw slowest() {
    unscreened.clear();
    return atFullSize(ORDERS.get(0));
  }

  private Draw atFullSize(Comparator<Screening> order) {
    Optional<Shape> best =
        waiting.entrySet().stream().max(Map.Entry.comparingByValue(order)).map(Map.Entry::getKey);
    if (best.isEmpty()) {
      return Draw.NOTHING;
    }
    atFullSize++;
    boolean wasAnswered = requireNonNull(waiting.remove(best.get())).wasAnswered();
    return one(Recipe.of(best.get(), FULL_SIZE), wasAnswered ? Input.LONG : Duration.ZERO, false);
  }

  /** A shape whose input is not new is given up, unless it may repeat. */
  private Draw one(Recipe recipe, Duration patience, boolean mayRepeat) {
    return () -> {
      Optional<String> text =
          generate(recipe).filter(made -> mayRepeat || context.seen().add(made));
      if (text.isEmpty()) {
        forget(recipe.shape().orElseThrow());
      }
      return text.map(
          made ->
              new Input(
                  made,
                  context.trust(),
                  Optional.of(recipe),
                  pacer.isWithinReach(recipe.scale()) ? patience : Duration.ZERO));
    };
  }

  private Optional<String> generate(Recipe recipe) {
    try {
      return Optional.of(format.generate(context.seed(), recipe));
    } catch (FormatException impossible) {
      failures.incrementAndGet();
      return Optional.empty();
    }
  }

  @Override
  public int failures() {
    return failures.get();
  }

  private synchronized void forget(Shape shape) {
    waiting.remove(shape);
  }

  @Override
  public synchronized void observe(Input input, Observation seenOn) throws IOException {
    pacer.observe(input, seenOn);
    Shape shape = input.shape().orElseThrow();
    String answer = new String(seenOn.answer().orElse(Content.EMPTY).bytes(0, ANSWER_BYTES), UTF_8);
    double greatest =
        NUMBER
            .matcher(answer)
            .results()
            .mapToDouble(number -> Double.parseDouble(number.group()))
            .max()
            .orElse(0);
    waiting.replace(shape, new Screening(seenOn.cpu(), greatest, seenOn.answer().isPresent()));
  }

  static boolean isFullSize(Input input) {
    return input.scale().filter(scale -> scale.size() == FULL_SIZE).isPresent();
  }

  @Override
  public synchronized boolean isExhausted() {
    return waiting.isEmpty();
  }

  /** Returns how many have been chosen for the full size. */
  synchronized int atFullSize() {
    return atFullSize;
  }

  @Override
  public synchronized List<String> caveats() {
    return waiting.isEmpty()
        ? List.of()
        : List.of(
            "There was no time to try %s at full size: %s."
                .formatted(
                    Phrases.count(waiting.size(), "extreme shape"),
                    Phrases.list(
                        waiting.keySet().stream().map(shape -> "\"" + shape + "\"").toList(), 3)));
  }
}
