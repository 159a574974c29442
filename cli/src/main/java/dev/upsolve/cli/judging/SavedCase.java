package dev.upsolve.cli.judging;

import dev.upsolve.Catalog;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps a failing test as NAME-N.in and NAME-N.ans. */
final class SavedCase {
  /** The NAME of a case that is not of a built-in problem. */
  static final String USUAL_NAME = "case";

  private static final Pattern NAMED = Pattern.compile("(.+)-[1-9]\\d*\\.in");

  private SavedCase() {}

  /** Whether a file is named as the input of a saved case is. */
  static boolean isOne(Path file) {
    Matcher name = NAMED.matcher(String.valueOf(file.getFileName()));
    return name.matches()
        && (name.group(1).equals(USUAL_NAME)
            || name.group(1).endsWith("." + USUAL_NAME)
            || Catalog.problems().stream()
                .anyMatch(problem -> problem.name().equals(name.group(1))));
  }

  /**
   * Returns a NAME for each of some solutions: its file's stem, or as much more as tells them
   * apart.
   */
  static List<String> namesAfter(List<String> solutions) {
    List<Function<Path, String>> spellings =
        List.of(
            Folders::stemOf,
            path -> String.valueOf(path.getFileName()),
            path ->
                Path.of("")
                    .toAbsolutePath()
                    .relativize(path)
                    .toString()
                    .replace("../", "")
                    .replace('/', '-'));
    List<String> names = List.of();
    for (int i = 0; i < spellings.size() && Set.copyOf(names).size() < solutions.size(); i++) {
      names =
          solutions.stream()
              .map(solution -> Path.of(solution).toAbsolutePath().normalize())
              .map(spellings.get(i))
              .toList();
    }
    return names.stream().map(name -> name + "." + USUAL_NAME).toList();
  }

  /** Returns the input's path: one that holds this very case, or else the first that is free. */
  static Path save(TestCase test, Path folder, String name) throws IOException {
    for (Path other : Folders.list(folder)) {
      if (String.valueOf(other.getFileName()).matches(Pattern.quote(name) + "-\\d+\\.in")
          && holds(other, Optional.of(test.input()))
          && holds(answerOf(other), test.answer())) {
        return other;
      }
    }
    for (int number = 1; ; number++) {
      Path input = folder.resolve(name + "-" + number + ".in");
      if (holds(input, Optional.empty()) && holds(answerOf(input), Optional.empty())) {
        test.input().saveAs(input);
        if (test.answer().isPresent()) {
          test.answer().get().saveAs(answerOf(input));
        }
        return input;
      }
    }
  }

  private static Path answerOf(Path input) {
    return Path.of(input.toString().replaceFirst("in$", "ans"));
  }

  private static boolean holds(Path file, Optional<Content> content) throws IOException {
    return content.isEmpty()
        ? !Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        : Files.isRegularFile(file) && Content.of(file).isSameAs(content.get());
  }
}
