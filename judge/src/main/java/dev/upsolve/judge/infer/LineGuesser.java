package dev.upsolve.judge.infer;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds the shapes that all of some lines have. */
final class LineGuesser {
  private static final int MOST_SINGLES = 10;
  private static final int MOST_BEFORE_A_TAIL = 3;
  private static final int MOST_KEYWORDS = 10;

  private static final double LINE = 0.2;
  private static final double ARRAY = 1.2;
  static final double FIXED_ARRAY = 4.1;
  private static final double TEXT = 1.9;
  private static final double TEXT_OF_NUMBERS = 9;
  private static final double CHOICE = 2.2;
  private static final double NAMED_CHOICE = 0.8;
  private static final double NUMBERED_CHOICE = 1.3;

  // A count that is never above 1 explains nothing.
  private static final double UNPROVEN = 2;

  private LineGuesser() {}

  /** A way to count, and how unusual it is. */
  record Counting(Shape.Count count, double cost) {}

  /** Returns the ways to count by these slots. An earlier slot wins a tie. */
  static List<Counting> countings(List<Shape.Slot> slots) {
    List<Counting> ways = new ArrayList<>();
    for (int i = 0; i < slots.size(); i++) {
      Optional<Shape.Slot> slot = Optional.of(slots.get(i));
      ways.add(new Counting(new Shape.Count(slot, 1, 0), 0.001 * i));
      ways.add(new Counting(new Shape.Count(slot, 1, -1), 0.9));
      ways.add(new Counting(new Shape.Count(slot, 1, 1), 1.6));
      ways.add(new Counting(new Shape.Count(slot, 2, 0), 1.6));
    }
    return ways;
  }

  static double unproven(Shape.Count count, List<Cursor> places) {
    return places.stream().allMatch(at -> count.in(at.counts) <= 1) ? UNPROVEN : 0;
  }

  /** Returns the shapes of the lines at these places, which may be counted by {@code known}. */
  static List<Guess> at(List<Cursor> places, List<Shape.Slot> known) {
    return at(places, known, Optional.empty());
  }

  private static List<Guess> at(
      List<Cursor> places, List<Shape.Slot> known, Optional<String> keyword) {
    List<Guess> guesses = new ArrayList<>();
    int skipped = keyword.isPresent() ? 1 : 0;
    int width = places.get(0).width() - skipped;
    if (width <= MOST_SINGLES) {
      guesses.add(Guess.of(new Shape.Line(keyword, slots(width), Optional.empty()), LINE + width));
    }
    if (width > 3) {
      guesses.add(tailed(keyword, List.of(), Optional.of(Shape.Count.fixed(width)), FIXED_ARRAY));
    }
    IntSummaryStatistics widths = places.stream().mapToInt(Cursor::width).summaryStatistics();
    boolean alike = widths.getMin() == widths.getMax();
    List<String> tokens = places.get(0).tokens(skipped + MOST_BEFORE_A_TAIL);
    for (int before = 0; before <= Math.min(MOST_BEFORE_A_TAIL, width); before++) {
      List<Shape.Slot> singles = slots(before);
      Map<Shape.Slot, Long> counts = before == 0 ? places.get(0).counts : new HashMap<>();
      for (int i = 0; i < before; i++) {
        counts.put(singles.get(i), Rows.countOf(tokens.get(skipped + i)));
      }
      double doubt = doubtOfArray(widths.getMax() - skipped - before, alike, before > 0);
      for (Counting way : countings(before == 0 ? known : singles)) {
        if (way.count().in(counts) == width - before) {
          guesses.add(
              tailed(keyword, singles, Optional.of(way.count()), ARRAY + way.cost() + doubt));
        }
      }
    }

    if (widths.getMax() - skipped > 1) {
      boolean even = alike && width <= MOST_BEFORE_A_TAIL;
      guesses.add(tailed(keyword, List.of(), Optional.empty(), costAsText(places, skipped, even)));
    }
    guesses.removeIf(guess -> !fitsAll(guess, places));
    return guesses;
  }

