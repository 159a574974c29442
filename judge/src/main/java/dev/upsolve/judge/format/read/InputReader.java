package dev.upsolve.judge.format.read;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.rules.base.ListRule;
import dev.upsolve.judge.format.rules.base.Rule;
import dev.upsolve.judge.format.rules.base.ValueRule;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Condition;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** Parses an input by a format, and checks every rule on the way. */
public final class InputReader {
  /** What an input is read for. */
  public enum Purpose {
    VALIDATE,
    /** The items are kept. */
    EDIT,
    /** Only the layout is checked. */
    MEASURE
  }

  private static final char NO_GAP = 0;

  private final Plan plan;
  private final IntFunction<String> rules;
  private final InputText in;
  private final Values values;
  private final Purpose purpose;

  // What must come before the next thing on the line.
  private char gap = NO_GAP;

  /** {@code rules} gives the text of the rule on a line of the format. */
  public InputReader(Plan plan, IntFunction<String> rules, String input, Purpose purpose) {
    this.plan = plan;
    this.rules = rules;
    this.in = new InputText(input);
    this.values = new Values(plan.symbols);
    this.purpose = purpose;
  }

  /** Returns the whole input as one item, whose blocks are empty unless items are kept. */
  public Item read() throws FormatException {
    try {
      List<Item> whole = block(plan.whole, false);
      if (!in.isAtEnd()) {
        throw in.unexpected("the end of the input");
      }
      return whole.get(0);
    } catch (ArithmeticException undefined) {
      throw new FormatException(in.line, "a count or a sum is undefined for these values");
    }
  }

  /** Returns the reach of the input that has been read. */
  public Reach reach() {
    return values.reach();
  }

  private List<Item> block(Block block, boolean glued) throws FormatException {
    int count = block.isOpenEnded() ? Integer.MAX_VALUE : block.count.in(values).toInt();
    if (count < 0) {
      throw new FormatException(
          in.line, "expected the count " + block.count + " to be at least 0, found " + count);
    }
    int firstLine = in.line;
    values.begin(block, count);
    List<Item> items = new ArrayList<>();
    Item item = new Item(block);

    int index = 0;
    for (; index < count && !isOver(block); index++) {
      values.spend(1, in.line);
      values.beginItem(block, index);
      if (block.counter.isPresent()) {
        check(plan.at(block.counter.get()).checks, in.line);
      }
      body(block, index > 0, glued, item);
      if (purpose == Purpose.EDIT || block.form == Block.Form.WHOLE) {
        items.add(item);
        item = new Item(block);
      }
    }
    int lines =
        block.isArray() ? 0 : in.line - firstLine - (block.form == Block.Form.UNTIL ? 1 : 0);
    if (purpose != Purpose.MEASURE) {
      close(block, firstLine, lines, index);
    } else if (plan.isUnbounded(block)) {
      values.noteRepeats(index);
    }
    return items;
  }

  private void body(Block block, boolean isLater, boolean glued, Item item) throws FormatException {
    if (block.form == Block.Form.ONE_OF) {
      alternative(block, item);
    } else if (block.isArray()) {
      gap = isLater ? block.separator : gap;
      piece(block.body.get(0), glued || block.separator != ' ', item);
    } else {
      nodes(block.body, item);
    }
  }

  /** Moves past a terminator. */
  private boolean isOver(Block block) throws FormatException {
    boolean isAtEnd = block.isArray() ? in.isAtLineEnd() : in.isAtEnd();
    if (block.form != Block.Form.UNTIL) {
      return block.form == Block.Form.TO_END && isAtEnd;
    } else if (isAtEnd) {
      throw in.unexpected((block.isArray() ? "" : "the line ") + Text.quote(block.terminator));
    } else if (block.isArray()
        && (block.separator == ' '
            ? in.skipsToken((gap == NO_GAP ? "" : " ") + block.terminator)
            : in.skips(block.terminator))) {
      gap = ' ';
      return true;
    }
    return !block.isArray() && in.skipsLine(block.terminator);
  }

  /** A breach is placed at its own line where each item is one line, and else at the last. */
  private void close(Block block, int firstLine, int lines, int items) throws FormatException {
    int lastLine = firstLine + Math.max(0, lines - 1);
    for (ListRule rule : plan.at(block).rules) {
      Optional<ListRule.Breach> breach = rule.check(values);
      if (breach.isPresent()) {
        boolean lineEach = lines == items && rule.names.get(0).block.equals(block);
        throw broken(
            rule,
            lineEach ? firstLine + Math.max(0, breach.get().item()) : lastLine,
            breach.get().reason());
      }
    }
    check(plan.at(block).checks, lastLine);
  }

