package dev.upsolve.cli;

import dev.upsolve.render.Phrases;
import java.util.List;

/** Tells of files that were given as tests and are none. */
final class LeftOut {
  private static final int MOST_NAMED = 100;

  private LeftOut() {}

  /** Names them on standard error, and returns what the verdict's line must add. */
  static String tell(List<String> files, Console console) {
    files.stream().limit(MOST_NAMED).forEach(file -> console.tell("Left out " + file));
    if (files.size() > MOST_NAMED) {
      console.tell("Left out " + Phrases.count(files.size() - MOST_NAMED, "more file"));
    }
    return files.isEmpty() ? "" : "; " + Phrases.count(files.size(), "file") + " left out";
  }
}
