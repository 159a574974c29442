package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.tree.Dimension;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.infer.draft.Assumptions;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Measures inputs in a format's names, and knows how far the problem goes. Thread-safe. */
public final class ReachMeter {
  // Any problem whose inputs repeat allows this many repeats.
  private static final Decimal FEW_REPEATS = Decimal.of(3);

  // No reference is too slow for sizes up to this.
  private static final Decimal SMALL = Decimal.of(10);

  /** The kinds of shortfall, from the one that matters most. */
  private enum Kind {
    SIZE,
    NEVER_SEEN,
    VALUE,
    LOW_END,
    UNSTATED
  }

  private record Shortfall(Kind kind, double share, String words) {}

  private final Optional<Format> format;
  private final Assumptions assumed;
  private Reach vouched = Reach.NONE;
  private Reach answered = Reach.NONE;

  ReachMeter(Optional<Format> format, Assumptions assumed) {
    this.format = format;
    this.assumed = assumed;
  }

  Optional<Reach> measure(TestCase test) throws IOException {
    Optional<Reach> reach =
        format.isEmpty() ? Optional.empty() : format.get().reachOf(test.input().text());
    if (test.trust() == Trust.GIVEN || test.trust() == Trust.GENERATOR) {
      reach.ifPresent(this::noteVouched);
    }
    return reach;
  }

  private synchronized void noteVouched(Reach reach) {
    vouched = vouched.and(reach);
  }

  synchronized void noteAnswered(Reach reach) {
    answered = answered.and(reach);
  }

  /** Whether an input is larger in some way than any that has been answered. */
  synchronized boolean isBeyondAnswered(Reach reach) {
    return reach.ranges().keySet().stream()
        .anyMatch(
            measure -> reach.extent(measure).compareTo(answered.extent(measure).max(SMALL)) > 0);
  }

  /** Whether an input has a size that neither the problem nor any of its own inputs states. */
  synchronized boolean hasUnstatedSize(Reach reach) {
    return reach.ranges().keySet().stream()
        .anyMatch(
            measure ->
                measure.equals(Reach.Measure.REPEATS)
                    ? reach.extent(measure).compareTo(vouched.extent(measure).max(FEW_REPEATS)) > 0
                    : assumed.sizes().contains(measure.name())
                        && reach.extent(measure).compareTo(vouched.extent(measure)) > 0);
  }

  /**
   * Returns where some inputs stop short of the stated bounds, or no bound is stated. A size that
   * falls short hides the most, so those come first, and the furthest short of them first of all.
   */
  public List<String> shortfalls(Reach reach) {
    Map<Reach.Measure, Range> bounds = format.map(Format::bounds).orElse(Reach.NONE).ranges();
    List<Reach.Measure> sizes =
        format.map(known -> known.measuresOf(Dimension.SIZES)).orElse(List.of());
    List<Shortfall> shortfalls = new ArrayList<>();
    bounds.keySet().stream()
        .filter(measure -> !reach.ranges().containsKey(measure))
        .forEach(
            measure -> shortfalls.add(new Shortfall(Kind.NEVER_SEEN, 0, "no " + measure.name())));
    reach
        .ranges()
        .forEach(
            (measure, range) ->
                shortfallOf(measure, range, bounds.get(measure), sizes.contains(measure))
                    .ifPresent(shortfalls::add));
    shortfalls.sort(Comparator.comparing(Shortfall::kind).thenComparing(Shortfall::share));
    return shortfalls.stream().map(Shortfall::words).toList();
  }

  private Optional<Shortfall> shortfallOf(
      Reach.Measure measure, Range range, @Nullable Range stated, boolean isSize) {
    String top = measure + " <= " + spelt(range.high());
    String bottom = measure + " >= " + spelt(range.low());
    boolean isFloored = assumed.floored().contains(measure.name());
    if (measure.equals(Reach.Measure.REPEATS) || assumed.capped().contains(measure.name())) {
      return Optional.of(
          new Shortfall(
              Kind.UNSTATED,
              0,
              (isFloored ? spelt(range.low()) + " <= " : "") + top + " (no bound stated)"));
    } else if (isFloored) {
      return Optional.of(new Shortfall(Kind.UNSTATED, 1, bottom + " (no bound stated)"));
    } else if (stated != null && range.high().compareTo(stated.high()) < 0) {
      double share =
          range.high().toBigDecimal().doubleValue() / stated.high().toBigDecimal().doubleValue();
      return Optional.of(
          new Shortfall(
              isSize ? Kind.SIZE : Kind.VALUE,
              share,
              top + " (stated: " + spelt(stated.high()) + ")"));
    } else if (stated != null && range.low().compareTo(stated.low()) > 0) {
      return Optional.of(
          new Shortfall(Kind.LOW_END, 0, bottom + " (stated: " + spelt(stated.low()) + ")"));
    }
    return Optional.empty();
  }

  private static String spelt(Decimal number) {
    return Phrases.grouped(number.toBigDecimal());
  }
}
