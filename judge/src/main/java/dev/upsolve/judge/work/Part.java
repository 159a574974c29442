package dev.upsolve.judge.work;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.FutureTask;
import java.util.function.Function;

/**
 * Something that is made at most once, if it can be had at all. It may be asked from any thread.
 */
public final class Part<T> {
  /** Makes the thing. */
  public interface Maker<T> {
    /** Returns nothing if it cannot be had. */
    Optional<T> make() throws IOException;
  }

  private final FutureTask<Optional<T>> making;

  private Part(Maker<T> maker) {
    making = new FutureTask<>(maker::make);
  }

  /** Returns a part that is missing. */
  public static <T> Part<T> none() {
    return new Part<>(Optional::empty);
  }

  /** Returns one that is at hand. */
  public static <T> Part<T> of(T thing) {
    return new Part<>(() -> Optional.of(thing));
  }

  /** Returns one that is made when it is first asked for. */
  public static <T> Part<T> whenNeeded(Maker<T> maker) {
    return new Part<>(maker);
  }

  /** Returns one that another thread starts to make now. */
  public static <T> Part<T> inBackground(Maker<T> maker) {
    return new Part<>(maker).start();
  }

  /** Has another thread make it, unless that has begun. */
  public Part<T> start() {
    Background.thread(making).start();
    return this;
  }

  /** Makes it, or waits for whoever does. A failure to make it is thrown at each who asks. */
  public Optional<T> get() throws IOException {
    making.run();
    return new Background<>(making).get();
  }

  /** Returns one that is made of this, when it is first asked for. */
  public <R> Part<R> map(Function<T, R> change) {
    return whenNeeded(() -> get().map(change));
  }
}
