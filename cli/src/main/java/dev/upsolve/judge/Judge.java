package dev.upsolve.judge;

import static java.util.Objects.requireNonNull;

import dev.upsolve.problem.Verdict;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Builds an entry, runs the tests on all cores until one fails, and shrinks that one. */
public final class Judge {
  // With fewer tests, tuning costs more than it saves.
  private static final int TESTS_WORTH_TUNING = 100;
  private static final int NOT_EXECUTABLE = 126;
  private static final int NOT_FOUND = 127;

  private final Entry entry;
  private final Limits limits;
  private final Optional<Reference> reference;
  private final Progress progress;

  /** Creates a judge. Without a reference it cannot shrink a failure, or give its witness. */
  public Judge(Entry entry, Limits limits, Optional<Reference> reference, Progress progress) {
    this.entry = entry;
    this.limits = limits;
    this.reference = reference;
    this.progress = progress;
  }

  /** Judges the entry. The verdict is that of the first test, in order, that fails. */
  public Report judge(List<TestCase> tests) throws IOException, InterruptedException {
    try (Workspace workspace = new Workspace()) {
      progress.begin("Compiling");
      Program program = entry.build(workspace, limits);
      if (tests.size() >= TESTS_WORTH_TUNING) {
        program =
            program.tuned(
                trial -> new Runner(workspace, trial).run(tests.get(0).data().get(), limits));
      }
      try (Bench bench = new Bench(workspace, program)) {
        return report(tests, runUntilFailure(tests, bench), bench, program.remarks());
      }
    } catch (CompileFailure failure) {
      OptionalLong unmeasured = OptionalLong.empty();
      String said = String.valueOf(failure.getMessage());
      return new Report(
          Verdict.CE, 0, unmeasured, unmeasured, limits, Optional.empty(), said, List.of());
    }
  }

  /** Returns the runs, in the tests' order, up to and including the first that failed. */
  private List<Run> runUntilFailure(List<TestCase> tests, Bench bench)
      throws IOException, InterruptedException {
    progress.begin("Judging", tests.size());
    Map<Integer, Run> runs = new ConcurrentHashMap<>();
    Bench.Task runOnce =
        (index, runner) -> {
          Run run = runs.get(index);
          if (run == null) {
            run = runner.run(tests.get(index).data().get(), limits);
            runs.put(index, run);
            progress.step();
          }
          return run.verdict() == Verdict.AC;
        };
    int failed = bench.untilStopped(tests.size(), true, runOnce);
    // Its neighbours may have slowed a run down, so running out of time counts only on its own.
    while (failed < tests.size() && requireNonNull(runs.get(failed)).verdict() == Verdict.TLE) {
      Run again = bench.alone(tests.get(failed).data().get(), limits);
      runs.put(failed, again);
      if (again.verdict() != Verdict.AC) {
        break;
      }
      failed = bench.untilStopped(tests.size(), true, runOnce);
    }
    return IntStream.range(0, Math.min(failed + 1, tests.size()))
        .mapToObj(i -> requireNonNull(runs.get(i)))
        .toList();
  }

  private Report report(List<TestCase> tests, List<Run> runs, Bench bench, List<String> remarks)
      throws IOException, InterruptedException {
    Run last = runs.get(runs.size() - 1);
    boolean neverStarted = last.exitCode() == NOT_FOUND || last.exitCode() == NOT_EXECUTABLE;
    if (runs.size() == 1 && neverStarted && last.errorTail().startsWith("/bin/sh: ")) {
      throw new IOException("cannot start the solution: " + last.errorTail().strip());
    }
    return new Report(
        last.verdict(),
        runs.size(),
        runs.stream().mapToLong(Run::millis).max(),
        runs.stream().flatMapToLong(run -> run.peakKb().stream()).max(),
        limits,
        last.verdict() == Verdict.AC
            ? Optional.empty()
            : Optional.of(counterexample(tests.get(runs.size() - 1), last, bench)),
        "",
        remarks);
  }

  private Counterexample counterexample(TestCase test, Run run, Bench bench)
      throws IOException, InterruptedException {
    Shrinking.Failure first = new Shrinking.Failure(test.data().get(), run);
    Shrinking.Failure least = first;
    Optional<String> witness = Optional.empty();
    if (reference.isPresent()) {
      progress.begin("Shrinking the failure");
      least = new Shrinking(reference.get(), bench, limits, first).shrink();
      witness = reference.get().witness(least.test().input(), least.run().output());
    }
    TestCase.Data data = least.test();
    return new Counterexample(
        test.origin(),
        !data.equals(first.test()),
        data.input(),
        data.expected(),
        least.run(),
        witness);
  }
}
