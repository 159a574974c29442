package dev.upsolve.judge.problem.editor;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.statement.ProblemPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What an editor, oj, acc or {@code receive} says of a problem.
 *
 * @param source the solution, beside which its tests are kept
 * @param task that of cph, or else of the source's folder
 * @param stored the file of cph, which holds the task's tests
 * @param url the problem's address, or nothing
 */
public record EditorFiles(
    Optional<Path> source, Optional<CompanionTask> task, Optional<Path> stored, String url) {
  /** Nothing is kept. */
  public static final EditorFiles NONE = of(Optional.empty());

  private static EditorFiles of(Optional<CompanionTask> task) {
    return new EditorFiles(
        Optional.empty(), task, Optional.empty(), task.map(CompanionTask::url).orElse(""));
  }

  /** Finds those of a source file, or of a folder that holds a program. */
  public static EditorFiles of(Path source) throws IOException {
    if (!Files.exists(source)) {
      return NONE;
    }
    Optional<Path> stored = storedFor(source, source.resolveSibling(".cph"));
    Optional<CompanionTask> task =
        stored.isPresent()
            ? Optional.of(CompanionTask.read(Content.of(stored.get()), stored.get().toString()))
            : CompanionTask.in(source.resolveSibling(""));
    return new EditorFiles(
        Optional.of(source),
        task,
        stored,
        task.isPresent() ? task.get().url() : contestUrlOf(source));
  }

  /** Finds those of a folder of tests, if it is one that was received or lies in one. */
  public static EditorFiles around(Path tests) throws IOException {
    Optional<CompanionTask> inside = CompanionTask.in(tests);
    return of(
        inside.isPresent() || !tests.endsWith("tests")
            ? inside
            : CompanionTask.in(tests.resolveSibling("")));
  }

  /** Returns the tests that cph holds. Those of a received problem are files. */
  public List<ProblemPage.Sample> storedTests() {
    return stored.isPresent() ? task.orElseThrow().tests() : List.of();
  }

  /** Returns cph's checker. What a browser has sent never names a program to run. */
  public Optional<Path> checker() {
    if (stored.isEmpty() || task.orElseThrow().checker().isEmpty()) {
      return Optional.empty();
    }
    Path named = source.orElseThrow().resolveSibling(task.get().checker());
    // Its folder may have been moved along with the source.
    Path moved = source.get().resolveSibling(task.get().checker().replaceFirst(".*[/\\\\]", ""));
    return Optional.of(Files.exists(named) ? named : moved);
  }

  /** The name ends in a hash of a path that may have changed, so the newest is taken. */
  private static Optional<Path> storedFor(Path source, Path folder) throws IOException {
    String name = Pattern.quote("." + source.getFileName()) + "_\\p{XDigit}{32}\\.prob";
    List<Path> files = Files.isDirectory(folder) ? Folders.list(folder) : List.of();
    return files.stream()
        .filter(file -> String.valueOf(file.getFileName()).matches(name))
        .max(Comparator.comparingLong(file -> file.toFile().lastModified()));
  }

  /** acc describes a contest in the folder above those of its tasks. */
  private static String contestUrlOf(Path source) throws IOException {
    Path file = source.resolveSibling("../contest.acc.json");
    return Files.isRegularFile(file)
        ? JsonValues.read(Content.of(file), file.toString()).text("/contest/url")
        : "";
  }
}
