package dev.upsolve.judge.infer.layout;

import dev.upsolve.judge.format.tree.Name;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds layouts that fit all the samples, by a beam search that reads them side by side. */
final class LayoutSearch {
  // By the depth of nesting.
  private static final int[] MOST_NODES = {14, 7, 3};
  private static final int[] BEAMS = {20, 10, 4};
  private static final int LINES_A_STEP = 60;
  private static final int MOST_KNOWN = 8;

  final Hints hints;

  private final List<Cursor> starts;
  private Partial furthest;
  private long work;
  private Nesting nesting = Nesting.FLAT;
  private double cheapest = Double.POSITIVE_INFINITY;

  LayoutSearch(List<Rows> samples, Hints hints) {
    this.hints = hints;
    starts = samples.stream().map(rows -> new Cursor(rows, null)).toList();
    furthest = new Partial(new Guess(List.of(), 0), starts);
  }

  /** Returns the layouts that fit, the likeliest first. */
  List<Guess> layouts() {
    List<Guess> complete = new ArrayList<>();
    for (Nesting wanted : Nesting.values()) {
      if (wanted == Nesting.DEEP
          && complete.stream().anyMatch(guess -> Nesting.of(guess.nodes()) == Nesting.COUNTED)) {
        continue;
      }
      nesting = wanted;
      work = 0;
      for (Partial partial : sequences(starts, List.of(), 0)) {
        if (partial.left() > 0) {
          furthest =
              furthest.guess().nodes().isEmpty() || progress(partial) < progress(furthest)
                  ? partial
                  : furthest;
        } else if (Nesting.of(partial.guess().nodes()) == wanted) {
          complete.add(partial.guess());
        }
      }
    }
    complete.sort(Comparator.comparingDouble(Guess::cost));
    return complete;
  }

  private static double progress(Partial partial) {
    return partial.promise() - partial.guess().cost() / 2;
  }

  /** Returns the best start that was found, for when nothing fits. */
  Partial furthest() {
    return furthest;
  }

  /**
   * Returns runs of lines and repeats that fit from some places on, where the outer names are
   * known.
   */
  List<Partial> sequences(List<Cursor> from, List<Name> outer, int depth) {
    List<Partial> all = new ArrayList<>();
    List<Partial> beam = List.of(new Partial(new Guess(List.of(), 0), from));
    for (int length = 0; length < MOST_NODES[depth] && work < nesting.mostWork; length++) {
      List<Partial> next = new ArrayList<>();
      for (Partial partial : beam) {
        if (work >= nesting.mostWork || partial.guess().cost() > cheapest + Weight.MARGIN.cost) {
          continue;
        }
        List<Name> known =
            Stream.concat(outer.stream(), Sketch.singles(partial.guess().nodes()).stream())
                .limit(MOST_KNOWN)
                .toList();
        for (Guess guess : new NextGuesser(this, partial.ends(), known, depth).guesses(nesting)) {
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

  void spend(long steps) {
    work += steps;
  }

  private Optional<List<Cursor>> advance(List<Cursor> from, Guess guess) {
    List<Cursor> ends = new ArrayList<>();
    for (Cursor start : from) {
      Cursor end = start.copy();
      boolean fits = end.reads(guess.nodes());
      spend(1 + (end.row - start.row) / LINES_A_STEP);
      if (!fits) {
        return Optional.empty();
      }
      ends.add(end);
    }
    return Optional.of(ends);
  }
}
