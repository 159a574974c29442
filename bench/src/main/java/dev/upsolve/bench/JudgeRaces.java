package dev.upsolve.bench;

import dev.upsolve.Catalog;
import dev.upsolve.problem.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Times whole runs of {@code judge}, from starting the command to its report. */
record JudgeRaces(Track track, Race race, Path root) {
  void run() throws IOException, InterruptedException {
    race.heading("judge, on right solutions", "Empty JVM");
    for (Problem<?, ?> problem : Catalog.problems()) {
      judgeRight(problem.name(), "java", 100);
    }
    judgeRight("stone-groups", "py", 50);

    race.heading("judge, from an edited C++ file to its shrunk report", "g++ -O2");
    Path source = root.resolve("bench/solutions/small-bug.cpp");
    Launch judge = track.upsolve("judge", "turn-game-2", source).failing();
    // The first run on a machine precompiles the header.
    judge.time();
    Launch compile = Launch.of("g++", "-O2", source, "-o", track.folder("built").resolve("plain"));
    race.run("turn-game-2", judge, compile, Race.Target.within(0.8), Map.of());
  }

  private void judgeRight(String problem, String suffix, int emptyJvms)
      throws IOException, InterruptedException {
    Path source =
        suffix.equals("java")
            ? Files.writeString(
                track.folder("listings").resolve(problem + ".java"),
                Catalog.find(problem).orElseThrow().listing(suffix))
            : root.resolve("cli/src/test/resources/right/" + problem + "." + suffix);
    race.run(
        problem + "." + suffix,
        track.upsolve("judge", problem, source),
        track.emptyJvm(),
        Race.Target.within(emptyJvms),
        Map.of());
  }
}
