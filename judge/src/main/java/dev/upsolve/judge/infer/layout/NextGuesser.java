package dev.upsolve.judge.infer.layout;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Proposes the line or the repeat that comes next at one place of each sample. */
final class NextGuesser {
  private static final int LONGEST_RUN = 60;
  private static final int MOST_LINES_TRIED = 12;
  private static final int MOST_NAMES_BEFORE_CASES = 4;
  private static final int MOST_SECOND_ITEMS = 4;
  private static final Pattern LAST_LINE =
      Pattern.compile("(?i)((?:0|-1)(?:\\.0+)?|[#*.$]+|end\\w*|e-n-d|quit|stop|eo[fi])( \\1| 0)*");

  private final LayoutSearch search;
  private final List<Cursor> at;
  private final List<Name> known;
  private final List<Counting> countings;
  private final int depth;
  private final List<Guess> guesses = new ArrayList<>();

  // Many ways to count come to the same lines.
  private final Map<List<Long>, List<Guess>> plainBodies = new HashMap<>();

  NextGuesser(LayoutSearch search, List<Cursor> at, List<Name> known, int depth) {
    this.search = search;
    this.at = at;
    this.known = known;
    this.depth = depth;
    countings =
        Counting.by(known, search.hints).stream()
            .filter(way -> depth == 0 || way.cost() <= Weight.RARE_COUNT.cost)
            .toList();
  }

  List<Guess> guesses(Nesting nesting) {
    guesses.addAll(lines(at));
    for (Counting way : countings) {
      if (at.stream()
          .allMatch(
              place ->
                  place.valueOf(way.count()) >= 0 && place.valueOf(way.count()) <= place.left())) {
        addCounted(way, nesting);
      }
    }
    for (int count : fixedCounts()) {
      plainBodies(place -> count)
          .forEach(
              body ->
                  guesses.add(
                      body.repeated(Block.Form.COUNTED, Expr.of(count), Weight.FIXED_REPEAT.cost)));
    }
    if (depth == 0 && known.size() <= MOST_NAMES_BEFORE_CASES) {
      addOpenEnded(nesting);
    }
    return guesses;
  }

  private void addCounted(Counting way, Nesting nesting) {
    ToLongFunction<Cursor> items = place -> place.valueOf(way.count());
    Optional<Cursor> telling =
        at.stream().filter(place -> items.applyAsLong(place) > 1).findFirst();
    double cost = Weight.REPEAT.cost + way.cost() + Weight.UNPROVEN_COUNT.when(telling.isEmpty());
    List<Guess> bodies = new ArrayList<>(plainBodies(items));
    // A line that fits anything would make any count fit.
    bodies.removeIf(
        body -> body.cost() > Weight.ARRAY_TO_END.cost && way.cost() > Weight.ONE_FEWER.cost);
    if (way.isPlain() && known.size() <= MOST_NAMES_BEFORE_CASES) {
      // The number of cases counts nothing inside a case.
      bodies.addAll(
          nestedBodies(
              items, known.stream().filter(name -> !way.count().uses(name)).toList(), nesting));
    }
    bodies.forEach(body -> guesses.add(body.repeated(Block.Form.COUNTED, way.count(), cost)));
    telling
        .flatMap(place -> LineGuesser.staircase(place, way.count()))
        .ifPresent(rows -> guesses.add(new Guess(rows.nodes(), rows.cost() + cost)));
  }

  private void addOpenEnded(Nesting nesting) {
    double late = Weight.NAME.cost * known.size();
    List<String> lasts =
        at.stream().map(place -> place.rows.line(place.rows.size() - 1)).distinct().toList();
    if (lasts.size() == 1
        && (search.hints.hasLastLine() || LAST_LINE.matcher(lasts.get(0)).matches())) {
      double odd = Weight.ODD_TERMINATOR.when(!LAST_LINE.matcher(lasts.get(0)).matches()) * 2;
      openBodies(place -> place.left() - 1, nesting)
          .forEach(body -> guesses.add(body.until(lasts.get(0), Weight.UNTIL.cost + late + odd)));
    }
    for (Guess body : openBodies(Cursor::left, nesting)) {
      boolean once = at.stream().allMatch(start -> start.endsAfter(body.nodes(), 1));
      guesses.add(
          body.repeated(
              Block.Form.TO_END,
              Expr.ONE,
              Weight.TO_END.cost
                  + late
                  + Weight.NEVER_REPEATED.when(once && !search.hints.runsToEnd())));
    }
  }

  private List<Guess> openBodies(ToLongFunction<Cursor> items, Nesting nesting) {
    List<Guess> bodies = new ArrayList<>(plainBodies(items));
    if (known.isEmpty() && nesting == Nesting.OPEN_ENDED) {
      bodies.addAll(nestedBodies(items, known, nesting));
    }
    return bodies;
  }

