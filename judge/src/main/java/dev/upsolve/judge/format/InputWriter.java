package dev.upsolve.judge.format;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Writes an input by a format. A subclass supplies the values. */
abstract class InputWriter {
  /** The values chosen so far leave no way to go on. */
  static final class DeadEnd extends Exception {
    private static final long serialVersionUID = 1;

    /** The line of the format that could not be met. */
    final int line;

    DeadEnd(int line) {
      super(null, null, false, false);
      this.line = line;
    }
  }

  private static final int MOST_CHARACTERS = 1 << 28;

  final Plan plan;
  final Values values;
  final StringBuilder out = new StringBuilder();
  boolean wantsSpace;

  InputWriter(Plan plan) {
    this.plan = plan;
    values = new Values(plan);
  }

  /** Writes a block's items, after a call of {@link Values#begin}. The count is its stated one. */
  abstract void items(Block block, int count) throws DeadEnd, FormatException;

  /** Returns the next value of a field. */
  abstract Object value(Node.Field field) throws DeadEnd, FormatException;

  final String write() throws DeadEnd, FormatException {
    try {
      block(plan.whole);
      return out.toString();
    } catch (ArithmeticException undefined) {
      throw new DeadEnd(plan.whole.line);
    }
  }

  private void block(Block block) throws DeadEnd, FormatException {
    int count = Numbers.toInt(block.count.in(values));
    if (count < 0) {
      throw new DeadEnd(block.line);
    } else if (count > Values.MOST_VALUES) {
      throw tooLarge(block.line);
    }
    items(block, count);
    for (Condition check : plan.at(block).checks) {
      if (!check.holds(values)) {
        throw new DeadEnd(check.line());
      }
    }
    if (block.form == Block.Form.UNTIL) {
      out.append(block.terminator).append('\n');
    }
  }

  static FormatException tooLarge(int line) {
    return new FormatException(
        line,
        "an input would have over 20 million values or 256 MB, which is more than can be made");
  }

  /** Writes one item. {@code choice} matters only among alternatives. */
  final void item(Block block, int index, int choice) throws DeadEnd, FormatException {
    int start = out.length();
    values.spend(1, block.line);
    if (start > MOST_CHARACTERS || values.steps() > 2L * Values.MOST_VALUES) {
      throw tooLarge(block.line);
    }
    values.beginItem(block, index);
    if (block.form == Block.Form.ONE_OF) {
      node(block.body.get(choice));
    } else {
      for (int i = 0; i < block.body.size(); i++) {
        node(block.body.get(i));
      }
    }
    if (block.form == Block.Form.UNTIL) {
      String last = block.terminator + "\n";
      if (out.substring(start, Math.min(out.length(), start + last.length())).equals(last)) {
        throw new DeadEnd(block.line);
      }
    }
  }

  private void node(Node node) throws DeadEnd, FormatException {
    if (node instanceof Node.Field field) {
      Object value = value(field);
      List<GridRule> grids = plan.at(field).grids;
      for (int i = 0; i < grids.size(); i++) {
        value = grids.get(i).imposedOn(value, values);
      }
      values.add(field, value);
      space();
      if (field.name().kind instanceof Kind.Numeric kind) {
        kind.write((BigDecimal) value, out);
      } else {
        out.append(value);
      }
    } else if (node instanceof Node.Line line) {
      wantsSpace = false;
      for (int i = 0; i < line.items().size(); i++) {
        node(line.items().get(i));
        wantsSpace &= !line.glued().get(i);
      }
      out.append('\n');
    } else if (node instanceof Block block) {
      block(block);
    } else if (node instanceof Node.Literal literal) {
      space();
      out.append(literal.text());
    }
  }

  private void space() {
    if (wantsSpace) {
      out.append(' ');
    }
    wantsSpace = true;
  }

  /** Returns the first filter that a value would break. */
  final Optional<Condition> broken(Node.Field field, Object value) throws FormatException {
    List<Condition> filters = plan.at(field).filters;
    if (filters.isEmpty()) {
      return Optional.empty();
    }
    values.assume(field.name(), value);
    try {
      for (Condition filter : filters) {
        if (!filter.holds(values)) {
          return Optional.of(filter);
        }
      }
      return Optional.empty();
    } finally {
      values.stopAssuming(field.name());
    }
  }
}