  private static boolean fitsAll(Guess guess, List<Cursor> places) {
    for (Cursor at : places) {
      if (!at.copy().reads(guess.shapes())) {
        return false;
      }
    }
    return true;
  }

  /** With one width to go by, "3 5 2 8" is more often four values than three and their count. */
  private static double doubtOfArray(int longest, boolean alike, boolean countedInLine) {
    double byChance =
        longest <= (alike ? 2 : 1) ? UNPROVEN : alike && longest == 3 ? UNPROVEN / 2 : 0;
    return byChance + (countedInLine && alike ? 1.5 : 0);
  }

  private static double costAsText(List<Cursor> places, int skipped, boolean even) {
    if (places.stream().allMatch(at -> at.rows.isNumeric(at.row))) {
      return TEXT_OF_NUMBERS;
    }
    boolean words =
        places.stream()
            .allMatch(
                at -> at.tokens(MOST_SINGLES).stream().skip(skipped).noneMatch(Rows::isNumber));
    // Lines such as "P x" and "L" are commands rather than prose.
    boolean terse =
        places.stream().allMatch(at -> at.width() > 0 && at.tokens(1).get(0).length() == 1);
    return TEXT + (even ? 1.5 : 0) + (words && !terse ? 0 : 3);
  }

  /** Returns the lines as alternatives, if their first words tell their lengths. */
  static Optional<Guess> choice(List<Cursor> places, List<Shape.Slot> known) {
    if (places.stream().anyMatch(at -> at.width() == 0)) {
      return Optional.empty();
    }
    Map<String, List<Cursor>> kinds =
        places.stream()
            .collect(groupingBy(at -> at.tokens(1).get(0), TreeMap::new, Collectors.toList()));
    // Named commands may have as many values and yet mean other things by them.

    boolean named =
        places.size() >= 2 * kinds.size()
            && places.get(0).width() > 2
            && kinds.keySet().stream().allMatch(word -> word.matches("\\p{L}+"));
    boolean differ = places.stream().map(Cursor::width).distinct().count() > 1;
    boolean numbered =
        places.size() > kinds.size()
            && places.get(0).width() > 1
            && String.join("", kinds.keySet()).matches("01|12|123|1234");
    if (!(differ || named || numbered) || !areKeywords(kinds.keySet(), places.size())) {
      return Optional.empty();
    }
    List<Shape.Line> lines = new ArrayList<>();
    double dearest = 0;
    for (Map.Entry<String, List<Cursor>> kind : kinds.entrySet()) {
      Optional<Guess> best =
          at(kind.getValue(), known, Optional.of(kind.getKey())).stream().findFirst();
      if (best.isEmpty()) {
        return Optional.empty();
      }
      lines.add((Shape.Line) best.get().shapes().get(0));
      dearest = Math.max(dearest, best.get().cost());
    }
    return Optional.of(
        Guess.of(
            new Shape.Choice(lines),
            (named ? NAMED_CHOICE : numbered ? NUMBERED_CHOICE : CHOICE) + dearest));
  }

  private static boolean areKeywords(Set<String> words, int lines) {
    // Numbered commands start at 0 or 1, though a short sample may skip one.
    long highest = Math.max(words.size(), Math.min(words.size(), MOST_BEFORE_A_TAIL) + 1);
    boolean areAlike =
        words.stream().noneMatch(Rows::isNumber)
            || words.stream()
                .mapToLong(Rows::countOf)
                .allMatch(number -> number >= 0 && number <= highest);
    return words.size() >= 2
        && words.size() <= MOST_KEYWORDS
        && areAlike
        && (words.size() < lines || lines <= MOST_BEFORE_A_TAIL);
  }

  private static Guess tailed(
      Optional<String> keyword,
      List<Shape.Slot> singles,
      Optional<Shape.Count> count,
      double cost) {
    return Guess.of(
        new Shape.Line(keyword, singles, Optional.of(new Shape.Tail(new Shape.Slot(), count))),
        LINE + singles.size() + cost);
  }

  private static List<Shape.Slot> slots(int count) {
    Shape.Slot[] slots = new Shape.Slot[count];
    Arrays.setAll(slots, unused -> new Shape.Slot());
    return List.of(slots);
  }
}
