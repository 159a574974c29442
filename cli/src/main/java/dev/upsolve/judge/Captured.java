package dev.upsolve.judge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads one end of a file that a program wrote, however large it grew. */
final class Captured {
  private Captured() {}

  static String head(File file, long bytes) throws IOException {
    return read(file, 0, bytes);
  }

  static String tail(File file, long bytes) throws IOException {
    return read(file, Math.max(0, file.length() - bytes), bytes);
  }

  private static String read(File file, long from, long bytes) throws IOException {
    try (InputStream in = new FileInputStream(file)) {
      in.skipNBytes(from);
      return new String(in.readNBytes((int) Math.min(bytes, Integer.MAX_VALUE)), UTF_8);
    }
  }
}
