package dev.upsolve.judge.format.generate;

import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.rules.base.ListRule;
import dev.upsolve.judge.format.rules.base.Steering;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Bound;
import dev.upsolve.judge.format.tree.Condition;
import dev.upsolve.judge.format.tree.DeadEnd;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes an input by a format, and checks every rule on the way. A subclass supplies the values.
 */
public abstract class InputWriter {
  private static final int MOST_CHARACTERS = 1 << 28;
  private static final char NO_GAP = 0;

  protected final Plan plan;
  protected final Values values;
  final StringBuilder out = new StringBuilder();

  // For each name, what the rules of the blocks that are open do to it.
  private final List<List<Steering>> steerings = new ArrayList<>();

  // For each field whose bounds stay the same throughout its block, its range once that is known.
  private final @Nullable Range[] fixedRanges;

  // What goes before the next thing on the line.
  private char gap = NO_GAP;

  protected InputWriter(Plan plan) {
    this.plan = plan;
    values = new Values(plan.symbols);
    plan.symbols.names.forEach(name -> steerings.add(new ArrayList<>(0)));
    fixedRanges = new Range[plan.symbols.fields.size()];
  }

  /** Writes a block by a call of {@link #items}. The count is its stated one. */
  protected abstract void block(Block block, int count) throws DeadEnd, FormatException;

  /** Returns the next value of a field, which for a string or a number must be in this range. */
  protected abstract Value value(Node.Field field, Range range) throws DeadEnd, FormatException;

  /**
   * Returns the input. Where the layout could be read in another way, it has yet to be read back.
   */
  public final String write() throws DeadEnd, FormatException {
    try {
      node(plan.whole);
      return out.toString();
    } catch (ArithmeticException undefined) {
      throw new DeadEnd(plan.whole.line);
    }
  }

  /** Makes ready for another input. */
  protected final void clear() {
    values.clear();
    out.setLength(0);
    gap = NO_GAP;
  }

  /** Writes one item, by a call of {@link #item}. */
  protected interface ItemWriter {
    void write(int index) throws DeadEnd, FormatException;
  }

  /** Writes so many items, with each of the block's rules steering them. */
  protected final void items(
      Block block, int count, Function<ListRule, Steering> steeringOf, ItemWriter writer)
      throws DeadEnd, FormatException {
    values.begin(block, count);
    Plan.AtBlock at = plan.at(block);
    for (int i = 0; i < at.fixedFields.size(); i++) {
      fixedRanges[at.fixedFields.get(i).id()] = null;
    }
    Steering[] own = new Steering[at.rules.size()];
    try {
      for (int i = 0; i < own.length; i++) {
        Steering steering = steeringOf.apply(at.rules.get(i));
        own[i] = steering;
        at.rules.get(i).names.forEach(name -> steerings.get(name.id).add(steering));
      }
      for (int index = 0; index < count; index++) {
        writer.write(index);
        for (Steering steering : own) {
          steering.itemDone();
        }
      }
    } finally {
      for (int i = 0; i < own.length; i++) {
        Steering steering = own[i];
        at.rules.get(i).names.forEach(name -> steerings.get(name.id).remove(steering));
      }
    }
    for (ListRule rule : at.rules) {
      if (rule.check(values).isPresent()) {
        throw new DeadEnd(rule.line());
      }
    }
    require(at.checks);
  }

  static FormatException tooLarge(int line) {
    return new FormatException(
        line,
        "an input would have over 20 million values or 256 MB, which is more than can be made");
  }

  /** Writes one item. {@code choice} matters only among alternatives. */
  protected final void item(Block block, int index, int choice) throws DeadEnd, FormatException {
    int start = out.length();
    values.spend(1, block.line);
    if (start > MOST_CHARACTERS || values.steps() > 2L * Values.MOST_VALUES) {
      throw tooLarge(block.line);
    }
    values.beginItem(block, index);
    if (block.counter.isPresent()) {
      require(plan.at(block.counter.get()).checks);
    }
    gap = block.isArray() && index > 0 ? block.separator : gap;
    int first = start + (block.isArray() && gap != NO_GAP ? 1 : 0);
    if (block.form == Block.Form.ONE_OF) {
      node(block.body.get(choice));
    } else {
      for (int i = 0; i < block.body.size(); i++) {
        node(block.body.get(i));
      }
    }
    if (block.form == Block.Form.UNTIL && startsWithLine(first, block.terminator)) {
      throw new DeadEnd(block.line);
    }
  }

