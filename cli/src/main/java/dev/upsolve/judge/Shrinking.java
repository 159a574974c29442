package dev.upsolve.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.upsolve.input.InputException;
import dev.upsolve.problem.Verdict;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Looks, for a limited time, for the simplest valid input that fails as a given one does. */
final class Shrinking {
  /** A test, and the run that failed it. */
  record Failure(TestCase.Data test, Run run) {}

  private static final Duration BUDGET = Duration.ofSeconds(8);
  private static final int MOST_CONFIRMATIONS = 3;

  private final Reference reference;
  private final Bench bench;
  private final Limits limits;
  private final Failure first;
  private final long deadline = System.nanoTime() + BUDGET.toNanos();

  // Each failure is simpler than the one under it.
  private final Deque<Failure> found = new ArrayDeque<>();
  private final Set<UUID> fruitless = ConcurrentHashMap.newKeySet();

  Shrinking(Reference reference, Bench bench, Limits limits, Failure first) {
    this.reference = reference;
    this.bench = bench;
    this.limits = limits;
    this.first = first;
  }

  /** Returns the simplest failure that a fresh run confirms; at worst, the first. */
  Failure shrink() throws IOException, InterruptedException {
    descend();
    // Steps can end in a dead end that a small test of the suite gets past.
    List<Supplier<String>> shorter = new ArrayList<>();
    for (String input : reference.smallInputs()) {
      if (input.length() < simplest().test().input().length()) {
        shorter.add(() -> input);
      }
    }
    if (adoptFirstFailing(shorter).isPresent()) {
      descend();
    }
    for (Failure failure : found.stream().limit(isSlow() ? 1 : MOST_CONFIRMATIONS).toList()) {
      Run fresh = bench.alone(failure.test(), limits);
      if (fresh.failsLike(first.run())) {
        return new Failure(failure.test(), fresh);
      }
    }
    return first;
  }

  private Failure simplest() {
    return found.isEmpty() ? first : found.getFirst();
  }

  private boolean isSlow() {
    return first.run().verdict() == Verdict.TLE;
  }

  /** Goes round the candidates, and after a success carries on from the same place. */
  private void descend() throws IOException, InterruptedException {
    int place = 0;
    while (hasTime()) {
      List<Supplier<String>> candidates =
          new ArrayList<>(reference.problem().shrinker().simpler(simplest().test().input()));
      place = place < candidates.size() ? place : 0;
      Collections.rotate(candidates, -place);
      OptionalInt adopted = adoptFirstFailing(candidates);
      if (adopted.isEmpty()) {
        return;
      }
      place = (place + adopted.getAsInt()) % candidates.size();
    }
  }

  private OptionalInt adoptFirstFailing(List<Supplier<String>> candidates)
      throws IOException, InterruptedException {
    // An input shrunk to the very edge of a limit would fail only now and then.
    Limits lenient =
        isSlow() || first.run().verdict() == Verdict.MLE ? limits.withMargin() : limits;
    NavigableMap<Integer, Failure> failures = new ConcurrentSkipListMap<>();
    bench.untilStopped(
        candidates.size(),
        !isSlow(),
        (index, runner) -> {
          String input = candidates.get(index).get();
          if (hasTime() && isWorthARun(input)) {
            TestCase.Data test = reference.withAnswer(input);
            Run run = runner.run(test, lenient);
            if (run.failsLike(first.run())) {
              failures.put(index, new Failure(test, run));
            } else {
              fruitless.add(digest(input));
            }
          }
          return hasTime() && !failures.containsKey(index);
        });
    if (failures.isEmpty()) {
      return OptionalInt.empty();
    }
    found.push(failures.firstEntry().getValue());
    return OptionalInt.of(failures.firstKey());
  }

  /** Whether a run as long as the last failing one would end within the budget. */
  private boolean hasTime() {
    return deadline - System.nanoTime() > TimeUnit.MILLISECONDS.toNanos(simplest().run().millis());
  }

  /** Inputs run to megabytes, so only their digests are kept. */
  private static UUID digest(String input) {
    return UUID.nameUUIDFromBytes(input.getBytes(UTF_8));
  }

  private boolean isWorthARun(String input) throws IOException {
    if (input.equals(simplest().test().input()) || fruitless.contains(digest(input))) {
      return false;
    }
    try {
      reference.validate(input);
      return true;
    } catch (InputException violation) {
      return false;
    }
  }
}
