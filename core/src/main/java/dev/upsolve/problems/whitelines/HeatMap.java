package dev.upsolve.problems.whitelines;

import static java.util.Objects.requireNonNull;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Figure;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** Collects the lines freed from each corner, or from evenly spaced corners when there are many. */
final class HeatMap {
  private static final int SAMPLES = 12;

  private final int corners;
  private final int[] sampled;
  private final Map<Integer, long[]> rows = new HashMap<>();

  HeatMap(int corners) {
    this.corners = corners;
    sampled =
        corners <= GridPictures.LARGEST_SIDE
            ? GridPictures.upTo(corners)
            : IntStream.range(0, SAMPLES).map(i -> i * (corners - 1) / (SAMPLES - 1)).toArray();
  }

  /** Takes one row of corners. */
  void record(int top, IntToLongFunction freedAt) {
    if (Arrays.binarySearch(sampled, top) >= 0) {
      rows.put(top, Arrays.stream(sampled).mapToLong(freedAt).toArray());
    }
  }

  List<Block> blocks(Placement best, int mostFreed) {
    Figure figure =
        GridPictures.square(
            sampled,
            (top, left) -> {
              long freed = requireNonNull(rows.get(top))[Arrays.binarySearch(sampled, left)];
              boolean chosen = top + 1 == best.row() && left + 1 == best.column();
              return new Figure.Cell(
                  Long.toString(freed), Figure.Tone.heat(freed, mostFreed), chosen);
            },
            top -> "");
    String caption = "The lines freed with the square's top-left cell at each place.";
    if (sampled.length == corners) {
      return List.of(new Block.Picture(caption + " The first best is marked.", figure));
    }
    return List.of(
        new Block.Picture(caption, figure),
        new Block.LeftOut(
            "all but %d × %d evenly spaced corners, of %d × %d. The best may lie between them."
                .formatted(SAMPLES, SAMPLES, corners, corners)));
  }
}
