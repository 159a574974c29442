package dev.upsolve.judge.infer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A guess at a part of an input's layout. It knows where values are, and nothing of their ranges.
 */
sealed interface Shape {
  /** A place for values, which will become a name. */
  final class Slot {}

  /** A number of items: a slot's value times a factor plus an offset, or the offset alone. */
  record Count(Optional<Slot> slot, int factor, int offset) {
    static Count fixed(int count) {
      return new Count(Optional.empty(), 0, count);
    }

    /** Returns a negative number if the slot holds no count. */
    long in(Map<Slot, Long> counts) {
      long value = slot.isEmpty() ? 0 : counts.getOrDefault(slot.get(), -1L);
      return value < 0 ? -1 : factor * value + offset;
    }

    String text(Function<Slot, String> names) {
      String sign = offset == 0 ? "" : offset > 0 ? " + " + offset : " - " + -offset;
      return slot.map(known -> (factor == 1 ? "" : factor + " * ") + names.apply(known) + sign)
          .orElse(Integer.toString(offset));
    }
  }

  /** Values that fill the rest of a line. With no count, they are one text with spaces in it. */
  record Tail(Slot slot, Optional<Count> count) {}

  /** A line: perhaps a fixed word, then single values, then perhaps a tail. */
  record Line(Optional<String> keyword, List<Slot> singles, Optional<Tail> tail) implements Shape {
    List<Slot> slots() {
      return Stream.concat(singles.stream(), tail.map(Tail::slot).stream()).toList();
    }
  }

  /** One line, of a shape that its first word chooses. */
  record Choice(List<Line> lines) implements Shape {}

  /** Lines that come a number of times, or until a last line, or else to the end. */
  record Repeat(Optional<Count> count, Optional<String> terminator, List<Shape> body)
      implements Shape {}
}
