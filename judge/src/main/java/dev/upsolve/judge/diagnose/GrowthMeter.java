package dev.upsolve.judge.diagnose;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Measures growth by short runs on ever larger inputs.
 *
 * @param given the run whose time or memory is to be accounted for
 */
public record GrowthMeter(
    Gauge gauge, Program program, Outcome given, Limits limits, Deadline deadline) {
  private static final Duration FIRST_RUN = Duration.ofMillis(400);

  // Two runs show a growth only if one takes so many times the other.
  private static final double APART = 2.5;

  // Below this, another name may say more. But its ladder keeps the sizes, so large ones cost too
  // much.
  private static final double TELLING = 1.4;
  private static final int LARGE = 1 << 16;

  /** Returns the first steep growth that accounts for the given run, or else the steepest. */
  public Optional<Growth> on(List<Ladder> ladders) throws IOException {
    Optional<Growth> best = Optional.empty();
    Set<List<Reach.Measure>> tried = new HashSet<>();
    for (Ladder ladder : ladders) {
      boolean isNew = tried.add(ladder.scaled());
      boolean isDear = given.test().input().size() > LARGE;
      if (best.filter(known -> known.exponent() >= TELLING || !isNew || isDear).isPresent()) {
        break;
      }
      best =
          Stream.concat(best.stream(), climb(ladder).filter(Growth::explains).stream())
              .max(Comparator.comparingDouble(Growth::exponent));
    }
    return best;
  }

  private Optional<Growth> climb(Ladder ladder) throws IOException {
    Optional<Growth.Point> least = run(ladder, 1, 0, FIRST_RUN);
    if (least.isEmpty()) {
      return Optional.empty();
    }
    double base = least.get().amount();
    double enough = gauge.enough(base, limits);
    Duration patience =
        gauge == Gauge.TIME
            ? Duration.ofMillis((long) (1000 * (base + APART * enough)))
            : limits.time();
    Climb climb =
        new Climb(
            size -> run(ladder, size, base, patience),
            new Growth.Point(least.get().size(), 0, ""),
            ladder.height(),
            gauge.noise(base));
    Optional<Growth.Point> upper = climb.seek(enough, Double.POSITIVE_INFINITY);
    if (upper.isEmpty()) {
      return Optional.empty();
    }
    double most = upper.get().amount() / APART;
    return climb
        .seek(most / APART, most)
        .filter(lower -> lower.size() < upper.get().size())
        .map(
            lower ->
                new Growth(
                    gauge,
                    ladder,
                    base,
                    lower,
                    upper.get(),
                    gauge.of(given.execution()),
                    !given.passed()));
  }

  /** Returns nothing unless the run ends by itself. Its output does not matter. */
  private Optional<Growth.Point> run(Ladder ladder, double size, double base, Duration patience)
      throws IOException {
    Optional<Ladder.Rung> rung = deadline.hasPassed() ? Optional.empty() : ladder.at(size);
    if (rung.isEmpty()) {
      return Optional.empty();
    }
    TestCase test = given.test().withInput(Trust.INFERRED, Content.of(rung.get().input()));
    Execution run = program.run(test.call(limits.withTime(patience), deadline));
    return Optional.of(
            new Growth.Point(rung.get().size(), gauge.of(run) - base, rung.get().input()))
        .filter(unused -> run.succeeded());
  }
}
