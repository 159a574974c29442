package dev.upsolve.judge.problem.load.packages;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.problem.load.parts.ProblemFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.Comparator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Unpacks the zip of a Polygon package. */
final class PolygonArchive {
  private static final long MOST_UNPACKED_BYTES = 1L << 32;

  private PolygonArchive() {}

  /** An archive that was made of the package's folder has that folder at its top. */
  static void unpack(Path archive, ProblemFolder into) throws IOException {
    try (ZipFile zip = new ZipFile(archive.toFile(), ISO_8859_1)) {
      String top =
          zip.stream()
              .map(PolygonArchive::nameOf)
              .filter(name -> name.matches("([^/]+/)?problem\\.xml"))
              .min(Comparator.comparingInt(String::length))
              .orElseThrow(
                  () ->
                      new RefusalException(
                          Reason.BAD_FILE,
                          archive
                              + " has no problem.xml, so it is no Polygon package; unpack it, and"
                              + " give the folder"))
              .replace("problem.xml", "");
      if (zip.stream().mapToLong(ZipEntry::getSize).sum() > MOST_UNPACKED_BYTES) {
        throw new RefusalException(
            Reason.BAD_FILE, archive + " holds over 4 GB; unpack it, and give the folder");
      }
      for (ZipEntry entry : Collections.list(zip.entries())) {
        String name = nameOf(entry);
        if (name.startsWith(top) && !name.endsWith("/")) {
          Path file = into.place(name.substring(top.length()));
          Files.createDirectories(requireNonNull(file.getParent()));
          try (InputStream in = zip.getInputStream(entry)) {
            Files.copy(in, file, StandardCopyOption.REPLACE_EXISTING);
          }
        }
      }
    } catch (ZipException damaged) {
      throw new RefusalException(
          Reason.BAD_FILE,
          archive + " is not a sound zip archive: " + damaged.getMessage(),
          damaged);
    }
  }

  /** Some archivers on Windows write its separator. */
  private static String nameOf(ZipEntry entry) {
    return entry.getName().replace('\\', '/');
  }
}
