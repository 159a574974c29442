package dev.upsolve.judge.search.inputs;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.Packing;
import dev.upsolve.judge.format.choice.Recipe;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.generate.SmallCases;
import dev.upsolve.judge.format.tree.Exhausted;
import dev.upsolve.judge.format.tree.FormatException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Every small case of a format, for as deep as the time allows. Where cases are independent, an
 * input holds many, and random ones follow when no further depth could be finished.
 */
public final class EnumeratedInputs implements InputSource {
  // A pack that takes this long has made the cost of a run negligible.
  private static final Duration TIME_FOR_A_PACK = Duration.ofMillis(100);

  // So many cases are worth a try at any rate. Other sources get the rest of the time that is left.
  private static final int FEW_CASES = 2000;
  private static final double SHARE_OF_THE_TIME = 0.5;

  private static final int LARGEST_AT_RANDOM = 10;
  private static final List<Scale.Magnitude> VARIED =
      List.of(Scale.Magnitude.TINY, Scale.Magnitude.MODERATE, Scale.Magnitude.ANY);

  /** The cases of one input, and those of them that were enumerated. */
  private record Pack(int size, List<SmallCases.Case> enumerated) {}

  private final SourceContext context;
  private final Optional<Packing> packing;
  private final SmallCases cases;
  private final Deque<SmallCases.Case> again = new ConcurrentLinkedDeque<>();
  private final Queue<SmallCases.Case> refused = new ConcurrentLinkedQueue<>();
  private final List<SmallCases.Case> lent = new ArrayList<>();
  private final Map<Input, Pack> underWay = Collections.synchronizedMap(new IdentityHashMap<>());
  private final AtomicInteger failures = new AtomicInteger();

  private volatile int mostByRules;
  private int mostByTime = Integer.MAX_VALUE;
  private int nextSize = 1;
  private long turn;
  private long compared;
  private double perSecond;

  /** A packing is given only if the cases are known to be independent. */
  public EnumeratedInputs(Format format, Optional<Packing> packing, SourceContext context) {
    this.context = context;
    this.packing = packing;
    cases = packing.map(Packing::oneCase).orElse(format).smallCases();
    mostByRules = packing.map(Packing::most).orElse(1);
  }

  @Override
  public Draw next() throws FormatException {
    int size = Math.max(1, Math.min(nextSize, Math.min(mostByRules, mostByTime)));
    nextSize = 2 * size;
    List<SmallCases.Case> taken = take(size);
    if (packing.isEmpty()) {
      return taken.isEmpty() ? Draw.NOTHING : alone(taken.get(0));
    } else if (!taken.isEmpty()) {
      return () -> packed(taken.stream().map(one -> one.text).toList(), taken);
    }
    long seed = context.seed() * 1_000_003 + turn++;
    return cases.isStuck() ? () -> packed(atRandom(size, seed), List.of()) : Draw.NOTHING;
  }

  private List<SmallCases.Case> take(int size) throws FormatException {
    double seconds = context.deadline().left().toMillis() / 1000.0;
    double most =
        Math.max(
            FEW_CASES,
            perSecond * seconds * SHARE_OF_THE_TIME * Runtime.getRuntime().availableProcessors());
    List<SmallCases.Case> taken = new ArrayList<>();
    while (taken.size() < size) {
      Optional<SmallCases.Case> next =
          again.isEmpty() ? cases.next(most) : Optional.of(again.remove());
      if (next.isEmpty()) {
        break;
      }
      taken.add(next.get());
    }
    return taken;
  }

  /** One that another source has made counts as that one fares. */
  private Draw alone(SmallCases.Case one) {
    if (!context.seen().add(one.text)) {
      lent.add(one);
      return Draw.NOTHING;
    }
    Input input = inputOf(one.text, new Pack(1, List.of(one)));
    return () -> Optional.of(input);
  }

  private Input inputOf(String text, Pack pack) {
    Input input = new Input(text, context.trust(), Optional.empty(), Input.BRIEF);
    underWay.put(input, pack);
    return input;
  }

  /** What a bound on a sum leaves no room for waits for the next pack. */
  private Optional<Input> packed(List<String> texts, List<SmallCases.Case> enumerated) {
    for (int size = texts.size(); size > 0; size = size * 3 / 4) {
      Optional<String> text = packing.orElseThrow().pack(texts.subList(0, size));
      if (text.isPresent()) {
        mostByRules = size < texts.size() ? size : mostByRules;
        again.addAll(enumerated.stream().skip(size).toList());
        context.seen().add(text.get());
        return Optional.of(
            inputOf(text.get(), new Pack(size, enumerated.stream().limit(size).toList())));
      }
    }
    // Even the first alone is refused, as a case that is spelt like the last line would be.
    again.addAll(enumerated.stream().skip(1).toList());
    refused.addAll(enumerated.stream().limit(1).toList());
    return Optional.empty();
  }

  /** Half of them have only two or three different values. */
  private List<String> atRandom(int count, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Scale.Magnitude magnitude =
          random.nextBoolean() ? Scale.Magnitude.FEW : VARIED.get(random.nextInt(VARIED.size()));
      Scale scale = new Scale(random.nextInt(2, LARGEST_AT_RANDOM + 1), magnitude, false);
      try {
        texts.add(
            packing
                .orElseThrow()
                .oneCase()
                .generate(
                    random.nextLong(), new Recipe(scale, Optional.empty(), context.constants())));
      } catch (FormatException impossible) {
        failures.incrementAndGet();
        break;
      }
    }
    return texts;
  }

  @Override
  public void observe(Input input, Observation observation) {
    Pack pack = requireNonNull(underWay.remove(input));
    Fate fate = observation.fate();
    double share = (double) observation.cost().toNanos() / TIME_FOR_A_PACK.toNanos();
    mostByTime = share < 0.25 ? Integer.MAX_VALUE : (int) (pack.size() / share);
    double rate = 1e9 * pack.size() / Math.max(1, observation.cost().toNanos());
    perSecond = perSecond == 0 ? rate : 0.8 * perSecond + 0.2 * rate;
    compared += fate == Fate.PASSED ? pack.size() : 0;
    boolean isSpoilt = fate != Fate.NO_ANSWER && (fate.isDropped() || fate.isUnanswered());
    if (isSpoilt && pack.size() > 1) {
      // One case may have spoilt it, so the others get another try in smaller packs.
      nextSize = pack.size() / 4;
      again.addAll(pack.enumerated());
    } else {
      pack.enumerated().forEach(one -> settle(one, fate));
    }
  }

  private static void settle(SmallCases.Case one, Fate fate) {
    if (fate == Fate.PASSED || fate == Fate.ILLEGAL) {
      one.settle(fate == Fate.PASSED);
    }
  }

  @Override
  public boolean isExhausted() {
    return again.isEmpty() && (cases.isComplete() || (packing.isEmpty() && cases.isStuck()));
  }

  @Override
  public int failures() {
    return failures.get();
  }

  /** Returns how many cases have passed in packs. */
  long packedCases() {
    return packing.isEmpty() ? 0 : compared;
  }

  /** Returns what has been compared in full. */
  Optional<Exhausted> exhausted() {
    lent.forEach(one -> context.seen().fateOf(one.text).ifPresent(fate -> settle(one, fate)));
    lent.clear();
    refused.forEach(one -> one.settle(false));
    refused.clear();
    return cases.exhausted().map(claim -> packing.map(known -> known.ofCases(claim)).orElse(claim));
  }
}
