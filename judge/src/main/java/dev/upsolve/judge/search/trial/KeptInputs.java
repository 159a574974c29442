package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.search.inputs.Input;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Keeps some inputs of each scale, for a second pass under the sanitizers. Thread-safe. */
public final class KeptInputs {
  private static final int MOST_OF_NO_SCALE = 1500;
  private static final int MOST_OF_A_SCALE = 40;
  private static final long MOST_BYTES = 1 << 26;

  private final Map<Optional<Scale>, List<TestCase>> kept = new LinkedHashMap<>();
  private long bytes;

  public synchronized void add(Trial trial) throws IOException {
    Optional<Scale> scale = trial.source().flatMap(Input::scale);
    List<TestCase> same = kept.computeIfAbsent(scale, unused -> new ArrayList<>());
    if (same.size() < (scale.isPresent() ? MOST_OF_A_SCALE : MOST_OF_NO_SCALE)
        && bytes < (scale.isPresent() ? MOST_BYTES : MOST_BYTES / 4)) {
      bytes += trial.test().input().size();
      same.add(trial.test().withAnswer(Optional.empty()));
    }
  }

  /** Takes the scales in turn until a deadline, and each at least once. */
  public synchronized TestStream until(Deadline deadline) {
    List<TestCase> tests = new ArrayList<>();
    for (int round = 0; round < MOST_OF_NO_SCALE; round++) {
      for (List<TestCase> same : kept.values()) {
        if (round < same.size()) {
          tests.add(same.get(round));
        }
      }
    }
    return TestStream.of(Tests.of(tests), Duration.ZERO, kept.size(), deadline);
  }
}