  private FormatException broken(Rule rule, int line, String reason) {
    return new FormatException(
        line, "expected " + rules.apply(rule.line()) + ", but " + reason, rule.line());
  }

  /** If none fits, the one that read furthest says why. */
  private void alternative(Block block, Item item) throws FormatException {
    int[] mark = new int[plan.symbols.names.size()];
    values.mark(mark);
    int position = in.position;
    int line = in.line;
    FormatException best = null;
    int furthest = position;
    for (item.choice = 0; item.choice < block.body.size(); item.choice++) {
      // A refusal costs far more than a look at the first word.
      if (block.body.get(item.choice) instanceof Node.Line other
          && other.items().get(0) instanceof Node.Literal word
          && !in.sees(word.text())) {
        continue;
      }
      try {
        nodes(block.body.subList(item.choice, item.choice + 1), item);
        return;
      } catch (FormatException misfit) {
        best = in.position > furthest ? misfit : best;
        furthest = Math.max(furthest, in.position);
        in.position = position;
        in.line = line;
        values.goBack(mark);
      }
    }
    throw best != null
        ? best
        : in.unexpected(block.body.stream().map(String::valueOf).collect(joining(" or ")));
  }

  private void nodes(List<Node> nodes, Item item) throws FormatException {
    for (int i = 0; i < nodes.size(); i++) {
      if (nodes.get(i) instanceof Node.Line line) {
        line(line, item);
      } else {
        piece(nodes.get(i), false, item);
      }
    }
  }

  private void line(Node.Line line, Item item) throws FormatException {
    int start = in.position;
    gap = NO_GAP;
    for (int i = 0; i < line.items().size(); i++) {
      piece(line.items().get(i), line.glued().get(i), item);
      gap = line.glued().get(i) ? NO_GAP : gap;
    }
    // People leave out a last line that is empty.
    if (!in.skips('\n') && !(in.isAtEnd() && in.position == start && start > 0)) {
      throw in.unexpected("the end of the line");
    }
  }

  private void piece(Node node, boolean glued, Item item) throws FormatException {
    if (node instanceof Block block) {
      item.set(block, block(block, glued));
      return;
    } else if (gap != NO_GAP && !in.skips(gap)) {
      throw in.unexpected(
          (gap == ' ' ? "a space" : Text.quote(String.valueOf(gap))) + " and " + node);
    }
    gap = ' ';
    if (node instanceof Node.Field field) {
      field(field, glued, item);
    } else if (node instanceof Node.Literal literal && !in.skips(literal.text())) {
      throw in.unexpected(literal.toString());
    }
  }

  private void field(Node.Field field, boolean glued, Item item) throws FormatException {
    Kind kind = field.name().kind;
    Value value = in.value(kind, glued);
    if (value == null
        || (value instanceof Text text
            && text.letters().isEmpty()
            && plan.neverEmpty.contains(field.name()))) {
      throw in.unexpected(field + " to be " + kind.described());
    }
    List<ValueRule> own = purpose == Purpose.MEASURE ? List.of() : plan.at(field).rules;
    for (int i = 0; i < own.size(); i++) {
      Optional<String> breach = own.get(i).check(value, values);
      if (breach.isPresent()) {
        throw broken(own.get(i), in.line, breach.get());
      }
    }
    item.set(field, value);
    values.add(field.name(), value);
    check(plan.at(field).checks, in.line);
  }

  private void check(List<Condition> checks, int line) throws FormatException {
    for (int i = 0; i < checks.size() && purpose != Purpose.MEASURE; i++) {
      Condition check = checks.get(i);
      if (!check.holds(values)) {
        String found =
            check
                .sides()
                .flatMap(Expr::leaves)
                .distinct()
                .filter(
                    leaf -> !leaf.isConstant() && leaf.names().noneMatch(check.each()::contains))
                .map(leaf -> leaf + " = " + leaf.in(values).brief())
                .collect(joining(", "));
        throw new FormatException(
            line, "expected " + rules.apply(check.line()) + ", found " + found, check.line());
      }
    }
  }
}
