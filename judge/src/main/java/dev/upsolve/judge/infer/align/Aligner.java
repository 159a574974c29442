package dev.upsolve.judge.infer.align;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.infer.layout.InputLine;
import dev.upsolve.judge.infer.layout.Layout;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.infer.layout.Weight;
import dev.upsolve.judge.statement.Phrase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds how a statement's segments best fit the lines of a layout, by a beam search. */
record Aligner(Description description, Layout layout) {
  private static final int BEAM = 6;
  private static final int FURTHEST = 3;

  Alignment best() {
    int count = layout.lines.size();
    List<Alignment> beam = List.of(Alignment.NONE);
    for (Segment segment : description.segments) {
      List<Alignment> next = new ArrayList<>();
      // The line that ends the input is none of the layout's.
      if (segment.turn() == Segment.Turn.LAST_LINE
          && Phrase.TERMINATOR.isIn(segment.opening())
          && layout.repeats().stream().anyMatch(Block::isOpenEnded)) {
        beam = beam.stream().map(before -> before.then(List.of())).toList();
        continue;
      }
      for (Alignment before : beam) {
        // A remark before the first line, or about a line that is done, describes no new one.
        next.add(extended(before, segment, before.line(), before.line(), costOfStaying(segment)));
        for (int first = before.line() + 1;
            first < Math.min(count, before.line() + 1 + FURTHEST);
            first++) {
          for (int last = first; last < Math.min(count, first + 1 + FURTHEST); last++) {
            next.add(
                extended(
                    before,
                    segment,
                    first,
                    last,
                    (first - before.line() - 1) * Weight.LINE_SKIPPED.cost));
          }
        }
      }
      beam = likeliest(next);
    }
    Alignment best = Collections.min(beam, Comparator.comparingDouble(this::costInAll));
    Map<Variable, Mention> names = new LinkedHashMap<>(best.names());
    names.putAll(new Commands(description, layout).names(best));
    return new Alignment(
        names,
        best.places(),
        best.line(),
        costInAll(best) + new Outline(description, layout).cost() + ofUnexplainedCounts(best));
  }

  /**
   * A value that is the same in every sample may fit as a count by chance, and a page explains a
   * real one.
   */
  private double ofUnexplainedCounts(Alignment done) {
    return Weight.UNEXPLAINED_COUNT.cost
        * layout.variables.stream()
            .filter(
                size ->
                    size.counts
                        && size.column.kinds().size() == 1
                        && !done.names().containsKey(size))
            .filter(
                size ->
                    IntStream.range(0, done.places().size())
                        .filter(i -> done.places().get(i).contains(size))
                        .mapToObj(i -> description.segments.get(i).opening())
                        .noneMatch(words -> Phrase.COUNT.isIn(words) || Phrase.SIZE.isIn(words)))
            .count();
  }

  /**
   * Running ahead names more values for now, so those that have got as far may not fill the beam.
   */
  private static List<Alignment> likeliest(List<Alignment> all) {
    Map<Integer, Integer> atLine = new HashMap<>();
    List<Alignment> beam = new ArrayList<>();
    for (Alignment next :
        all.stream().sorted(Comparator.comparingDouble(Alignment::cost)).toList()) {
      if (beam.size() < BEAM && atLine.merge(next.line(), 1, Integer::sum) <= BEAM / 2) {
        beam.add(next);
      }
    }
    return beam;
  }

  private double costInAll(Alignment done) {
    return done.cost() + (layout.lines.size() - 1 - done.line()) * Weight.LINE_SKIPPED.cost;
  }

  private static double costOfStaying(Segment segment) {
    return switch (segment.turn()) {
      case NONE -> 0;
      case SOME_LINE -> Weight.SAME_LINE.cost;
      case NEXT_LINE, LAST_LINE -> Weight.NOT_THE_NEXT_LINE.cost;
    };
  }

  private Alignment extended(Alignment before, Segment segment, int first, int last, double toll) {
    List<InputLine> lines = first < 0 ? List.of() : layout.lines.subList(first, last + 1);
    LineFit fit =
        new LineFit(description, layout, segment, lines, new LinkedHashMap<>(before.names()));
    double cost = before.cost() + toll + fit.cost(first > before.line());
    return new Alignment(fit.names(), before.then(fit.variables()).places(), last, cost);
  }
}
