package dev.upsolve.judge.infer;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.format.Format;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Gives each variable its kind. */
final class Alphabets {
  private static final int MOST_WORDS = 8;
  private static final int SHORTEST_DIGIT_STRING = 19;

  private Alphabets() {}

  /** Digits are a string if they are as long as a size says, as in a grid of 0 and 1. */
  static void declare(Draft draft) {
    for (Variable variable : draft.layout.variables) {
      Column column = variable.column;
      boolean digits =
          variable.isInteger()
              && !variable.counts
              && variable.width == 0
              && column.hasOnly("0123456789");
      variable.isText |= digits && column.hasOnly("01") && column.longest >= SHORTEST_DIGIT_STRING;
      kind(variable)
          .ifPresent(kind -> draft.kinds.put(variable, new Rule(kind, Rule.Origin.SAMPLES)));
    }
    draft.layout.variables.forEach(variable -> tryAsRow(variable, draft));
  }

  private static void tryAsRow(Variable variable, Draft draft) {
    Column column = variable.column;
    boolean isAlone = !variable.counts && !variable.isArray && variable.line.slots().size() == 1;
    boolean telling = column.longest >= 3 && (column.count > 2 || column.hasOnly("01"));
    if (variable.isInteger()
        && variable.joiner.isEmpty()
        && isAlone
        && telling
        && column.hasOnly("0123456789")) {
      variable.isText = true;
      draft.kinds.put(variable, new Rule(kind(variable).orElseThrow(), Rule.Origin.SAMPLES));
      if (SampleRules.sizesFor(variable, draft)
          .noneMatch(size -> draft.holds(variable.measure() + " = " + size.name))) {
        variable.isText = false;
        draft.kinds.remove(variable);
      }
    }
  }

  private static Optional<String> kind(Variable variable) {
    Column column = variable.column;
    if (!variable.isText) {
      return variable.width > 0
          ? Optional.of("digits(" + variable.name + ", " + variable.width + ")")
          : Optional.of("decimals(" + variable.name + ", " + column.places + ")")
              .filter(unused -> column.places > 0);
    }
    List<String> words = column.kept.stream().distinct().sorted().toList();
    boolean few =
        column.count == column.kept.size()
            && words.size() <= MOST_WORDS
            && 3 * words.size() <= 2 * column.count;
    if (few
        && column.longest > 1
        && variable.line.slots().size() > 1
        && words.stream().allMatch(word -> word.matches("\\p{L}+"))) {
      return Optional.of(
          "words("
              + variable.name
              + ", "
              + words.stream().map(Format::quote).collect(joining(", "))
              + ")");
    }
    return Optional.of(letters(variable, column.letters));
  }

  /** Returns the rule for these letters, with runs as ranges and any hyphen last. */
  static String letters(Variable variable, BitSet letters) {
    StringBuilder ranges = new StringBuilder();
    List<Character> sorted =
        letters.stream()
            .filter(letter -> letter != '-')
            .mapToObj(letter -> (char) letter)
            .sorted(
                Comparator.comparing((Character c) -> !Character.isLowerCase(c))
                    .thenComparing(c -> !Character.isLetterOrDigit(c))
                    .thenComparing(c -> c != '.')
                    .thenComparing(c -> c == ' '))
            .toList();
    int first = 0;
    while (first < sorted.size()) {
      int last = first;
      while (last + 1 < sorted.size()
          && Character.isLetterOrDigit(sorted.get(last))
          && sorted.get(last + 1) == sorted.get(last) + 1
          && Character.isLetterOrDigit(sorted.get(last + 1))) {
        last++;
      }
      last = last - first < 3 ? first : last;
      ranges.append(sorted.get(first)).append(last > first ? "-" + sorted.get(last) : "");
      first = last + 1;
    }
    return "letters("
        + variable.name
        + ", "
        + Format.quote(ranges + (letters.get('-') ? "-" : ""))
        + ")";
  }
}
