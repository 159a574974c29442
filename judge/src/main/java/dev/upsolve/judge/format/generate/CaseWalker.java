package dev.upsolve.judge.format.generate;

import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.rules.base.Steering;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.DeadEnd;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import java.util.List;
import java.util.Optional;

/**
 * Writes the input that a trail chooses within a depth. The writer checks every rule, so no rule
 * needs an enumeration of its own.
 */
final class CaseWalker extends InputWriter {
  /** The greatest size that was chosen in the last walk. */
  int size;

  /** The least such size with which any walk has been too long for the depth. */
  int leastTooLong = Integer.MAX_VALUE;

  /** Whether any walk has left out something that a greater length, or variety, would allow. */
  boolean wantsLength;

  boolean wantsVariety;

  private final Trail trail;
  private final Windows windows;
  private final Windows lesser;
  private final boolean[] isDistinct;
  private int length;
  private boolean needsLength;
  private boolean needsVariety;

  /** The lesser windows are of the length and the variety before this depth's. */
  CaseWalker(Plan plan, Trail trail, Windows windows, Windows lesser) {
    super(plan);
    this.trail = trail;
    this.windows = windows;
    this.lesser = lesser;
    isDistinct = new boolean[plan.symbols.names.size()];
    for (Name name : plan.symbols.names) {
      isDistinct[name.id] =
          plan.at(name.holder()).rules.stream().anyMatch(rule -> rule.forbidsRepeats(name));
    }
  }

  /** Returns the input, if it is legal and no lesser depth has it. */
  Optional<String> walk() throws FormatException {
    clear();
    size = 0;
    length = 0;
    needsLength = lesser.depth.length() == 0;
    needsVariety = lesser.depth.variety() == 0;
    try {
      String input = write();
      return (needsLength || length > lesser.depth.length()) && needsVariety
          ? Optional.of(input)
          : Optional.empty();
    } catch (DeadEnd illegal) {
      return Optional.empty();
    }
  }

  /** Returns a reach that also holds the last input. Nearly always that is the one given. */
  Reach widened(Reach known) {
    return values.isWithin(known) ? known : known.and(values.reach());
  }

  @Override
  protected void block(Block block, int stated) throws DeadEnd, FormatException {
    int count = stated;
    if (block.isOpenEnded()) {
      count += trail.pick(windows.depth.length() + 1);
      needsLength |= count > stated + lesser.depth.length();
      wantsLength = true;
      size = Math.max(size, count);
      if (plan.isUnbounded(block)) {
        values.noteRepeats(count);
      }
    }
    boolean chooses = block.form == Block.Form.ONE_OF;
    items(
        block,
        count,
        rule -> Steering.NONE,
        index -> item(block, index, chooses ? trail.pick(block.body.size()) : 0));
  }

  @Override
  protected Value value(Node.Field field, Range range) throws DeadEnd {
    Name name = field.name();
    if (name.kind instanceof Kind.Words kind) {
      lengthen(1);
      return new Text(kind.words().get(trail.pick(kind.words().size())));
    }
    Decimal number = numberFor(name, range);
    if (plan.isFreeNumber(name)) {
      lengthen(1);
    } else {
      size = Math.max(size, number.toInt());
      refuseIfTooLong(name, number);
    }
    Value value =
        name.kind instanceof Kind.Letters kind ? spell(name, kind, number.toInt()) : number;
    if (isDistinct[name.id] && values.isWithin(value, name, name.holder())) {
      throw new DeadEnd(name.line);
    }
    return value;
  }

  private Decimal numberFor(Name name, Range range) throws DeadEnd {
    Range window = windows.of(name);
    Range both = new Range(range.low().max(window.low()), range.high().min(window.high()));
    boolean isCut = !window.holds(range.low()) || !window.holds(range.high());
    wantsLength |= isCut && windows.followsSizes(name);
    wantsVariety |= isCut && !windows.followsSizes(name);
    if (both.isEmpty()) {
      throw new DeadEnd(name.line);
    }
    Decimal number = both.at(trail.pick((int) both.count()));
    boolean isBeyondLesser = !lesser.of(name).holds(number);
    needsLength |= isBeyondLesser && windows.followsSizes(name);
    needsVariety |= isBeyondLesser && !windows.followsSizes(name);
    return number;
  }

  private Text spell(Name name, Kind.Letters kind, int count) throws DeadEnd {
    lengthen(count);
    String letters = windows.lettersOf(name);
    wantsVariety |= letters.length() < kind.alphabet().length();
    char[] text = new char[count];
    for (int i = 0; i < count; i++) {
      text[i] = letters.charAt(trail.pick(letters.length()));
      needsVariety |= lesser.lettersOf(name).indexOf(text[i]) < 0;
    }
    return new Text(new String(text));
  }

  private void lengthen(int more) throws DeadEnd {
    length += more;
    requireRoomFor(length);
  }

  private void requireRoomFor(double count) throws DeadEnd {
    if (count > windows.depth.length()) {
      wantsLength = true;
      leastTooLong = Math.min(leastTooLong, size);
      throw new DeadEnd(plan.whole.line);
    }
  }

  /** Without this, each way to fill the depth would be tried before a size proved too large. */
  private void refuseIfTooLong(Name name, Decimal number) throws DeadEnd {
    if (trail.isNewStart()) {
      values.assume(name, number);
      double fewest = fewestIn(plan.whole.body, name);
      values.stopAssuming(name);
      requireRoomFor(fewest);
    }
  }

  /** Returns how many values some nodes must have, by the sizes up to the latest. */
  private double fewestIn(List<Node> nodes, Name latest) {
    double sum = 0;
    for (Node node : nodes) {
      if (node instanceof Node.Line line) {
        sum += fewestIn(line.items(), latest);
      } else if (node instanceof Block block && block.form != Block.Form.ONE_OF) {
        sum += known(block.count, latest) * fewestIn(block.body, latest);
      } else if (node instanceof Node.Field field && field.name().kind instanceof Kind.Letters) {
        sum +=
            plan.at(field).bounds.stream()
                .filter(bound -> !bound.upper())
                .mapToDouble(bound -> known(bound.value(), latest))
                .max()
                .orElse(0);
      } else if (node instanceof Node.Field field && !plan.sizing.contains(field.name())) {
        sum++;
      }
    }
    return sum;
  }

  /** Returns a count, or 0 if it rests on a value that is still to come or that may change. */
  private double known(Expr count, Name latest) {
    return isSettled(count, latest) ? Math.max(0, count.in(values).toInt()) : 0;
  }

  private boolean isSettled(Expr count, Name latest) {
    if (count instanceof Expr.Binary binary) {
      return isSettled(binary.left(), latest) && isSettled(binary.right(), latest);
    }
    return count instanceof Expr.Constant
        || (count instanceof Expr.Use use
            && use.name().id <= latest.id
            && comesOnce(use.name().block, latest));
  }

  private boolean comesOnce(Block block, Name latest) {
    return block.form != Block.Form.ONE_OF
        && block.holds(latest.block)
        && values.count(block) == 1
        && (block.parent == null || comesOnce(block.parent, latest));
  }
}
