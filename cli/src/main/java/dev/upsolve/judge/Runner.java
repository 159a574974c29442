package dev.upsolve.judge;

import dev.upsolve.problem.Verdict;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;

/**
 * Runs one program, on one input at a time, in a folder of its own.
 *
 * <p>The streams are files, not pipes. So nothing blocks on a program that never reads, or on a
 * child that keeps the output open.
 */
final class Runner {
  private static final long SPARE_OUTPUT_BYTES = 1 << 20;
  private static final long MOST_ERROR_BYTES = 64 << 20;
  private static final int EXCERPT_BYTES = 1 << 12;
  private static final int STACK_TRACE_BYTES = 1 << 17;
  private static final List<String> OUT_OF_MEMORY =
      List.of("java.lang.OutOfMemoryError", "std::bad_alloc", "\nMemoryError");

  private static final int LARGEST_SPRINT = 1 << 14;
  private static final Duration LONGEST_SPRINT = Duration.ofMillis(300);

  private static final int QUICK_LOOKS = 5;
  private static final int LOOKS_A_FAMILY_LOOK = 8;

  private final Workspace workspace;
  private final Program program;
  private final File input;
  private final File output;
  private final File errors;
  private final File startFolder;
  private Optional<String> sprint;

  Runner(Workspace workspace, Program program) throws IOException {
    this.workspace = workspace;
    this.program = program;
    sprint = program.sprintScript();
    Path folder = Files.createTempDirectory(workspace.file(""), "runner");
    input = folder.resolve("input").toFile();
    output = folder.resolve("output").toFile();
    errors = folder.resolve("errors").toFile();
    startFolder = program.moveInto(Files.createDirectory(folder.resolve("work"))).toFile();
  }

  /** A small test is tried as a sprint first, until one shows that the program needs longer. */
  Run run(TestCase.Data test, Limits limits) throws IOException, InterruptedException {
    if (sprint.isPresent()
        && test.input().length() <= LARGEST_SPRINT
        && limits.time().compareTo(LONGEST_SPRINT) > 0) {
      Run run = run(sprint.get(), test, new Limits(LONGEST_SPRINT, limits.memoryMb()));
      if (run.verdict() != Verdict.TLE && run.verdict() != Verdict.MLE) {
        return run;
      }
      sprint = Optional.empty();
    }
    return run(program.script(), test, limits);
  }

  private Run run(String script, TestCase.Data test, Limits limits)
      throws IOException, InterruptedException {
    // New files, because truncating one makes some file systems write it out first.
    for (File file : List.of(input, output, errors)) {
      Files.deleteIfExists(file.toPath());
    }
    Files.writeString(input.toPath(), test.input());
    ProcessBuilder builder =
        new ProcessBuilder("/bin/sh", "-c", ulimits(limits) + script)
            .directory(startFolder)
            .redirectInput(input)
            .redirectOutput(output)
            .redirectError(errors);
    Watch watch = new Watch(limits, 4L * test.expected().length() + SPARE_OUTPUT_BYTES);
    Process process;
    try (Processes.Family family = workspace.start(builder)) {
      process = family.process();
      watch.follow(family);
    }
    Optional<Verdict> excess = watch.excess();
    String printed = Captured.head(output, excess.isPresent() ? EXCERPT_BYTES : watch.mostOutput);
    String errorTail = Captured.tail(errors, STACK_TRACE_BYTES);
    Verdict verdict =
        excess.orElseGet(() -> verdictOf(process.exitValue(), printed, errorTail, test));
    return new Run(
        verdict,
        printed,
        verdict == Verdict.AC ? "" : errorTail,
        process.exitValue(),
        watch.millis,
        watch.peakKb > 0 ? OptionalLong.of(watch.peakKb) : OptionalLong.empty());
  }

  /** The stack may outgrow the memory limit, so that only that limit stops a deep recursion. */
  private static String ulimits(Limits limits) {
    long stackKb = Math.max(2 * limits.memoryKb(), 1 << 16);
    return "ulimit -c 0; ulimit -s " + stackKb + " 2>/dev/null || ulimit -s $(ulimit -H -s); ";
  }

  private static Verdict verdictOf(
      int exitCode, String printed, String errorTail, TestCase.Data test) {
    if (exitCode == 0 && Tokens.match(printed, test.expected())) {
      return Verdict.AC;
    } else if (OUT_OF_MEMORY.stream().anyMatch(errorTail::contains)) {
      return Verdict.MLE;
    }
    return exitCode == 0 ? Verdict.WA : Verdict.RTE;
  }

  /** Measures one run, until it ends or passes a limit. */
  private final class Watch {
    private final Limits limits;
    private final long mostOutput;
    private long millis;
    private long peakKb;

    Watch(Limits limits, long mostOutput) {
      this.limits = limits;
      this.mostOutput = mostOutput;
    }

    void follow(Processes.Family family) throws InterruptedException {
      long start = System.nanoTime();
      boolean ended = false;
      for (int look = 1; !ended && excess().isEmpty(); look++) {
        boolean wholeFamily = look % LOOKS_A_FAMILY_LOOK == 0;
        peakKb = Math.max(peakKb, wholeFamily ? family.familyPeakKb() : family.ownPeakKb());
        ended = family.process().waitFor(look <= QUICK_LOOKS ? 1 : 3, TimeUnit.MILLISECONDS);
        // Rounded up, so that a measured time is never 0.
        millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) + 1;
      }
    }

    Optional<Verdict> excess() {
      if (peakKb > limits.memoryKb()) {
        return Optional.of(Verdict.MLE);
      } else if (output.length() > mostOutput || errors.length() > MOST_ERROR_BYTES) {
        return Optional.of(Verdict.OLE);
      }
      return millis > limits.time().toMillis() ? Optional.of(Verdict.TLE) : Optional.empty();
    }
  }
}
