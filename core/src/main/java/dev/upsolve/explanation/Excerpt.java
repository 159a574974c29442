package dev.upsolve.explanation;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;

/** The items of a long list that are shown: its two ends, and those that matter. */
public final class Excerpt {
  /**
   * One item that is shown.
   *
   * @param index its place in the whole list, from 0
   * @param skipped how many items are left out just before it, which is never 1
   */
  public record Item(long index, long skipped) {}

  private Excerpt() {}

  /** Returns about {@code most} of {@code count} items, with each kept one and its neighbours. */
  public static List<Item> of(long count, int most, long... kept) {
    Set<Long> shown = new TreeSet<>();
    long end = count <= most ? count : Math.max(1, (most - 3L * kept.length) / 2);
    LongStream.range(0, end).forEach(i -> shown.addAll(List.of(i, count - 1 - i)));
    for (long index : kept) {
      LongStream.rangeClosed(Math.max(0, index - 1), Math.min(count - 1, index + 1))
          .forEach(shown::add);
    }
    List<Item> items = new ArrayList<>();
    long next = 0;
    for (long index : shown) {
      // A mark for a gap takes as much room as one item.
      if (index - next == 1) {
        items.add(new Item(next++, 0));
      }
      items.add(new Item(index, index - next));
      next = index + 1;
    }
    return items;
  }
}
