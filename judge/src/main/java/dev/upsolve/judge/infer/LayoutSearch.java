package dev.upsolve.judge.infer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds layouts that fit all the samples, by a beam search that reads them side by side. */
final class LayoutSearch {

  private static final int[] MOST_SHAPES = {14, 7, 3};
  private static final int[] BEAMS = {16, 10, 4};
  private static final int MOST_LINES_SEEN = 60;
  private static final int MOST_LINES_TRIED = 12;
  private static final int MOST_KNOWN = 8;
  private static final int MOST_SECOND_ITEMS = 4;
  private static final long MOST_WORK = 20_000;

  // A statement can make up for so much of a layout's cost.
  private static final double MARGIN = 6;

  private static final double REPEAT = 0.8;
  private static final double FIXED_REPEAT = 4.1;
  private static final double UNTIL = 1.2;
  private static final double TO_END = 4.2;
  private static final Pattern LAST_LINE =
      Pattern.compile("(?i)((?:0|-1)(?:\\.0+)?|[#*.$]+|end\\w*|e-n-d|quit|stop|eo[fi])( \\1| 0)*");

  private final List<Cursor> starts;
  private final List<Guess> complete = new ArrayList<>();
  private Partial furthest;
  private long work;
  private Nesting nesting = Nesting.FLAT;
  private double cheapest = Double.POSITIVE_INFINITY;

  LayoutSearch(List<Rows> samples) {
    starts = samples.stream().map(rows -> new Cursor(rows, null)).toList();
    furthest = new Partial(new Guess(List.of(), 0), starts);
  }

  /** Returns the layouts that fit, the likeliest first. */
  List<Guess> layouts() {
    List<Partial> found = new ArrayList<>();
    for (Nesting wanted : Nesting.values()) {
      if (wanted == Nesting.DEEP
          && found.stream()
              .anyMatch(
                  partial ->
                      partial.left() == 0 && Nesting.of(partial.guess()) == Nesting.COUNTED)) {
        continue;
      }
      nesting = wanted;
      work = 0;
      sequences(starts, List.of(), 0).stream()
          .filter(partial -> Nesting.of(partial.guess()) == wanted)
          .forEach(found::add);
    }
    for (Partial partial : found) {
      if (partial.left() == 0) {
        complete.add(partial.guess());
      } else if (partial.promise() - partial.guess().cost() / 2
              < furthest.promise() - furthest.guess().cost() / 2
          || furthest.guess().shapes().isEmpty()) {
        furthest = partial;
      }
    }
    complete.sort(Comparator.comparingDouble(Guess::cost));
    return complete;
  }

  /** Returns the best start that was found, for when nothing fits. */
  Partial furthest() {
    return furthest;
  }

  private List<Partial> sequences(List<Cursor> from, List<Shape.Slot> outer, int depth) {
    List<Partial> all = new ArrayList<>();
    List<Partial> beam = List.of(new Partial(new Guess(List.of(), 0), from));
    for (int length = 0; length < MOST_SHAPES[depth] && work < MOST_WORK; length++) {
      List<Partial> next = new ArrayList<>();
      for (Partial partial : beam) {
        if (work >= MOST_WORK || partial.guess().cost() > cheapest + MARGIN) {
          continue;
        }
        List<Shape.Slot> known =
            Stream.concat(outer.stream(), partial.guess().singles().stream())
                .limit(MOST_KNOWN)
                .toList();
        for (Guess guess : next(partial.ends(), known, depth)) {
          advance(partial.ends(), guess)
              .ifPresent(ends -> next.add(new Partial(partial.guess().then(guess), ends)));
        }
      }
      all.addAll(next);
      for (Partial partial : depth == 0 ? next : List.<Partial>of()) {
        cheapest = partial.left() == 0 ? Math.min(cheapest, partial.guess().cost()) : cheapest;
      }
      beam =
          next.stream()
              .filter(partial -> partial.left() > 0)
              .sorted(Comparator.comparingDouble(Partial::promise))
              .limit(BEAMS[depth])
              .toList();
    }
    return all;
  }

  private Optional<List<Cursor>> advance(List<Cursor> from, Guess guess) {
    List<Cursor> ends = new ArrayList<>();
    for (Cursor start : from) {
      Cursor end = start.copy();
      boolean fits = end.reads(guess.shapes());
      work += 1 + (end.row - start.row) / MOST_LINES_SEEN;
      if (!fits) {
        return Optional.empty();
      }
      ends.add(end);
    }
    return Optional.of(ends);
  }

  private List<Guess> next(List<Cursor> at, List<Shape.Slot> known, int depth) {
    List<Guess> guesses = new ArrayList<>(lines(at, known));
    for (LineGuesser.Counting way : LineGuesser.countings(known)) {
      Shape.Count count = way.count();
      if (at.stream()
          .allMatch(
              place -> count.in(place.counts) >= 0 && count.in(place.counts) <= place.left())) {
        double cost = REPEAT + way.cost() + LineGuesser.unproven(count, at);
        boolean nests =
            count.factor() == 1 && count.offset() == 0 && known.size() <= MOST_KNOWN / 2;
        ToLongFunction<Cursor> items = place -> count.in(place.counts);
        // The number of cases counts nothing inside a case.
        List<Shape.Slot> inner =
            known.stream().filter(slot -> !count.slot().equals(Optional.of(slot))).toList();
        Stream.concat(
                plainBodies(at, items, known).stream(),
                nests ? nestedBodies(at, items, inner, depth + 1).stream() : Stream.empty())
            .forEach(
                body -> guesses.add(body.repeated(Optional.of(count), Optional.empty(), cost)));
      }
    }
    for (int run : fixedCounts(at, depth == 0 && !known.isEmpty())) {
      plainBodies(at, place -> run, known)
          .forEach(
              body ->
                  guesses.add(
                      body.repeated(
                          Optional.of(Shape.Count.fixed(run)), Optional.empty(), FIXED_REPEAT)));
    }
    if (depth == 0 && known.size() <= MOST_KNOWN / 2) {
      openEnded(at, known, guesses);
    }
    return guesses;
  }

