package dev.upsolve.judge.problem.load.files;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.ScratchFolder;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Pairs inputs with answers by one rule: the two paths are the same but for words such as "in" and
 * "out". Polygon marks only the answer, with ".a".
 */
public final class Pairing {
  /** An input and its answer. */
  public record Pair(Path input, Optional<Path> answer) {
    /** Reads them as a judge would have them. */
    public TestCase asTest(String origin, Setup setup, ScratchFolder scratch) throws IOException {
      Optional<Content> expected =
          answer.isEmpty() ? Optional.empty() : Optional.of(PlainText.of(answer.get(), scratch));
      return new TestCase(origin, Trust.GIVEN, PlainText.of(input, scratch), expected, setup);
    }
  }

  private static final Pattern ROLE =
      Pattern.compile("[._-]?(inputs?|in|outputs?|out|answers?|ans|expected)(?![a-z])|\\.(a)$");
  private static final Pattern WHOLE_INPUT_WORD = Pattern.compile("(?<![a-z])in(puts?)?(?![a-z])");
  private static final Pattern LETTER_SUFFIX = Pattern.compile("\\.(?!txt$|in$|input$)[a-z+]+$");

  /** A file, with the role words of its path. */
  private record Named(Path file, String path, List<String> words) {
    String role() {
      return words.isEmpty() ? "" : words.get(words.size() - 1);
    }

    boolean isAnswer() {
      return !role().isEmpty() && !role().startsWith("in");
    }
  }

  private Pairing() {}

  /** Returns the tests among files below {@code root}, in natural order. */
  public static List<Pair> of(Path root, List<Path> files) {
    Map<String, List<Named>> groups = new HashMap<>();
    for (Path file : files) {
      String path = root.relativize(file).toString().toLowerCase(Locale.ROOT);
      List<String> words =
          ROLE.matcher(path)
              .results()
              .map(word -> word.group(word.group(1) == null ? 2 : 1))
              .toList();
      String key = ROLE.matcher(path).replaceAll("").replaceFirst("\\.txt$", "");
      groups
          .computeIfAbsent(key, unused -> new ArrayList<>())
          .add(new Named(file, path, new ArrayList<>(words)));
    }
    return Listing.inNaturalOrder(groups.values().stream().flatMap(Pairing::pairsIn), Pair::input);
  }

  private static Stream<Pair> pairsIn(List<Named> group) {
    // A word that they all end on, as in/about.txt and out/about.txt do, tells no role.
    while (group.size() > 1
        && group.stream()
            .allMatch(n -> n.words().size() > 1 && n.role().equals(group.get(0).role()))) {
      group.forEach(named -> named.words().remove(named.words().size() - 1));
    }
    List<Named> answers = group.stream().filter(Named::isAnswer).toList();
    return group.stream()
        .filter(named -> !named.isAnswer() && isInput(named, answers))
        .map(input -> new Pair(input.file(), answerOf(input, answers)));
  }

  /** Without an answer, main.cpp and in.py must not pass for inputs. */
  private static boolean isInput(Named named, List<Named> answers) {
    if (answers.isEmpty()) {
      return WHOLE_INPUT_WORD.matcher(named.path()).find()
          && !LETTER_SUFFIX.matcher(named.path()).find();
    }
    return !named.role().isEmpty()
        || named.path().endsWith(".txt")
        || answers.stream().anyMatch(answer -> answer.role().equals("a"));
  }

  /** Beside an .ans, an .out is usually what somebody's program printed. */
  private static Optional<Path> answerOf(Named input, List<Named> answers) {
    char[] path = input.file().toString().toCharArray();
    return answers.stream()
        .min(
            Comparator.comparingInt(
                    (Named n) -> -Arrays.mismatch(path, n.file().toString().toCharArray()))
                .thenComparing(Named::role))
        .map(Named::file);
  }
}
