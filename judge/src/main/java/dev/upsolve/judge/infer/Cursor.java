package dev.upsolve.judge.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A place in one sample, with the counts that have been read on the way there. */
final class Cursor {
  final Rows rows;
  final Map<Shape.Slot, Long> counts;
  int row;

  /** If there is one, it hears of every value that is read. */
  private final @Nullable BiConsumer<Shape.Slot, String> listener;

  Cursor(Rows rows, @Nullable BiConsumer<Shape.Slot, String> listener) {
    this(rows, 0, new HashMap<>(), listener);
  }

  private Cursor(
      Rows rows,
      int row,
      Map<Shape.Slot, Long> counts,
      @Nullable BiConsumer<Shape.Slot, String> listener) {
    this.rows = rows;
    this.row = row;
    this.counts = counts;
    this.listener = listener;
  }

  Cursor copy() {
    return new Cursor(rows, row, new HashMap<>(counts), listener);
  }

  /** Returns a later place, which shares this one's counts. */
  Cursor ahead(int lines) {
    return new Cursor(rows, row + lines, counts, listener);
  }

  int left() {
    return rows.size() - row;
  }

  int width() {
    return rows.width(row);
  }

  List<String> tokens(int most) {
    return rows.tokens(row, most);
  }

  /** Moves past some shapes, and returns whether they fit. */
  boolean reads(List<Shape> shapes) {
    for (Shape shape : shapes) {
      boolean fits =
          shape instanceof Shape.Repeat repeat
              ? reads(repeat)
              : shape instanceof Shape.Choice choice
                  ? choice.lines().stream().anyMatch(this::reads)
                  : reads((Shape.Line) shape);
      if (!fits) {
        return false;
      }
    }
    return true;
  }

  /** Whether at most so many items of a shape would take it to the end. It stays where it is. */
  boolean endsAfter(List<Shape> item, long most) {
    Cursor at = copy();
    for (long i = 0; i < most && at.left() > 0; i++) {
      if (!at.reads(item)) {
        return false;
      }
    }
    return at.left() <= 0;
  }

  private boolean reads(Shape.Repeat repeat) {
    if (repeat.count().isPresent()) {
      long count = repeat.count().get().in(counts);
      boolean fits = count >= 0 && count <= left();
      for (long i = 0; fits && i < count; i++) {
        fits = reads(repeat.body());
      }
      return fits;
    }
    while (left() > 0 && !repeat.terminator().equals(Optional.of(rows.line(row)))) {
      if (!reads(repeat.body())) {
        return false;
      }
    }
    return repeat.terminator().isEmpty() || row++ < rows.size();
  }

  private boolean reads(Shape.Line line) {
    int first = line.keyword().isPresent() ? 1 : 0;
    int fixed = first + line.singles().size();
    List<String> tokens = tokens(listener == null ? fixed : Integer.MAX_VALUE);
    if (tokens.size() < fixed || (first == 1 && !tokens.get(0).equals(line.keyword().get()))) {
      return false;
    }
    for (int i = first; i < fixed; i++) {
      counts.put(line.singles().get(i - first), Rows.countOf(tokens.get(i)));
    }
    boolean isText = line.tail().filter(tail -> tail.count().isEmpty()).isPresent();
    if (isText ? width() == fixed : !hasTail(line, fixed)) {
      return false;
    }
    if (listener != null) {
      List<Shape.Slot> slots = line.slots();
      List<String> values = new ArrayList<>(tokens.subList(first, isText ? fixed : tokens.size()));
      if (isText) {
        values.add(String.join(" ", tokens.subList(fixed, tokens.size())));
      }
      for (int i = 0; i < values.size(); i++) {
        listener.accept(slots.get(Math.min(i, slots.size() - 1)), values.get(i));
      }
    }
    row++;
    return true;
  }

  /** An empty array may be the line after the last. */
  private boolean hasTail(Shape.Line line, int fixed) {
    long rest = line.tail().flatMap(Shape.Tail::count).map(count -> count.in(counts)).orElse(0L);
    return width() - fixed == rest && left() >= (line.tail().isEmpty() ? 1 : 0);
  }
}
