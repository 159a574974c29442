package dev.upsolve.judge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/** One runner for each core, and the threads that drive them. */
final class Bench implements AutoCloseable {
  /** Work that needs a runner. */
  interface Task {
    /** Does the numbered piece of work, and returns false if no later piece is wanted. */
    boolean run(int index, Runner runner) throws IOException, InterruptedException;
  }

  private final List<Runner> runners = new ArrayList<>();
  private final ExecutorService threads;

  Bench(Workspace workspace, Program program) throws IOException {
    for (int core = Runtime.getRuntime().availableProcessors(); core > 0; core--) {
      runners.add(new Runner(workspace, program));
    }
    threads = Executors.newFixedThreadPool(runners.size());
  }

  /** Runs a test with nothing else of the judge's running. */
  Run alone(TestCase.Data test, Limits limits) throws IOException, InterruptedException {
    return runners.get(0).run(test, limits);
  }

  /**
   * Does pieces 0 to count - 1 until one says to stop, and returns the first that did, or count.
   * Every piece before that one has been done.
   */
  int untilStopped(int count, boolean sideBySide, Task task)
      throws IOException, InterruptedException {
    AtomicInteger next = new AtomicInteger();
    AtomicInteger stop = new AtomicInteger(count);
    List<Callable<Boolean>> workers = new ArrayList<>();
    for (Runner runner : sideBySide ? runners : runners.subList(0, 1)) {
      workers.add(
          () -> {
            for (int index = next.getAndIncrement();
                index < stop.get();
                index = next.getAndIncrement()) {
              boolean goOn = false;
              try {
                goOn = task.run(index, runner);
              } finally {
                stop.accumulateAndGet(goOn ? count : index, Math::min);
              }
            }
            return true;
          });
    }
    for (Future<Boolean> worker : threads.invokeAll(workers)) {
      await(worker);
    }
    return stop.get();
  }

  private static void await(Future<?> worker) throws IOException, InterruptedException {
    try {
      worker.get();
    } catch (ExecutionException wrapped) {
      Throwable cause = wrapped.getCause();
      if (cause instanceof IOException failure) {
        throw failure;
      } else if (cause instanceof RuntimeException failure) {
        throw failure;
      } else if (cause instanceof Error failure) {
        throw failure;
      }
      throw new IllegalStateException(wrapped);
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
