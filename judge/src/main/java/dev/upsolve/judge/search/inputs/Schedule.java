package dev.upsolve.judge.search.inputs;

import static java.util.stream.Collectors.toCollection;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.format.tree.Exhausted;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/**
 * Shares a search's time among its sources of inputs, and says when it is over. The sources that
 * assume least have their turns first, so that the first failure is the likeliest to be legal.
 * Thread-safe.
 */
public final class Schedule {
  // Each stage of small inputs comes alone for so many, and then all take turns.
  private static final int A_STAGE = 250;

  // Sources strictly take turns, so that a seed fixes their inputs, unless one has had twice the
  // time of another and this much more.
  private static final long LEAD_NANOS = 300_000_000;

  // Small inputs come alone for so many turns, or for a fifth of the time, or until one is slow.
  // Then they get a third of it.
  private static final int SMALL_ALONE = 1000;
  private static final int SHARE_ALONE = 5;
  private static final int LARGE_TO_SMALL = 2;

  // The first ones find most bugs, so where runs are slow they may take this share of the time.
  private static final int FEWEST_SMALL = 200;
  private static final int SHARE_OF_THE_FEWEST = 2;

  // After a difference has been put off, so many inputs, or a fifth of the time, may find a firmer
  // one.
  private static final int AFTER_A_DOUBT = 1500;

  // However short the time, so many inputs of full size are tried.
  private static final int FEWEST_AT_FULL_SIZE = 3;

  /** Tries an input. */
  public interface Trier {
    Observation tryOut(Input input) throws IOException;
  }

  /** One source's turn, which any thread may play. */
  public interface Turn {
    void play(Trier trier) throws IOException;
  }

  private record Doubt(int turn, Deadline patience) {}

  private final List<Lane> small;
  private final Optional<ExtremeInputs> extremes;
  private final Optional<Lane> large;
  private final SourceContext context;
  private final Duration share;
  private final Deadline alone;
  private final Deadline fewestAlone;
  private Optional<Doubt> doubt = Optional.empty();
  private boolean sawGrowth;
  private boolean sawFullSize;
  private int stage;
  private int inStage;
  private int smallTurns;

  /** The time counts from now. */
  public Schedule(List<Lane> small, Optional<ExtremeInputs> extremes, SourceContext context) {
    this.small = small;
    this.extremes = extremes;
    this.context = context;
    large = extremes.map(source -> new Lane(source, 1, 0, Lane.ALWAYS));
    Deadline end = context.deadline();
    share = end.left().dividedBy(SHARE_ALONE);
    alone = Deadline.after(share, end.clock());
    fewestAlone = Deadline.after(end.left().dividedBy(SHARE_OF_THE_FEWEST), end.clock());
  }

  /** Returns the next turn, unless no further input is wanted. */
  public synchronized Optional<Turn> next() throws IOException {
    boolean isCutShort =
        context.deadline().hasPassed()
            || doubt
                .filter(
                    first ->
                        smallTurns - first.turn() > AFTER_A_DOUBT || first.patience().hasPassed())
                .isPresent();
    Optional<Lane> lane = isCutShort ? Optional.empty() : nextSmall();
    if (extremes.filter(source -> !source.isExhausted()).isPresent()
        && (isCutShort
            ? extremes.get().atFullSize() < FEWEST_AT_FULL_SIZE
            : lane.isEmpty() || areLargeDue())) {
      lane = large;
    } else {
      smallTurns++;
      inStage++;
    }
    return lane.isEmpty()
        ? Optional.empty()
        : Optional.of(turnOf(lane.get(), lane.get().source::next));
  }

  private Optional<Lane> nextSmall() {
    int last = small.stream().mapToInt(lane -> lane.firstStage).max().orElse(0);
    while (stage <= last
        && (inStage >= A_STAGE
            || small.stream()
                .noneMatch(lane -> lane.firstStage == stage && lane.isOpenIn(stage)))) {
      stage++;
      inStage = 0;
    }
    List<Lane> open =
        small.stream()
            .filter(
                lane ->
                    lane.isOpenIn(stage)
                        && (stage > last || lane.firstStage == stage || lane.firstStage < 0))
            .toList();
    double least = open.stream().mapToDouble(Lane::time).min().orElse(0);
    return open.stream()
        .filter(lane -> lane.time() <= 2 * least + LEAD_NANOS)
        .min(Comparator.comparingDouble(lane -> lane.turnsIn(stage)));
  }

