package dev.upsolve.judge.problem.load.packages;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.language.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Adds to a solution the files that a Polygon package compiles along with it.
 *
 * @param files each with the languages that it is for, as in cpp.*
 * @param helpers the package's programs that are no solutions
 */
record PolygonGrader(Map<Path, String> files, List<Path> helpers) implements Source.Preparation {
  @Override
  public void prepare(Path copy, Path original) throws IOException {
    if (files.isEmpty() || helpers.contains(original)) {
      return;
    }
    Language language = Source.languageIn(copy).orElse(Language.CPP);
    String tag = language == Language.CPP ? "cpp" : language.id();
    List<Path> own =
        files.keySet().stream()
            .filter(
                file -> files.getOrDefault(file, "").matches("(.*;)?(\\*|" + tag + "(?![a-z])).*"))
            .toList();
    // Only where all files are compiled together is it plain which of them starts the program.
    if (own.isEmpty()
        || !Set.of(Language.C, Language.CPP, Language.JAVA, Language.KOTLIN, Language.GO)
            .contains(language)) {
      throw new RefusalException(
          RefusalException.Reason.UNSUPPORTED,
          "the package builds a solution with a grader, and has none that Upsolve can use for "
              + language.id());
    }
    for (Path file : own) {
      Folders.copyFile(file, copy.resolve(file.getFileName()));
    }
  }
}
