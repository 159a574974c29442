package dev.upsolve.judge.format.value;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A growing list of values, in which a small number takes only a long. */
public final class Column extends AbstractList<Value> implements RandomAccess {
  private long[] small = new long[4];
  private @Nullable Value @Nullable [] others;
  private int size;

  // Rules ask for the last value again and again.
  private @Nullable Value last;

  // The last place of each value among the first so many. Few columns are ever searched.
  private final Map<Value, Integer> places = new HashMap<>();
  private int placed;

  @Override
  public boolean add(Value value) {
    if (size == small.length) {
      small = Arrays.copyOf(small, 2 * size);
      others = others == null ? null : Arrays.copyOf(others, 2 * size);
    }
    if (value instanceof Decimal number && number.isSmall()) {
      small[size] = number.toLong();
    } else {
      others = others == null ? new Value[small.length] : others;
      others[size] = value;
    }
    size++;
    last = value;
    return true;
  }

  @Override
  public Value get(int index) {
    Value other = others == null ? null : others[index];
    return other != null ? other : Decimal.of(small[index]);
  }

  public Value last() {
    return last != null ? last : get(size - 1);
  }

  @Override
  public int size() {
    return size;
  }

  /** Whether it has a value from some place on, in constant time on average. */
  public boolean has(Value value, int from) {
    for (; placed < size; placed++) {
      places.put(get(placed), placed);
    }
    return places.getOrDefault(value, -1) >= from;
  }

  /** Keeps only the first so many. */
  public void truncate(int kept) {
    if (kept < placed) {
      places.clear();
      placed = 0;
    }
    if (others != null) {
      Arrays.fill(others, kept, size, null);
    }
    size = kept;
    last = null;
  }

  /** Returns the least and the greatest size of a value in it. */
  public Optional<Range> range() {
    if (others != null) {
      return stream().map(value -> new Range(value.size(), value.size())).reduce(Range::span);
    }
    long low = Long.MAX_VALUE;
    long high = Long.MIN_VALUE;
    for (int i = 0; i < size; i++) {
      low = Math.min(low, small[i]);
      high = Math.max(high, small[i]);
    }
    return size == 0 ? Optional.empty() : Optional.of(new Range(Decimal.of(low), Decimal.of(high)));
  }

  /** Puts the values in rising order. */
  public void sort() {
    if (others == null) {
      Arrays.sort(small, 0, size);
      last = null;
    } else {
      List<Value> sorted = stream().sorted().toList();
      truncate(0);
      addAll(sorted);
    }
  }
}