  private boolean areLargeDue() {
    Deadline start = smallTurns < FEWEST_SMALL ? fewestAlone : alone;
    return (smallTurns >= SMALL_ALONE || start.hasPassed() || sawGrowth)
        && large.orElseThrow().nanos
            <= LARGE_TO_SMALL * small.stream().mapToLong(lane -> lane.nanos).sum();
  }

  private Turn turnOf(Lane lane, Lane.Chooser chooser) throws IOException {
    LongSupplier clock = context.deadline().clock();
    long start = clock.getAsLong();
    lane.takeTurn(stage);
    InputSource.Draw draw = chooser.choose();
    return trier -> {
      Optional<Input> input = draw.make();
      Optional<Observation> seen =
          input.isEmpty() ? Optional.empty() : Optional.of(trier.tryOut(input.get()));
      synchronized (this) {
        Duration cost = Duration.ofNanos(clock.getAsLong() - start);
        lane.nanos += cost.toNanos();
        if (seen.isPresent()) {
          observe(lane, input.orElseThrow(), seen.get().costing(cost));
        }
      }
    };
  }

  private void observe(Lane lane, Input input, Observation observation) throws IOException {
    lane.source.observe(input, observation);
    context.seen().settle(input.text(), observation.fate());
    // A pack is slow for its many cases, and not for the size of any.
    sawGrowth |=
        !(lane.source instanceof EnumeratedInputs) && context.pacer().isSlow(observation.cpu());
    sawFullSize |= !observation.fate().isDropped() && ExtremeInputs.isFullSize(input);
    if (observation.fate() == Fate.PUT_OFF && doubt.isEmpty()) {
      noteDoubt();
    }
  }

  /** Is told that a difference has been put off. */
  public synchronized void noteDoubt() {
    doubt = Optional.of(new Doubt(smallTurns, Deadline.after(share, context.deadline().clock())));
  }

  /** Returns one of full size, if slow runs on smaller ones have used up the time before any. */
  public synchronized Optional<Turn> overdue() throws IOException {
    return extremes.isPresent() && sawGrowth && !sawFullSize
        ? Optional.of(turnOf(large.orElseThrow(), extremes.get()::slowest))
        : Optional.empty();
  }

  private Stream<InputSource> sources() {
    return Stream.concat(small.stream(), large.stream()).map(lane -> lane.source);
  }

  private Stream<EnumeratedInputs> enumerations() {
    return sources().filter(EnumeratedInputs.class::isInstance).map(EnumeratedInputs.class::cast);
  }

  /** Whether no further input could be found. */
  public synchronized boolean isExhausted() {
    return nextSmall().isEmpty() && extremes.map(ExtremeInputs::isExhausted).orElse(true);
  }

  /** Returns what the last enumeration, which is of the widest format, has compared in full. */
  public synchronized Optional<Exhausted> exhausted() {
    return enumerations().reduce((narrower, wider) -> wider).flatMap(EnumeratedInputs::exhausted);
  }

  /** Returns how many cases have passed in packs. */
  public synchronized long packedCases() {
    return enumerations().mapToLong(EnumeratedInputs::packedCases).sum();
  }

  /** Returns what its sources have left out, a sentence each. */
  public synchronized List<String> caveats() {
    List<String> caveats =
        sources()
            .flatMap(source -> source.caveats().stream())
            .collect(toCollection(ArrayList::new));
    int failures = sources().mapToInt(InputSource::failures).sum();
    if (failures > 0) {
      caveats.add(
          Phrases.count(failures, "input")
              + " could not be generated, as the format's rules are hard to meet.");
    }
    return caveats;
  }
}
