package dev.upsolve.judge.infer.layout;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A place in one sample, with the counts that have been read on the way there. It follows sketches,
 * which have no ranges or kinds yet, and may stop after any line.
 */
final class Cursor {
  final Rows rows;
  Counts counts;
  int row;

  /** If there is one, it hears of every value that is read. */
  private final @Nullable BiConsumer<Name, String> listener;

  Cursor(Rows rows, @Nullable BiConsumer<Name, String> listener) {
    this(rows, 0, Counts.NONE, listener);
  }

  private Cursor(Rows rows, int row, Counts counts, @Nullable BiConsumer<Name, String> listener) {
    this.rows = rows;
    this.row = row;
    this.counts = counts;
    this.listener = listener;
  }

  Cursor copy() {
    return ahead(0);
  }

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

  long valueOf(Expr count) {
    return Counting.valueOf(count, counts);
  }

  /** Moves past some lines and blocks, and returns whether they fit. */
  boolean reads(List<Node> nodes) {
    for (Node node : nodes) {
      if (!(node instanceof Block block ? reads(block) : reads((Node.Line) node))) {
        return false;
      }
    }
    return true;
  }

  /** Whether just so many items would take it to the end. It stays where it is. */
  boolean endsAfter(List<Node> item, long count) {
    Cursor at = copy();
    for (long i = 0; i < count; i++) {
      if (at.left() <= 0 || !at.readsItem(item)) {
        return false;
      }
    }
    return at.left() <= 0;
  }

  /** An item's values count nothing after it. */
  private boolean readsItem(List<Node> item) {
    Counts outer = counts;
    boolean fits = reads(item);
    counts = outer;
    return fits;
  }

  private boolean reads(Block block) {
    if (block.form == Block.Form.ONE_OF) {
      return block.body.stream().anyMatch(line -> reads((Node.Line) line));
    } else if (block.form == Block.Form.COUNTED) {
      long count = valueOf(block.count);
      Counts outer = counts;
      boolean fits = count >= 0 && count <= left();
      for (long i = 1; fits && i <= count; i++) {
        if (block.counter.isPresent()) {
          counts = outer.with(block.counter.get().name(), i);
        }
        fits = readsItem(block.body);
      }
      return fits;
    }
    boolean hasEnd = block.form == Block.Form.UNTIL;
    while (left() > 0 && !(hasEnd && block.terminator.equals(rows.line(row)))) {
      if (!readsItem(block.body)) {
        return false;
      }
    }
    return !hasEnd || row++ < rows.size();
  }

  /**
   * Only the last item of a line can be an array or a text. An empty array may be the line after
   * the last.
   */
  private boolean reads(Node.Line line) {
    List<Node> items = line.items();
    Node last = items.isEmpty() ? line : items.get(items.size() - 1);
    boolean isText = Sketch.isText(last);
    int fixed = items.size() - (isText || last instanceof Block ? 1 : 0);
    if (!readsStart(items, fixed)) {
      return false;
    }
    int rest = width() - fixed;
    boolean fits =
        last instanceof Block array ? holds(array, rest) : isText == (rest > 0) && left() > 0;
    if (fits && listener != null) {
      tell(line, isText, listener);
    }
    row += fits ? 1 : 0;
    return fits;
  }

  private boolean holds(Block array, int tokens) {
    return switch (array.form) {
      case UNTIL ->
          tokens > 0
              && tokens(Integer.MAX_VALUE)
                      .subList(width() - tokens, width())
                      .indexOf(array.terminator)
                  == tokens - 1;
      case TO_END -> tokens > 0;
      default -> tokens == valueOf(array.count) && left() >= 0;
    };
  }

  private boolean readsStart(List<Node> items, int count) {
    List<String> tokens = tokens(count);
    for (int i = 0; i < tokens.size(); i++) {
      if (items.get(i) instanceof Node.Field field) {
        counts = counts.with(field.name(), Rows.countOf(tokens.get(i)));
      } else if (items.get(i) instanceof Node.Literal word && !word.text().equals(tokens.get(i))) {
        return false;
      }
    }
    return tokens.size() == count;
  }

  private void tell(Node.Line line, boolean endsInText, BiConsumer<Name, String> hearer) {
    List<Node.Field> fields = line.fields().toList();
    List<String> tokens = tokens(Integer.MAX_VALUE);
    boolean hasEnd =
        !fields.isEmpty()
            && line.items().get(line.items().size() - 1) instanceof Block array
            && array.form == Block.Form.UNTIL;
    List<String> values =
        tokens.subList(line.items().size() - fields.size(), tokens.size() - (hasEnd ? 1 : 0));
    for (int i = 0; i < (endsInText ? fields.size() : values.size()); i++) {
      boolean isRest = endsInText && i == fields.size() - 1;
      hearer.accept(
          fields.get(Math.min(i, fields.size() - 1)).name(),
          isRest ? String.join(" ", values.subList(i, values.size())) : values.get(i));
    }
  }
}
