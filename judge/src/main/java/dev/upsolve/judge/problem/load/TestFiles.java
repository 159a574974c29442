package dev.upsolve.judge.problem.load;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.files.ScratchFolder;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.problem.editor.CompanionTask;
import dev.upsolve.judge.problem.load.files.Listing;
import dev.upsolve.judge.problem.load.files.Pairing;
import dev.upsolve.judge.problem.load.packages.ProblemPackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tests that a user keeps as files.
 *
 * @param leftOut the other files that were found, each with the reason
 */
record TestFiles(List<Pairing.Pair> pairs, List<String> leftOut) {
  static final TestFiles NONE = new TestFiles(List.of(), List.of());

  private static final List<String> USUAL_FOLDERS = List.of("", "test", "tests", "samples");

  private static final Pattern NAMED_AFTER =
      Pattern.compile("(.+)_(?:\\d+\\.(?:in|ans)|(?:in|out)put\\d+\\.txt)");

  /** Finds one input's test, or all below a folder that is no problem package. */
  static TestFiles at(Path path) throws IOException {
    if (!Files.isDirectory(path) && !Files.isRegularFile(path.toRealPath())) {
      throw new RefusalException(
          Reason.BAD_FILE, path + " is neither an ordinary file nor a folder");
    }
    TestFiles found =
        Files.isDirectory(path)
            ? below(path, Integer.MAX_VALUE)
            : new TestFiles(List.of(pairOf(path)), List.of());
    if (found.pairs.isEmpty()) {
      throw new RefusalException(
          Reason.BAD_FILE,
          path
              + " has no tests; name them as in 1.in and 1.out, or input1.txt and output1.txt"
              + found.leftOut.stream().findFirst().map(first -> " (" + first + ")").orElse(""));
    }
    return found;
  }

  /** Finds the tests in a folder and its usual subfolders, among whatever else is there. */
  static TestFiles near(Path folder) throws IOException {
    return new TestFiles(in(folder, USUAL_FOLDERS, 2).pairs, List.of());
  }

  /** Finds those that are named after a source, and those in the folders beside it. */
  static TestFiles keptFor(Path source) throws IOException {
    Path folder = source.resolveSibling("");
    List<Path> own =
        Folders.list(folder).stream()
            .filter(file -> ownerOf(file).equals(Folders.stemOf(source)))
            .toList();
    return new TestFiles(Pairing.of(folder, own), List.of())
        .and(in(folder, List.of("test", "tests"), Integer.MAX_VALUE));
  }

  private static TestFiles in(Path folder, List<String> names, int depth) throws IOException {
    TestFiles found = NONE;
    for (String name : names) {
      if (Files.isDirectory(folder.resolve(name))) {
        found = found.and(below(folder.resolve(name), name.isEmpty() ? 1 : depth));
      }
    }
    return found;
  }

  /** Returns the stem of the source that an editor has named a file after, or nothing. */
  private static String ownerOf(Path file) {
    Matcher name = NAMED_AFTER.matcher(String.valueOf(file.getFileName()));
    return name.matches() ? name.group(1) : "";
  }

  /**
   * Several sources may share a folder. A test is another's if it is named after a source beside
   * this one; or after anything else, where some are named after this one.
   */
  TestFiles of(Path source) throws IOException {
    String own = Folders.stemOf(source);
    Set<String> others = inputs().stream().map(TestFiles::ownerOf).collect(toSet());
    if (!others.remove(own)) {
      Stream<Path> beside = Folders.list(source.resolveSibling("")).stream();
      others.retainAll(
          beside.filter(file -> Language.ofFile(file).isPresent()).map(Folders::stemOf).toList());
    }
    return without(input -> !ownerOf(input).isEmpty() && others.contains(ownerOf(input)));
  }

  boolean areNamedAfterASource() {
    return inputs().stream().anyMatch(input -> !ownerOf(input).isEmpty());
  }

  List<Path> inputs() {
    return pairs.stream().map(Pairing.Pair::input).toList();
  }

  /** Adds those of some others that are not among these. */
  TestFiles and(TestFiles more) {
    Set<Path> known = inputs().stream().map(Path::toAbsolutePath).collect(toSet());
    return new TestFiles(
        Stream.concat(
                pairs.stream(),
                more.without(input -> known.contains(input.toAbsolutePath())).pairs.stream())
            .toList(),
        Stream.concat(leftOut.stream(), more.leftOut.stream()).toList());
  }

  TestFiles without(Predicate<Path> inputs) {
    return new TestFiles(
        pairs.stream().filter(pair -> !inputs.test(pair.input())).toList(), leftOut);
  }

  private static TestFiles below(Path folder, int depth) throws IOException {
    Listing listing =
        Listing.of(
            folder,
            depth,
            inner ->
                ProblemPackage.isRoot(inner)
                    ? Optional.of("a problem package, which has its own rules; give its path")
                    : Optional.empty());
    List<Path> files = new ArrayList<>();
    for (Path file : listing.files()) {
      if (!isCompiled(file)) {
        files.add(file);
      }
    }
    List<Pairing.Pair> pairs = Pairing.of(folder, files);
    Set<Path> used = new HashSet<>();
    for (Pairing.Pair pair : pairs) {
      used.add(pair.input());
      pair.answer().ifPresent(used::add);
    }
    Listing.inNaturalOrder(
            listing.files().stream()
                .filter(file -> !used.contains(file) && !file.endsWith(CompanionTask.FILE)),
            file -> file)
        .forEach(file -> listing.leaveOut(file, "not an input, nor the answer to one"));
    return new TestFiles(pairs, listing.leftOut());
  }

  /** What a compiler leaves is named like the answer to a.in. */
  private static boolean isCompiled(Path file) throws IOException {
    return file.endsWith("a.out")
        && new String(Content.of(file).bytes(0, 64), ISO_8859_1).contains("\0");
  }

  /** A file that is named is an input whatever it is called. Its answer may be in a twin folder. */
  private static Pairing.Pair pairOf(Path input) throws IOException {
    Path file = input.toAbsolutePath().normalize();
    Path folder = requireNonNull(file.getParent());
    boolean hasTwin = String.valueOf(folder.getFileName()).matches("(?i)in(puts?)?");
    Path root = hasTwin ? requireNonNull(folder.getParent()) : folder;
    List<Path> near = Listing.of(root, hasTwin ? 2 : 1, inner -> Optional.empty()).files();
    String stem = file.toString().replaceFirst("\\.[^./]*$", "");
    Optional<Path> answer =
        Pairing.of(root, near).stream()
            .filter(pair -> pair.input().equals(file))
            .flatMap(pair -> pair.answer().stream())
            .findFirst()
            .or(
                () ->
                    Stream.of(".ans", ".out")
                        .map(suffix -> Path.of(stem + suffix))
                        .filter(other -> !other.equals(file) && Files.isRegularFile(other))
                        .findFirst());
    return new Pairing.Pair(
        input, answer.isPresent() && isCompiled(answer.get()) ? Optional.empty() : answer);
  }

  Tests asTests(Setup setup, ScratchFolder scratch) {
    return new Tests(
        pairs.size(),
        i -> pairs.get(i).asTest(pairs.get(i).input().toString(), setup, scratch),
        leftOut);
  }
}
