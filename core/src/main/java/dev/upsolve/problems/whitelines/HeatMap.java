package dev.upsolve.problems.whitelines;

import static java.util.Objects.requireNonNull;

import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Steps;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;

/** Collects the lines freed from each corner, or from those at the edges and around the best. */
final class HeatMap {
  private static final int MOST_SHOWN = 9;

  private final Placement best;
  private final int[] tops;
  private final int[] lefts;
  private final Map<List<Integer>, Long> freed = new HashMap<>();
  private final boolean isWhole;

  HeatMap(int corners, Placement best) {
    this.best = best;
    isWhole = corners <= GridPictures.LARGEST_SIDE;
    tops = GridPictures.excerpt(corners, isWhole ? corners : MOST_SHOWN, best.row() - 1);
    lefts = GridPictures.excerpt(corners, isWhole ? corners : MOST_SHOWN, best.column() - 1);
  }

  /** Takes one row of corners. */
  void record(int top, IntToLongFunction freedAt) {
    if (Arrays.stream(tops).anyMatch(shown -> shown == top)) {
      Arrays.stream(lefts)
          .filter(left -> left != GridPictures.GAP)
          .forEach(left -> freed.put(List.of(top, left), freedAt.applyAsLong(left)));
    }
  }

  void addTo(Steps steps, int mostFreed) {
    Figure figure =
        GridPictures.table(
            tops,
            lefts,
            (top, left) -> {
              long count = requireNonNull(freed.get(List.of(top, left)));
              return new Figure.Cell(
                  Long.toString(count),
                  Figure.Tone.heat(count, mostFreed),
                  top + 1 == best.row() && left + 1 == best.column());
            });
    steps.draw(figure, "counts.picture");
    if (!isWhole) {
      steps.leaveOut("counts.left");
    }
  }
}
