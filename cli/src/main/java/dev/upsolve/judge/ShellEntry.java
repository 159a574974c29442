package dev.upsolve.judge;

import static java.util.Objects.requireNonNull;

import dev.upsolve.system.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A shell command. It runs in a scratch folder of links to the current folder's entries, so that
 * its relative paths work and the files that it creates are cleaned up.
 */
public final class ShellEntry extends Entry implements Program {
  private final String command;

  /** Creates the entry for a command line. */
  public ShellEntry(String command) {
    this.command = command;
  }

  @Override
  Program build(Workspace workspace, Limits limits) {
    return this;
  }

  @Override
  public String script() {
    return command;
  }

  @Override
  public Path moveInto(Path folder) throws IOException {
    Path current = Path.of("").toAbsolutePath();
    // Each ".." may climb a level, so that many levels above are mirrored too.
    long climbs = Pattern.compile("\\.\\.").matcher(command).results().count();
    return mirror(current, climbs, folder);
  }

  private static Path mirror(Path original, long climbs, Path top) throws IOException {
    Path copy = top;
    Path parent = original.getParent();
    if (climbs > 0 && parent != null) {
      copy = mirror(parent, climbs - 1, top).resolve(requireNonNull(original.getFileName()));
      Files.delete(copy);
      Files.createDirectory(copy);
    }
    for (Path entry : Folders.list(original)) {
      Files.createSymbolicLink(copy.resolve(requireNonNull(entry.getFileName())), entry);
    }
    return copy;
  }
}
