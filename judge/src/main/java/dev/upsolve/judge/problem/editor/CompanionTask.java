package dev.upsolve.judge.problem.editor;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.process.NamedFiles;
import dev.upsolve.judge.statement.ProblemPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A problem as Competitive Companion sends it, and as cph keeps it.
 *
 * @param checker the path of cph's own checker, or nothing
 * @param batch how many problems were sent along with it, counting itself
 */
public record CompanionTask(
    String name,
    String url,
    boolean interactive,
    Optional<Duration> time,
    Optional<Integer> memoryMb,
    NamedFiles named,
    String checker,
    List<ProblemPage.Sample> tests,
    int batch) {
  /** The file in which a folder keeps one. */
  public static final String FILE = "problem.json";

  private static final int MOST_MS = 3_600_000;
  private static final int MOST_MB = 1 << 16;
  private static final int MOST_IN_A_BATCH = 10_000;

  /** Reads one. The place is what a refusal calls the text. */
  public static CompanionTask read(Content text, String place) throws IOException {
    JsonValues json = JsonValues.read(text, place);
    if (!json.has("/name")) {
      throw new RefusalException(
          RefusalException.Reason.BAD_FILE, place + ": expected a problem with a name");
    }
    List<ProblemPage.Sample> tests = new ArrayList<>();
    for (int i = 0; json.has("/tests/" + i + "/input"); i++) {
      // An editor leaves the answer empty where the user knows none.
      tests.add(
          new ProblemPage.Sample(
              asFile(json.text("/tests/" + i + "/input")),
              Optional.of(asFile(json.text("/tests/" + i + "/output")))
                  .filter(answer -> !answer.isBlank())));
    }
    // cph gives every new problem one blank test.
    tests.removeIf(test -> test.input().isBlank() && test.answer().isEmpty());
    return new CompanionTask(
        json.text("/name"),
        json.text("/url"),
        json.text("/interactive").equals("true"),
        json.number("/timeLimit", MOST_MS).map(Duration::ofMillis),
        json.number("/memoryLimit", MOST_MB),
        NamedFiles.of(json.text("/input/fileName"), json.text("/output/fileName")),
        json.text("/customCheckerPath").strip(),
        List.copyOf(tests),
        json.number("/batch/size", MOST_IN_A_BATCH).orElse(1));
  }

  /** Returns the one in a folder. A file of that name may be another tool's. */
  public static Optional<CompanionTask> in(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    return Files.isRegularFile(file) && Content.of(file).text().contains("\"timeLimit\"")
        ? Optional.of(read(Content.of(file), file.toString()))
        : Optional.empty();
  }

  private static String asFile(String text) {
    return text.replace('\u00A0', ' ').lines().map(line -> line + "\n").collect(joining());
  }
}
