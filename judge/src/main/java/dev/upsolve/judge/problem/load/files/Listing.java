package dev.upsolve.judge.problem.load.files;

import dev.upsolve.judge.files.Folders;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files below a folder, through symbolic links, without hidden ones.
 *
 * @param leftOut what could not be taken, each with the reason
 */
public record Listing(List<Path> files, List<String> leftOut) {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** Folders for which {@code refusal} gives a reason are not entered. */
  public static Listing of(Path folder, int depth, Function<Path, Optional<String>> refusal)
      throws IOException {
    Listing listing = new Listing(new ArrayList<>(), new ArrayList<>());
    Files.walkFileTree(
        folder,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        depth,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            if (inner.equals(folder)) {
              return FileVisitResult.CONTINUE;
            } else if (isHidden(inner)) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            Optional<String> reason = refusal.apply(inner);
            reason.ifPresent(why -> listing.leaveOut(inner, why));
            return reason.isPresent() ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (isHidden(file) || attributes.isDirectory()) {
              return FileVisitResult.CONTINUE;
            } else if (attributes.isRegularFile()) {
              listing.files.add(file);
            } else {
              listing.leaveOut(
                  file, attributes.isSymbolicLink() ? "a broken link" : "not an ordinary file");
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (!isHidden(file)) {
              boolean loops = failure instanceof FileSystemLoopException;
              listing.leaveOut(
                  file, loops ? "a link to a folder that holds it" : "it cannot be read");
            }
            return FileVisitResult.CONTINUE;
          }
        });
    return listing;
  }

  public static Listing of(Path folder) throws IOException {
    return of(folder, Integer.MAX_VALUE, inner -> Optional.empty());
  }

  /** Sorts by name as people do: 2 before 10. */
  public static <T> List<T> inNaturalOrder(Stream<T> items, Function<T, Path> pathOf) {
    Map<String, T> sorted = new TreeMap<>();
    items.forEach(item -> sorted.put(keyOf(pathOf.apply(item).toString()), item));
    return List.copyOf(sorted.values());
  }

  private static String keyOf(String name) {
    return NUMBER
            .matcher(name)
            .replaceAll(digits -> "0".repeat(Math.max(0, 20 - digits.group().length())) + "$0")
        + '\0'
        + name;
  }

  static boolean isHidden(Path path) {
    String name = String.valueOf(path.getFileName());
    return name.startsWith(".") || name.equals("__MACOSX");
  }

  public void leaveOut(Path path, String reason) {
    leftOut.add(path + ": " + reason);
  }

  /** Returns a folder's own entries that are not hidden, in order; or none if it is no folder. */
  public static List<Path> entriesOf(Path folder) throws IOException {
    return Files.isDirectory(folder)
        ? Folders.list(folder).stream().filter(path -> !isHidden(path)).toList()
        : List.of();
  }
}