  /** The last value that has been written counts as a line. */
  private boolean startsWithLine(int from, String line) {
    int end = from + line.length();
    return end <= out.length()
        && out.substring(from, end).equals(line)
        && (end == out.length() || out.charAt(end) == '\n');
  }

  private void node(Node node) throws DeadEnd, FormatException {
    if (node instanceof Node.Field field) {
      field(field);
    } else if (node instanceof Node.Line line) {
      gap = NO_GAP;
      for (int i = 0; i < line.items().size(); i++) {
        node(line.items().get(i));
        gap = line.glued().get(i) ? NO_GAP : gap;
      }
      out.append('\n');
    } else if (node instanceof Block block) {
      int count = block.count.in(values).toInt();
      if (count < 0) {
        throw new DeadEnd(block.line);
      } else if (count > Values.MOST_VALUES) {
        throw tooLarge(block.line);
      }
      block(block, count);
      if (block.form == Block.Form.UNTIL) {
        terminate(block);
      }
    } else if (node instanceof Node.Literal literal) {
      space();
      out.append(literal.text());
    }
  }

  private void terminate(Block block) {
    if (block.separator == ' ') {
      space();
    }
    gap = ' ';
    out.append(block.terminator).append(block.isArray() ? "" : "\n");
  }

  private void field(Node.Field field) throws DeadEnd, FormatException {
    Plan.AtField at = plan.at(field);
    Range range = rangeOf(field, at);
    Value value = value(field, range);
    if (!(field.name().kind instanceof Kind.Words) && !range.holds(value.size())) {
      throw new DeadEnd(field.name().line);
    }
    for (int i = 0; i < at.rules.size(); i++) {
      if (at.rules.get(i).check(value, values).isPresent()) {
        throw new DeadEnd(at.rules.get(i).line());
      }
    }
    values.add(field.name(), value);
    require(at.checksBeyondRange);
    space();
    if (field.name().kind instanceof Kind.Numeric kind) {
      kind.write(value.size(), out);
    } else {
      out.append(value);
    }
  }

  private Range rangeOf(Node.Field field, Plan.AtField at) throws DeadEnd {
    Range range = fixedRanges[field.id()];
    if (range == null) {
      range = plan.range(field, values);
      fixedRanges[field.id()] = at.isFixed ? range : null;
    }
    List<Steering> own = steerings.get(field.name().id);
    for (int i = 0; i < own.size(); i++) {
      range = own.get(i).narrow(field.name(), range);
    }
    if (range.isEmpty()) {
      throw new DeadEnd(at.bounds.stream().mapToInt(Bound::line).max().orElse(field.name().line));
    }
    return range;
  }

  private void require(List<Condition> checks) throws DeadEnd, FormatException {
    for (int i = 0; i < checks.size(); i++) {
      if (!checks.get(i).holds(values)) {
        throw new DeadEnd(checks.get(i).line());
      }
    }
  }

  private void space() {
    if (gap != NO_GAP) {
      out.append(gap);
    }
    gap = ' ';
  }

  /** Returns the value that a rule supplies for a name, if one does. */
  protected final @Nullable Value proposed(Name name, Range range) throws DeadEnd, FormatException {
    List<Steering> own = steerings.get(name.id);
    for (int i = 0; i < own.size(); i++) {
      Value value = own.get(i).propose(name, range);
      if (value != null) {
        return value instanceof Decimal number ? range.clamp(number) : value;
      }
    }
    return null;
  }

  final boolean rulesAllow(Name name, Value value) {
    List<Steering> own = steerings.get(name.id);
    for (int i = 0; i < own.size(); i++) {
      if (!own.get(i).allows(name, value)) {
        return false;
      }
    }
    return true;
  }
}
