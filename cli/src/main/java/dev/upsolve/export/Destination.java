package dev.upsolve.export;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.files.Cleanup;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.files.ScratchFolder;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A file or folder to be written whole or not at all. It is prepared beside its place, and moved
 * there when it is complete.
 */
public final class Destination {
  /** Writes a file, or fills a folder, where there is nothing yet. */
  public interface Content {
    /** Writes it at this path. */
    void writeTo(Path path) throws IOException;
  }

  private static final String STAGING = ".upsolve-";

  private final Path target;
  private final boolean force;

  private Destination(Path target, boolean force) throws IOException {
    this.target = Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
    this.force = force;
  }

  /** Claims a file, and refuses at once if it is one of the inputs, or may not be replaced. */
  public static Destination file(Path target, boolean force, List<Path> inputs) throws IOException {
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new IOException(target + " is not an ordinary file");
    }
    for (Path input : inputs) {
      if (Files.exists(target) && Files.exists(input) && Files.isSameFile(input, target)) {
        throw new IOException(target + " is the input; name another file to write");
      }
    }
    return claim(target, force, Files.exists(target, LinkOption.NOFOLLOW_LINKS));
  }

  /** Claims a folder, and refuses at once if it has files that may not be replaced. */
  public static Destination folder(Path target, boolean force) throws IOException {
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(target)) {
      throw new IOException(target + " is not a folder");
    }
    return claim(target, force, hasFiles(target));
  }

  /** Whether it is a folder with something in it, other than what a killed export left. */
  public static boolean hasFiles(Path folder) throws IOException {
    return Files.isDirectory(folder)
        && Folders.list(folder).stream()
            .anyMatch(entry -> !String.valueOf(entry.getFileName()).startsWith(STAGING));
  }

  private static Destination claim(Path target, boolean force, boolean taken) throws IOException {
    if (taken && !force) {
      throw new IOException(target + " already exists; --force overwrites it");
    }
    return new Destination(target, force);
  }

  /** Writes it. In a folder that exists, files of other names are left as they are. */
  @SuppressWarnings("try") // The cleanup acts only by being closed.
  public void write(Content content) throws IOException {
    boolean merges = Files.isDirectory(target);
    Path holder = Files.createDirectories(merges ? target : requireNonNull(target.getParent()));
    if (!Files.isWritable(holder)) {
      throw new AccessDeniedException(holder.toString());
    }
    ScratchFolder staging = new ScratchFolder(holder, STAGING);
    try (Cleanup onSignalToo = new Cleanup(staging)) {
      Path staged = staging.newPath("new");
      content.writeTo(staged);
      if (merges) {
        merge(staged);
      } else {
        move(staged, target);
      }
    }
  }

  private void merge(Path staged) throws IOException {
    Map<Path, Path> moves = new LinkedHashMap<>();
    // The topmost file says whose the folder is, even if the rest never arrive.
    for (Path file :
        Folders.files(staged).stream()
            .sorted(Comparator.comparingInt(Path::getNameCount))
            .toList()) {
      Path place = target.resolve(staged.relativize(file));
      // Every obstacle is looked for before the first file moves.
      if (Files.isDirectory(place)) {
        throw new IOException(place + " is a folder, where a file belongs");
      }
      Path parent = requireNonNull(place.getParent());
      while (!Files.exists(parent, LinkOption.NOFOLLOW_LINKS)) {
        parent = requireNonNull(parent.getParent());
      }
      if (!Files.isDirectory(parent)
          || !Files.isWritable(parent)
          || !parent.toRealPath().startsWith(target)) {
        throw new IOException(parent + " is not a folder of " + target + " that can be written to");
      }
      moves.put(file, place);
    }
    for (Map.Entry<Path, Path> entry : moves.entrySet()) {
      Files.createDirectories(requireNonNull(entry.getValue().getParent()));
      move(entry.getKey(), entry.getValue());
    }
  }

  private void move(Path from, Path to) throws IOException {
    if (force && Files.isRegularFile(to)) {
      Files.setPosixFilePermissions(from, Files.getPosixFilePermissions(to));
    }
    if (force) {
      Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    } else {
      Files.move(from, to);
    }
  }
}
