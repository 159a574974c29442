package dev.upsolve.judge.problem.load.parts;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.language.Dialect;
import dev.upsolve.judge.language.Sanitizing;
import dev.upsolve.judge.problem.CheckerProgram;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Labelled;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.concurrent.Semaphore;

/**
 * The folder of a package, or of a bank's problem. Each of its programs is built once, when it is
 * first needed, and is then credited.
 */
public final class ProblemFolder {
  private static final int MOST_NAMED = 12;

  /** What its reader has found. */
  public final Parts parts = new Parts();

  /** It may be a copy of the one that the user knows. */
  public final Path root;

  public final Workspace workspace;

  /** Who wrote a file, where that is on record. */
  public final Map<Path, String> authors = new HashMap<>();

  /** The tag of a file's language, where one is pinned. */
  public final Map<Path, String> languages = new HashMap<>();

  private final Path known;
  private final Map<Path, Part<Helper>> builds = new ConcurrentHashMap<>();
  private final Map<Path, Part<CheckerProgram>> checkers = new ConcurrentHashMap<>();
  private final Set<String> used = new ConcurrentSkipListSet<>();
  private final Set<String> remarks = new CopyOnWriteArraySet<>();
  // A problem may have dozens of generators, and a compiler takes some hundreds of MB.
  private final Semaphore compilers =
      new Semaphore(Runtime.getRuntime().availableProcessors() + 1, true);

  /** The credit says whose problem it is, to follow "from". */
  public ProblemFolder(Path root, Path known, String credit, Workspace workspace) {
    this.root = root;
    this.known = known;
    this.workspace = workspace;
    parts.notes = () -> notes(credit);
  }

  /** Returns the credit of the package at a path. */
  public static String packageAt(Path path) {
    return "the package " + path.toAbsolutePath().normalize().getFileName();
  }

  /** Returns a file's path within the problem. */
  public String nameOf(Path file) {
    return root.relativize(file).toString();
  }

  /** Returns the path by which the user knows a file. */
  public String pathOf(Path file) {
    return known.resolve(nameOf(file)).toString();
  }

  /** Returns the place of a file that the problem's description names, which must be its own. */
  public Path place(String name) throws RefusalException {
    Path file = root.resolve(name);
    if (!file.toAbsolutePath().normalize().startsWith(root.toAbsolutePath().normalize())) {
      throw new RefusalException(
          Reason.BAD_FILE, known + " names " + name + ", which lies outside it");
    }
    return file;
  }

  public Optional<Path> ifPresent(String name) throws RefusalException {
    return Optional.of(place(name)).filter(Files::isRegularFile);
  }

  /** Adds one of its own solutions. */
  public void label(Path source, String label, List<String> expected, boolean isOfFixedTests) {
    parts.solutions.add(
        new Labelled(
            pathOf(source),
            source,
            languages.getOrDefault(source, ""),
            label,
            expected,
            isOfFixedTests));
  }

  private Part<Helper> required(Path source) {
    return builds.computeIfAbsent(source, path -> Part.whenNeeded(() -> Optional.of(build(path))));
  }

  /** Returns a checker or an interactor, whose build starts once that is asked for. */
  public Part<CheckerProgram> checker(Path source, CheckerProgram.Protocol protocol) {
    return checkers.computeIfAbsent(
        source,
        path ->
            Part.whenNeeded(
                () -> Optional.of(CheckerProgram.of(required(path).start(), protocol, workspace))));
  }

  /** Returns a program that is missing if it cannot be built here. A remark then says why. */
  public Part<Helper> optional(Path source) {
    return Part.whenNeeded(
        () -> {
          try {
            return required(source).get();
          } catch (RefusalException unbuildable) {
            String why =
                String.valueOf(unbuildable.getMessage())
                    .replace(source.toString(), "it")
                    .replace(pathOf(source), "it");
            remark(nameOf(source) + " is not used: " + why + ".");
            return Optional.empty();
          }
        });
  }

  private Helper build(Path source) throws IOException {
    Dialect dialect = Dialect.of(languages.getOrDefault(source, ""), pathOf(source));

    compilers.acquireUninterruptibly();
    try {
      Helper built =
          Helper.build(
              pathOf(source),
              source,
              dialect,
              Sanitizing.WHEN_NEEDED,
              workspace,
              parts.preparation,
              parts.headers);
      used.add(
          nameOf(source)
              + (authors.containsKey(source) ? " (by " + authors.get(source) + ")" : ""));
      return built;
    } finally {
      compilers.release();
    }
  }

  public void remark(String sentence) {
    remarks.add(sentence);
  }

  private List<String> notes(String credit) {
    List<String> notes = new ArrayList<>(remarks);
    if (!used.isEmpty()) {
      notes.add("Ran " + Phrases.list(List.copyOf(used), MOST_NAMED) + ", from " + credit + ".");
    }
    return notes;
  }
}
