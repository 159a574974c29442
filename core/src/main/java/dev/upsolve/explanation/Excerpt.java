package dev.upsolve.explanation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Keeps a long list readable by showing its two ends. */
public final class Excerpt {
  private Excerpt() {}

  /** Returns at most {@code most} of the indices below {@code count}: the first and the last. */
  public static int[] indices(int count, int most) {
    int head = (most + 1) / 2;
    return IntStream.range(0, Math.min(count, most))
        .map(i -> count <= most || i < head ? i : count - most + i)
        .toArray();
  }

  /** Returns a table of at most {@code most} of the rows, and a note if any are left out. */
  public static List<Block> table(
      List<String> header, int count, int most, String noun, IntFunction<List<String>> row) {
    List<List<String>> rows =
        new ArrayList<>(Arrays.stream(indices(count, most)).mapToObj(row).toList());
    if (count > most) {
      rows.add((most + 1) / 2, Collections.nCopies(header.size(), "…"));
    }
    return noted(new Block.Table(header, rows), count - most, noun);
  }

  /** Returns a sequence of at most {@code most} of the frames, and a note if any are left out. */
  public static List<Block> sequence(
      int count, int most, String noun, IntFunction<Block.Picture> frame) {
    List<Block.Picture> frames = Arrays.stream(indices(count, most)).mapToObj(frame).toList();
    return noted(new Block.Sequence(frames), count - most, noun);
  }

  /** Returns a block, and a note if a positive number of things are missing from its middle. */
  public static List<Block> noted(Block block, int missing, String noun) {
    return missing <= 0
        ? List.of(block)
        : List.of(block, new Block.LeftOut(Phrases.count(missing, noun) + " in the middle."));
  }
}
