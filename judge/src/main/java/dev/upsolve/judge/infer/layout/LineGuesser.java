package dev.upsolve.judge.infer.layout;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the sketches that all of some lines fit. */
final class LineGuesser {
  private static final int MOST_SINGLES = 10;
  private static final int MOST_BEFORE_A_TAIL = 3;
  private static final int MOST_KEYWORDS = 10;

  private LineGuesser() {}

  /** Returns the sketches of the lines at these places, which may be counted in the known ways. */
  static List<Guess> at(List<Cursor> places, List<Counting> known) {
    return at(places, known, List.of());
  }

  private static List<Guess> at(List<Cursor> places, List<Counting> known, List<Node> keyword) {
    List<Guess> guesses = new ArrayList<>();
    int width = places.get(0).width() - keyword.size();
    IntSummaryStatistics widths =
        places.stream().mapToInt(at -> at.width() - keyword.size()).summaryStatistics();
    boolean alike = widths.getMin() == widths.getMax();
    if (alike && width <= MOST_SINGLES) {
      guesses.add(line(keyword, Sketch.values(width), Weight.NAME.cost * width));
    }
    if (alike && width > MOST_BEFORE_A_TAIL) {
      guesses.add(line(keyword, List.of(Sketch.array(Expr.of(width))), Weight.FIXED_ARRAY.cost));
    }
    for (int before = 0; before <= Math.min(MOST_BEFORE_A_TAIL, width); before++) {
      addArrays(
          places.get(0),
          known,
          keyword,
          before,
          doubtOfArray(widths.getMax() - before, alike, before > 0),
          guesses);
    }
    if (widths.getMax() > MOST_BEFORE_A_TAIL) {
      addOpenArrays(places, keyword, guesses);
    }
    if (widths.getMax() > 1) {
      guesses.add(
          line(
              keyword,
              List.of(Sketch.text()),
              costAsText(places, keyword.size(), alike && width <= MOST_BEFORE_A_TAIL)));
    }
    guesses.removeIf(guess -> !fitsAll(guess, places));
    return guesses;
  }

  private static void addArrays(
      Cursor first,
      List<Counting> known,
      List<Node> keyword,
      int before,
      double doubt,
      List<Guess> guesses) {
    List<Node> singles = Sketch.values(before);
    List<String> tokens = first.tokens(keyword.size() + before);
    Counts counts = first.counts;
    List<Counting> ways = new ArrayList<>(before < 2 ? known : List.of());
    for (int i = 0; i < before; i++) {
      Name name = ((Node.Field) singles.get(i)).name();
      counts = counts.with(name, Rows.countOf(tokens.get(keyword.size() + i)));
      ways.addAll(Counting.by(List.of(name), Hints.NONE));
    }
    for (Counting way : ways) {
      if ((before == 0 || way.cost() < Weight.RARE_COUNT.cost)
          && Counting.valueOf(way.count(), counts) == first.width() - tokens.size()) {
        List<Node> items =
            Stream.concat(singles.stream(), Stream.of(Sketch.array(way.count()))).toList();
        guesses.add(
            line(
                keyword,
                items,
                Weight.NAME.cost * before + Weight.ARRAY.cost + way.cost() + doubt));
      }
    }
  }

  private static void addOpenArrays(List<Cursor> places, List<Node> keyword, List<Guess> guesses) {
    if (places.stream().allMatch(at -> at.rows.isNumeric(at.row))) {
      guesses.add(
          line(
              keyword,
              List.of(Sketch.array(Block.Form.TO_END, Expr.ONE)),
              Weight.ARRAY_TO_END.cost));
    }
    String last = places.get(0).rows.lastToken(places.get(0).row);
    for (int before = 0; before < MOST_BEFORE_A_TAIL && last.matches("0|-1"); before++) {
      Block array = Sketch.array(Block.Form.UNTIL, Expr.ONE);
      array.terminator = last;
      guesses.add(
          line(
              keyword,
              Stream.concat(Sketch.values(before).stream(), Stream.of(array)).toList(),
              Weight.NAME.cost * before + Weight.ARRAY_UNTIL.cost));
    }
  }

  private static Guess line(List<Node> keyword, List<Node> items, double cost) {
    return Guess.of(
        Sketch.line(Stream.concat(keyword.stream(), items.stream()).toList()),
        Weight.LINE.cost + cost);
  }

  private static boolean fitsAll(Guess guess, List<Cursor> places) {
    for (Cursor at : places) {
      if (!at.copy().reads(guess.nodes())) {
        return false;
      }
    }
    return true;
  }

