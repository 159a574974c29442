package dev.upsolve.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Times {@code stress} against a shell loop, and the format language on large inputs. */
record StressRaces(Track track, Race race, Path root) {
  private static final int LOOPS = 40;

  // A version manager's Python starts more slowly, so both sides use the system's.
  private static final Path PYTHON = Path.of("/usr/bin/python3");

  private static final Pattern INPUTS = Pattern.compile("Compared ([\\d,]+) inputs");
  private static final Pattern CASES = Pattern.compile("hold ([\\d,]+) small cases");

  void run() throws IOException, InterruptedException {
    Path sources = root.resolve("bench/solutions/loop");
    Path built = track.folder("loop");
    Launch.of("g++", "-O2", sources.resolve("sum.cpp"), "-o", built.resolve("sum")).time();
    Launch.of("javac", "-d", built, sources.resolve("Main.java")).time();
    race.out().print("\n| Against C++ | Inputs a second | The loop | Ratio | Target |\n");
    race.out().print("| --- | ---: | ---: | ---: | ---: |\n");
    rate("sum.cpp", List.of(built.resolve("sum")), 50);
    rate("sum.py", List.of(PYTHON, sources.resolve("sum.py")), 20);
    rate("Main.java", List.of("java", "-cp", built, "Main"), 100);

    race.out().print("\n| Many cases to an input | Cases a second | Target |\n");
    race.out().print("| --- | ---: | ---: |\n");
    packedRate("cases.cpp", 200_000);
    packedRate("cases.py", 40_000);

    race.heading("a million values", "Empty JVM");
    large("array", "n\na[n]\nwhere\nn = 10^6\n-10^9 <= a <= 10^9\n");
    large("tree", "n\nrepeat n - 1:\n  u v\nwhere\nn = 500,000\n1 <= u, v <= n\ntree(n, u, v)\n");
    large("distinct", "n\na[n]\nwhere\nn = 10^6\n1 <= a <= 10^9\ndistinct(a)\n");
  }

  private void rate(String solution, List<?> command, int target)
      throws IOException, InterruptedException {
    Path sources = root.resolve("bench/solutions/loop");
    Path built = track.folder("loop");
    Launch loop =
        Launch.of("sh", sources.resolve("loop.sh"), LOOPS, PYTHON, built, built.resolve("sum"))
            .plus(command);
    double usual = 1000 * LOOPS / race.medians(List.of(loop))[0];
    double own =
        perSecond(INPUTS, solution, "sum.cpp", root.resolve("examples/two-bags/input.fmt"));
    race.out()
        .printf(
            Locale.ROOT,
            "| %s | %.0f | %.0f | %.0f | ≥ %d |%n",
            solution,
            own,
            usual,
            own / usual,
            target);
  }

  private void packedRate(String solution, int target) throws IOException, InterruptedException {
    double rate =
        perSecond(CASES, solution, solution, root.resolve("bench/solutions/loop/cases.fmt"));
    race.out().printf(Locale.ROOT, "| %s | %.0f | ≥ %d |%n", solution, rate, target);
  }

  /** Returns a count in the report, over the time of a whole default run, compiling and all. */
  private double perSecond(Pattern count, String solution, String reference, Path format)
      throws IOException, InterruptedException {
    Path sources = root.resolve("bench/solutions/loop");
    Launch stress =
        Launch.of("env", "PATH=" + PYTHON.getParent() + ":" + System.getenv("PATH"))
            .plus(
                track
                    .upsolve(
                        "stress",
                        sources.resolve(solution),
                        sources.resolve(reference),
                        "--format",
                        format)
                    .words());
    long start = System.nanoTime();
    String report = stress.output();
    double seconds = (System.nanoTime() - start) / 1e9;
    String counted = count.matcher(report).results().findFirst().orElseThrow().group(1);
    return Long.parseLong(counted.replace(",", "")) / seconds;
  }

  private void large(String name, String source) throws IOException, InterruptedException {
    Path format = Files.writeString(track.folder("loop").resolve("large.fmt"), source);
    Launch generate = track.upsolve("generate", "--format", format);
    Path input = Files.writeString(track.folder("loop").resolve("large.in"), generate.output());
    // Half a second is about 15 empty JVMs.
    Race.Target target = Race.Target.within(15);
    race.run("generate, " + name, generate, track.emptyJvm(), target, Map.of());
    race.run(
        "validate, " + name,
        track.upsolve("validate", "--format", format, input),
        track.emptyJvm(),
        target,
        Map.of());
  }
}
