package dev.upsolve.judge.search;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.search.trial.Evaluator;
import dev.upsolve.judge.search.trial.TestStream;
import dev.upsolve.judge.search.trial.Trial;
import dev.upsolve.judge.work.Workers;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Tries a stream of tests on all cores, until one is final. Those after it are then stopped. Trials
 * finish out of order, and are counted in order.
 */
final class Sweep {
  private final TestStream stream;
  private final Evaluator evaluator;
  private final Tally tally;
  private final Progress progress;
  private final Map<Integer, Optional<Trial>> waiting = new HashMap<>();
  private final AtomicInteger firstFinal = new AtomicInteger(Integer.MAX_VALUE);
  private final boolean startsAfresh;
  private int taken;
  private int counted;

  Sweep(TestStream stream, Evaluator evaluator, Tally tally, Progress progress) {
    this.stream = stream;
    this.evaluator = evaluator;
    this.tally = tally;
    this.progress = progress;
    // What it takes merely to start shows only in a new process.
    startsAfresh = tally.coverage().tests() == 0;
  }

  /** Returns how many tests it took. */
  int runOn(Workers workers) throws IOException {
    workers.untilStopped(Integer.MAX_VALUE, turn -> tryNext());
    return taken;
  }

  private boolean tryNext() throws IOException {
    int index;
    Optional<TestStream.Attempt> attempt;
    synchronized (stream) {
      index = taken;
      attempt = firstFinal.get() < index ? Optional.empty() : stream.next(index);
      taken += attempt.isPresent() ? 1 : 0;
    }
    if (attempt.isEmpty()) {
      return false;
    }
    Optional<Trial> trial =
        attempt
            .get()
            .by(
                evaluator.stoppedOnce(() -> firstFinal.get() < index),
                index == 0 && startsAfresh ? Evaluator.Rigour.AFRESH : Evaluator.Rigour.CONFIRMED);
    if (trial.filter(tried -> tried.fate().isFinal()).isPresent()) {
      firstFinal.accumulateAndGet(index, Math::min);
    }
    count(index, trial);
    progress.step();
    return true;
  }

  private synchronized void count(int index, Optional<Trial> trial) throws IOException {
    waiting.put(index, trial);
    while (tally.last().isEmpty() && waiting.containsKey(counted)) {
      Optional<Trial> next = requireNonNull(waiting.remove(counted++));
      if (next.isPresent()) {
        tally.count(next.get());
      }
    }
  }
}