  /** With one width to go by, "3 5 2 8" is more often four values than three and their count. */
  private static double doubtOfArray(int longest, boolean alike, boolean followsValues) {
    return Weight.UNPROVEN_COUNT.when(longest <= (alike ? 2 : 1))
        + Weight.UNPROVEN_COUNT.when(alike && longest == 3) / 2
        + Weight.COUNT_ON_ITS_LINE.when(followsValues && alike);
  }

  private static double costAsText(List<Cursor> places, int skipped, boolean even) {
    long numeric = places.stream().filter(at -> at.rows.isNumeric(at.row)).count();
    if (numeric == places.size()) {
      return Weight.TEXT_OF_NUMBERS.cost;
    }
    boolean words =
        places.stream()
            .allMatch(
                at -> at.tokens(MOST_SINGLES).stream().skip(skipped).noneMatch(Rows::isNumber));
    // Lines such as "P x" and "L" are commands rather than prose.
    boolean terse =
        places.stream().allMatch(at -> at.width() > 0 && at.tokens(1).get(0).length() == 1);
    return Weight.TEXT.cost
        + Weight.TEXT_OF_ONE_WIDTH.when(even)
        + Weight.TEXT_WITH_NUMBERS.when(!words || terse)
        + Weight.TEXT_WITH_NUMBERS.when(numeric > 0);
  }

  /** Returns rows that grow or shrink by one value each, if the first two do. */
  static Optional<Guess> staircase(Cursor first, Expr count) {
    Node.Field counter = Sketch.value();
    Expr row = new Expr.Use(counter.name());
    int step = first.ahead(1).width() - first.width();
    boolean falls = step == -1 && first.width() == first.valueOf(count);
    if (!falls && !(step == 1 && first.width() == 1)) {
      return Optional.empty();
    }
    Node line = Sketch.line(List.of(Sketch.array(falls ? count.plus(Expr.ONE).minus(row) : row)));
    Block rows = Sketch.block(Block.Form.COUNTED, count, List.of(line));
    rows.counter = Optional.of(counter);
    return Optional.of(Guess.of(rows, Weight.STAIRCASE.cost + Weight.ARRAY.cost));
  }

  /** Returns the lines as alternatives, if their first words tell their lengths. */
  static Optional<Guess> choice(List<Cursor> places, List<Counting> known) {
    if (places.stream().anyMatch(at -> at.width() == 0)) {
      return Optional.empty();
    }
    Map<String, List<Cursor>> kinds =
        places.stream().collect(groupingBy(at -> at.tokens(1).get(0), TreeMap::new, toList()));
    Optional<Weight> weight = weightOfChoice(places, kinds.keySet());
    if (weight.isEmpty() || !areKeywords(kinds.keySet(), places.size())) {
      return Optional.empty();
    }
    List<Node> lines = new ArrayList<>();
    double dearest = 0;
    for (Map.Entry<String, List<Cursor>> kind : kinds.entrySet()) {
      List<Guess> fitting = at(kind.getValue(), known, List.of(new Node.Literal(kind.getKey())));
      if (fitting.isEmpty()) {
        return Optional.empty();
      }
      lines.addAll(fitting.get(0).nodes());
      dearest = Math.max(dearest, fitting.get(0).cost());
    }
    return Optional.of(
        Guess.of(Sketch.block(Block.Form.ONE_OF, Expr.ONE, lines), weight.get().cost + dearest));
  }

  /** Named or numbered commands may have as many values, and yet mean other things by them. */
  private static Optional<Weight> weightOfChoice(List<Cursor> places, Set<String> words) {
    int width = places.get(0).width();
    if (places.size() >= 2 * words.size()
        && width > 1
        && words.stream().allMatch(word -> word.matches("\\p{L}+"))) {
      return Optional.of(
          width > 2 || places.stream().anyMatch(at -> at.width() != width)
              ? Weight.NAMED_CHOICE
              : Weight.CHOICE);
    } else if (places.size() > words.size()
        && width > 1
        && String.join("", words).matches("01|12|123|1234")
        && !areRowsOfBits(places)) {
      return Optional.of(Weight.NUMBERED_CHOICE);
    }
    return Optional.of(Weight.CHOICE)
        .filter(unused -> places.stream().anyMatch(at -> at.width() != width));
  }

  private static boolean areRowsOfBits(List<Cursor> places) {
    return places.stream()
        .allMatch(
            at ->
                at.width() == places.get(0).width()
                    && at.tokens(MOST_SINGLES).stream()
                        .allMatch(token -> token.equals("0") || token.equals("1")));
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
}
