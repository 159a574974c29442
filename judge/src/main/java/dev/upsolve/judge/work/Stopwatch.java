package dev.upsolve.judge.work;

import java.io.IOException;
import java.util.Optional;
import java.util.function.LongSupplier;

/** A clock that stands still while any thread has stopped it. */
public final class Stopwatch implements LongSupplier {
  private final LongSupplier clock;
  private int stoppers;
  private long stoppedAt;
  private long lost;

  /** Follows a clock of nanoseconds, and starts at 0. */
  public Stopwatch(LongSupplier clock) {
    this.clock = clock;
    lost = clock.getAsLong();
  }

  @Override
  public synchronized long getAsLong() {
    return (stoppers > 0 ? stoppedAt : clock.getAsLong()) - lost;
  }

  /** Does what is no part of the timed work, such as waiting for a build. */
  public <T> Optional<T> excusing(Part.Maker<T> work) throws IOException {
    stop();
    try {
      return work.make();
    } finally {
      resume();
    }
  }

  private synchronized void stop() {
    if (stoppers++ == 0) {
      stoppedAt = clock.getAsLong();
    }
  }

  private synchronized void resume() {
    if (--stoppers == 0) {
      lost += clock.getAsLong() - stoppedAt;
    }
  }
}
