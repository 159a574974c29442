package dev.upsolve.export;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.language.Source;
import dev.upsolve.technique.Partitioner;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/** The part of the library that a user's Java solution may import. */
public final class Techniques {
  static final String PACKAGE = Partitioner.class.getPackageName();

  private Techniques() {}

  /** Returns the jar, or the folder, that holds its classes. */
  static Path location() {
    return Folders.holding(Partitioner.class);
  }

  /** Puts its classes beside the copy of a program, if a Java file there names it. */
  public static void supply(Path copy) throws IOException {
    boolean isUsed = false;
    for (Path file : Folders.files(copy)) {
      isUsed =
          isUsed
              || (file.toString().endsWith(".java")
                  && Content.of(file).text().contains(PACKAGE + "."));
    }
    if (isUsed && Files.isDirectory(location())) {
      copyFrom(location(), copy);
    } else if (isUsed) {
      try (FileSystem jar = FileSystems.newFileSystem(location())) {
        copyFrom(jar.getPath("/"), copy);
      }
    }
  }

  private static void copyFrom(Path root, Path copy) throws IOException {
    String folder = PACKAGE.replace('.', '/');
    Path into = Files.createDirectories(copy.resolve(Source.CLASSES).resolve(folder));
    for (Path file : Folders.list(root.resolve(folder))) {
      Files.copy(file, into.resolve(String.valueOf(file.getFileName())));
    }
  }
}
