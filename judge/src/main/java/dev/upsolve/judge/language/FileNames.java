package dev.upsolve.judge.language;

import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.upsolve.judge.process.NamedFiles;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the files that a source may use in place of its standard input and output. */
final class FileNames {
  private static final int MOST_STEMS = 24;

  // In "{name}.in" or "%s.in", only the suffix is known.
  private static final Pattern LITERAL =
      Pattern.compile("[\"'`](?:\\./|\\$?\\{\\w*}|\\$\\w+|%s)?([\\w.-]{1,60})(?=[\"'`])");
  private static final Pattern STEM = Pattern.compile("\\w[\\w-]+");
  private static final Pattern INPUT =
      Pattern.compile("(?i).*\\.(inp?|input|dat)|(.*[._-])?(inp?|.*input)\\d*\\.txt");
  private static final Pattern OUTPUT =
      Pattern.compile(
          "(?i).*\\.(out?|output|ans|sol)|(.*[._-])?(out|.*output|ans|answer)\\d*\\.txt");

  private FileNames() {}

  /**
   * A name may be put together from a stem and a suffix, so each stem is taken with each suffix.
   */
  static NamedFiles in(String source) {
    List<String> literals =
        LITERAL.matcher(source).results().map(literal -> literal.group(1)).distinct().toList();
    List<String> stems =
        literals.stream().filter(STEM.asMatchPredicate()).limit(MOST_STEMS).toList();
    List<String> names =
        literals.stream()
            .flatMap(
                name ->
                    name.startsWith(".")
                        ? stems.stream().map(stem -> stem + name)
                        : Stream.of(name))
            .toList();
    return new NamedFiles(matching(INPUT, names), matching(OUTPUT, names), false);
  }

  private static Set<String> matching(Pattern role, List<String> names) {
    return names.stream().filter(role.asMatchPredicate()).collect(toUnmodifiableSet());
  }
}