  private void openEnded(List<Cursor> at, List<Shape.Slot> known, List<Guess> guesses) {
    List<String> lasts =
        at.stream().map(place -> place.rows.line(place.rows.size() - 1)).distinct().toList();

    if (lasts.size() == 1 && LAST_LINE.matcher(lasts.get(0)).matches()) {
      openBodies(at, place -> place.left() - 1, known)
          .forEach(
              body ->
                  guesses.add(
                      body.repeated(
                          Optional.empty(), Optional.of(lasts.get(0)), UNTIL + known.size())));
    }
    openBodies(at, Cursor::left, known)
        .forEach(
            body ->
                guesses.add(
                    body.repeated(
                        Optional.empty(),
                        Optional.empty(),
                        TO_END + known.size() + once(body, at))));
  }

  /** A body that each sample has only once shows no repeating. */
  private static double once(Guess body, List<Cursor> at) {
    for (Cursor start : at) {
      Cursor end = start.copy();
      if (!end.reads(body.shapes()) || end.left() > 0) {
        return 0;
      }
    }
    return MARGIN;
  }

  private List<Guess> openBodies(
      List<Cursor> at, ToLongFunction<Cursor> items, List<Shape.Slot> known) {
    List<Guess> bodies = new ArrayList<>(plainBodies(at, items, known));
    if (known.isEmpty() && nesting == Nesting.OPEN_ENDED) {
      bodies.addAll(nestedBodies(at, items, known, 1));
    }
    return bodies;
  }

  /** Returns bodies of one line, judged by several items. */
  private List<Guess> plainBodies(
      List<Cursor> at, ToLongFunction<Cursor> items, List<Shape.Slot> known) {
    List<Cursor> seen =
        at.stream()
            .flatMap(
                place ->
                    LongStream.range(0, Math.min(items.applyAsLong(place), MOST_LINES_TRIED))
                        .mapToObj(i -> place.ahead((int) i)))
            .toList();
    if (seen.isEmpty()) {
      return List.of();
    }
    List<Guess> bodies = new ArrayList<>(lines(seen, known));
    LineGuesser.choice(seen, known).ifPresent(bodies::add);
    work += seen.size();
    return bodies;
  }

  /** Returns bodies of more lines, judged by the first item. */
  private List<Guess> nestedBodies(
      List<Cursor> at, ToLongFunction<Cursor> items, List<Shape.Slot> known, int depth) {
    List<Cursor> firsts = at.stream().filter(place -> items.applyAsLong(place) > 0).toList();
    if (depth > nesting.depth || firsts.isEmpty()) {
      return List.of();
    }
    List<Partial> bodies = longSequences(firsts, known, depth);
    if (nesting == Nesting.COUNTED
        && bodies.stream().noneMatch(body -> repeats(body.guess(), firsts, items))) {
      // The first item may have an empty list, or sizes that are all the same. The second seldom
      // does too.
      for (List<Cursor> seconds : likeliestEnds(bodies, firsts, items)) {
        bodies.addAll(
            longSequences(Stream.concat(firsts.stream(), seconds.stream()).toList(), known, depth));
      }
    }
    return bodies.stream().map(Partial::guess).toList();
  }

  private List<Partial> longSequences(List<Cursor> from, List<Shape.Slot> known, int depth) {
    return sequences(from, known, depth).stream()
        .filter(body -> body.guess().shapes().size() > 1)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static boolean repeats(Guess body, List<Cursor> from, ToLongFunction<Cursor> items) {
    return from.stream()
        .allMatch(start -> start.endsAfter(body.shapes(), items.applyAsLong(start)));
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
        .limit(MOST_SECOND_ITEMS)
        .toList();
  }

  private List<Guess> lines(List<Cursor> at, List<Shape.Slot> known) {
    work += at.size() + (long) known.size();
    return LineGuesser.at(at, known);
  }

  /** Returns how many like lines follow, and perhaps how many are left, if all samples agree. */
  private static int[] fixedCounts(List<Cursor> at, boolean mayEnd) {
    int run = at.stream().mapToInt(LayoutSearch::runOfLikeLines).min().orElseThrow();
    int left = at.get(0).left();
    boolean ends =
        mayEnd
            && left <= MOST_LINES_TRIED / 2
            && at.stream().allMatch(place -> place.left() == left);
    return IntStream.of(run, ends ? left : 0).filter(count -> count > 2).distinct().toArray();
  }

  private static int runOfLikeLines(Cursor place) {
    int run = 0;
    while (run < Math.min(place.left(), MOST_LINES_SEEN)
        && place.ahead(run).width() == place.width()) {
      run++;
    }
    return run;
  }
}