  /** Returns bodies of one line, judged by several items. */
  private List<Guess> plainBodies(ToLongFunction<Cursor> items) {
    return plainBodies.computeIfAbsent(
        at.stream().map(place -> Math.min(items.applyAsLong(place), MOST_LINES_TRIED)).toList(),
        this::fitting);
  }

  private List<Guess> fitting(List<Long> lineCounts) {
    List<Cursor> seen = new ArrayList<>();
    for (int sample = 0; sample < at.size(); sample++) {
      for (int i = 0; i < lineCounts.get(sample); i++) {
        seen.add(at.get(sample).ahead(i));
      }
    }
    if (seen.isEmpty()) {
      return List.of();
    }
    List<Guess> bodies = lines(seen);
    LineGuesser.choice(seen, countings).ifPresent(bodies::add);
    return bodies;
  }

  /** Returns bodies of more lines, judged by the first item. */
  private List<Guess> nestedBodies(
      ToLongFunction<Cursor> items, List<Name> visible, Nesting nesting) {
    List<Cursor> firsts = at.stream().filter(place -> items.applyAsLong(place) > 0).toList();
    if (depth >= nesting.depth || firsts.isEmpty()) {
      return List.of();
    }
    List<Partial> bodies = search.sequences(firsts, visible, depth + 1);
    // The first item may have an empty list, or sizes that are all the same. The second seldom
    // does too.
    boolean mayBeEmpty =
        firsts.stream().allMatch(start -> start.tokens(MOST_NAMES_BEFORE_CASES).contains("0"));
    if (nesting == Nesting.COUNTED && (mayBeEmpty || !anyReadsToTheEnd(bodies, firsts, items))) {
      for (List<Cursor> seconds : likeliestEnds(bodies, firsts, items)) {
        bodies.addAll(
            search.sequences(
                Stream.concat(firsts.stream(), seconds.stream()).toList(), visible, depth + 1));
      }
    }
    return bodies.stream()
        .map(Partial::guess)
        .filter(body -> Nesting.isLong(body.nodes()))
        .toList();
  }

  private static boolean anyReadsToTheEnd(
      List<Partial> bodies, List<Cursor> firsts, ToLongFunction<Cursor> items) {
    return bodies.stream()
        .map(Partial::guess)
        .filter(body -> body.cost() < Weight.TEXT_OF_NUMBERS.cost)
        .anyMatch(
            body ->
                firsts.stream()
                    .allMatch(start -> start.endsAfter(body.nodes(), items.applyAsLong(start))));
  }

  private static List<List<Cursor>> likeliestEnds(
      List<Partial> bodies, List<Cursor> firsts, ToLongFunction<Cursor> items) {
    Map<Integer, List<Cursor>> byPlace = new LinkedHashMap<>();
    for (Partial body : bodies) {
      byPlace.putIfAbsent(
          body.left(),
          IntStream.range(0, firsts.size())
              .filter(i -> items.applyAsLong(firsts.get(i)) > 1)
              .mapToObj(body.ends()::get)
              .filter(end -> end.left() > 0)
              .toList());
    }
    return byPlace.values().stream()
        .filter(ends -> !ends.isEmpty())
        .sorted(Comparator.comparingInt(ends -> -resemblance(ends.get(0), firsts)))
        .limit(MOST_SECOND_ITEMS)
        .toList();
  }

  /** A second item tends to start as the first does, and the first to end as the sample does. */
  private static int resemblance(Cursor second, List<Cursor> firsts) {
    Rows rows = second.rows;
    boolean startsAlike = firsts.stream().anyMatch(first -> first.width() == second.width());
    boolean endsAlike = rows.width(second.row - 1) == rows.width(rows.size() - 1);
    return (startsAlike ? 2 : 0) + (endsAlike ? 1 : 0);
  }

  private List<Guess> lines(List<Cursor> places) {
    search.spend(places.size() + (long) known.size());
    return LineGuesser.at(places, countings);
  }

  /** Returns the stated counts, how many like lines follow, and perhaps how many are left. */
  private int[] fixedCounts() {
    int run = at.stream().mapToInt(NextGuesser::runOfLikeLines).min().orElseThrow();
    int left = at.get(0).left();
    boolean ends =
        depth == 0
            && !known.isEmpty()
            && left <= MOST_LINES_TRIED / 2
            && at.stream().allMatch(place -> place.left() == left);
    return IntStream.concat(
            IntStream.of(run, ends ? left : 0),
            search.hints.lineCounts().stream().mapToInt(Integer::intValue))
        .filter(count -> count > 2 && count <= left)
        .distinct()
        .toArray();
  }

  private static int runOfLikeLines(Cursor place) {
    int run = 0;
    while (run < Math.min(place.left(), LONGEST_RUN) && place.ahead(run).width() == place.width()) {
      run++;
    }
    return run;
  }
}
