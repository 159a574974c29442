package dev.upsolve.judge.files;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Walks, copies and deletes folders, never entering one by a symbolic link. */
public final class Folders {
  private Folders() {}

  /** Returns the jar, or the folder, from which a class was loaded. */
  public static Path holding(Class<?> type) {
    return Path.of(URI.create(type.getProtectionDomain().getCodeSource().getLocation().toString()));
  }

  /**
   * Returns the folder that an XDG variable names, or else its usual place below the user's home.
   */
  public static Path ofUser(String variable, String usual) {
    Map<String, String> variables = System.getenv();
    String chosen = variables.getOrDefault(variable, "");
    String home = variables.getOrDefault("HOME", System.getProperty("user.home"));
    return chosen.isEmpty() ? Path.of(home, usual) : Path.of(chosen);
  }

  /** Returns a folder's entries, in order. */
  public static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.sorted().toList();
    }
  }

  /** Returns everything below a folder that is not a folder, in order. */
  public static List<Path> files(Path folder) throws IOException {
    try (Stream<Path> entries = Files.walk(folder)) {
      return entries
          .filter(path -> !Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
          .sorted()
          .toList();
    }
  }

  /** Copies the ordinary files below a folder into another, over any of the same name. */
  public static void copy(Path from, Path into) throws IOException {
    Path real = from.toRealPath();
    for (Path file : files(real)) {
      if (Files.isRegularFile(file)) {
        copyFile(file, into.resolve(real.relativize(file)));
      }
    }
  }

  /** Makes a copy that can be written to, and can be run if the original can. */
  public static void copyFile(Path file, Path copy) throws IOException {
    Files.createDirectories(requireNonNull(copy.getParent()));
    Files.deleteIfExists(copy);
    Content.of(file).saveAs(copy).toFile().setExecutable(Files.isExecutable(file));
  }

  /** Deletes a file, or a folder with all that is in it, if it exists. */
  public static void delete(Path path) throws IOException {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
      for (Path entry : list(path)) {
        delete(entry);
      }
    }
    Files.deleteIfExists(path);
  }

  /** Returns a file's name without its suffix. */
  public static String stemOf(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }
}
