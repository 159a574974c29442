package dev.upsolve.judge.format.plan;

import dev.upsolve.judge.format.rules.base.FixedBounds;
import dev.upsolve.judge.format.rules.base.ListRule;
import dev.upsolve.judge.format.rules.base.ValueRule;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Bound;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Condition;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.StatedBounds;
import dev.upsolve.judge.format.tree.Symbols;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Operator;
import dev.upsolve.judge.format.value.Range;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A format's rules, sorted by the moment at which each applies to an input. */
public final class Plan implements FixedBounds {
  /** What applies when a field gets a value. */
  public static final class AtField {
    /** The stated conditions that this value completes. */
    public final List<Condition> checks = new ArrayList<>();

    /** Those of them that are more than a bound with the name alone on one side. */
    public final List<Condition> checksBeyondRange = new ArrayList<>();

    /** Limits that also leave room for all later values. */
    public final List<Bound> bounds = new ArrayList<>();

    /** What else a value must meet, which only trying it can show. */
    public final List<Condition> filters = new ArrayList<>();

    public final List<ValueRule> rules = new ArrayList<>();

    /** Whether its bounds stay the same throughout its block. */
    public boolean isFixed;
  }

  /** What applies to a block as a whole. */
  public static final class AtBlock {
    /** The stated conditions that its end completes. */
    public final List<Condition> checks = new ArrayList<>();

    public final List<ListRule> rules = new ArrayList<>();

    /** The fields whose bounds stay the same throughout it. */
    public final List<Node.Field> fixedFields = new ArrayList<>();

    /** Comparisons with a count on their left. */
    public final List<Comparison> quotas = new ArrayList<>();
  }

  public final Symbols symbols;
  public final Block whole;
  public final StatedBounds stated;

  /** The names whose values decide how long an input is. */
  public final Set<Name> sizing = new HashSet<>();

  /** The strings whose length has no stated lower bound, which is then 1. */
  public final Set<Name> neverEmpty = new HashSet<>();

  private final List<AtField> fields;
  private final List<AtBlock> blocks;

  Plan(Symbols symbols, Block whole, StatedBounds stated) {
    this.stated = stated;
    this.symbols = symbols;
    this.whole = whole;
    fields = Stream.generate(AtField::new).limit(symbols.fields.size()).toList();
    blocks = Stream.generate(AtBlock::new).limit(symbols.blocks.size()).toList();
  }

  public AtField at(Node.Field field) {
    return fields.get(field.id());
  }

  public AtBlock at(Block block) {
    return blocks.get(block.id);
  }

  /** Returns the first field with this name. */
  public Node.Field fieldOf(Name name) {
    int id = 0;
    while (!symbols.fields.get(id).name().equals(name)) {
      id++;
    }
    return symbols.fields.get(id);
  }

  /** Whether nothing says how often a block may come. */
  public boolean isUnbounded(Block block) {
    return block.isOpenEnded()
        && block.counter.stream()
            .flatMap(counter -> at(counter).bounds.stream())
            .noneMatch(Bound::upper);
  }

  /** Whether a name holds numbers that decide no size. */
  public boolean isFreeNumber(Name name) {
    return name.kind instanceof Kind.Numeric && !sizing.contains(name);
  }

  /**
   * Returns the repeat that is all there is but its count, if no rule joins its items but a sum.
   */
  public Optional<Block> cases() {
    List<Name> outside =
        symbols.fields.stream()
            .map(Node.Field::name)
            .filter(name -> name.block.equals(whole))
            .toList();
    List<Block> top = symbols.blocks.stream().filter(block -> whole.equals(block.parent)).toList();
    return top.stream()
        .filter(
            block ->
                top.size() == 1
                    && !block.isArray()
                    && block.form != Block.Form.ONE_OF
                    && at(block).rules.isEmpty())
        .filter(
            block ->
                block.isOpenEnded()
                    ? outside.isEmpty()
                    : outside.size() == 1 && block.count.equals(new Expr.Use(outside.get(0))))
        .filter(
            block ->
                block
                    .fields()
                    .flatMap(field -> at(field).checks.stream())
                    .noneMatch(check -> outside.stream().anyMatch(check::uses)))
        .filter(
            block ->
                symbols.blocks.stream()
                    .noneMatch(
                        inner ->
                            !inner.equals(block) && outside.stream().anyMatch(inner.count::uses)))
        .findFirst();
  }

  /**
   * Whether there is only one way to read what is written: numbers apart from each other, in
   * counted blocks.
   */
  public boolean isUnambiguous() {
    return symbols.blocks.stream()
            .allMatch(
                block ->
                    !block.isOpenEnded()
                        && Character.isWhitespace(block.separator)
                        && block.form != Block.Form.ONE_OF
                        && block.body.stream()
                            .noneMatch(
                                node ->
                                    node instanceof Node.Line line && line.glued().contains(true)))
        && symbols.names.stream().allMatch(name -> name.kind.equals(Kind.INTEGER));
  }

  /** Whether a block's items have sizes of their own, as the cases of an input do. */
  public boolean holdsSizes(Block block) {
    return block.body.stream()
        .flatMap(Node::fields)
        .anyMatch(field -> sizing.contains(field.name()));
  }

  @Override
  public Optional<Expr> of(Name name, boolean upper) {
    return at(fieldOf(name)).bounds.stream()
        .filter(bound -> bound.upper() == upper)
        .sorted(Comparator.comparing(bound -> !isFixedFor(name, bound)))
        .flatMap(
            bound ->
                isFixedFor(name, bound) ? Stream.of(bound.value()) : passedOn(bound, name).stream())
        .distinct()
        .limit(3)
        .reduce((one, other) -> one.then(upper ? Operator.MIN : Operator.MAX, other));
  }

  @Override
  public boolean areAllOf(Name name) {
    AtField at = at(fieldOf(name));
    return at.isFixed
        && at.filters.isEmpty()
        && at.rules.isEmpty()
        && at(name.holder()).quotas.isEmpty();
  }

  /** From {@code 1 <= u < v}, that {@code 2 <= v}. */
  private Optional<Expr> passedOn(Bound bound, Name name) {
    Expr value = bound.value();
    Expr base =
        value instanceof Expr.Binary shifted
                && shifted.operator().precedence == Operator.PLUS.precedence
                && shifted.right().isConstant()
            ? shifted.left()
            : value;
    return base instanceof Expr.Use use
            && use.name().block.equals(name.block)
            && !use.name().isCounter()
        ? of(use.name(), bound.upper()).map(limit -> value.replacing(use.name(), limit))
        : Optional.empty();
  }

  /** Whether a bound stays the same throughout a name's block. */
  static boolean isFixedFor(Name name, Bound bound) {
    return bound
        .value()
        .leaves()
        .allMatch(
            leaf ->
                leaf instanceof Expr.Constant
                    || (leaf instanceof Expr.Use use && !name.holder().holds(use.name().block)));
  }

  /** Returns the values that a field can take next, which may be none. */
  public Range range(Node.Field field, Values values) {
    if (field.name().kind instanceof Kind.Words) {
      return new Range(Decimal.ZERO, Decimal.ZERO);
    }
    Decimal low = null;
    Decimal high = null;
    List<Bound> bounds = at(field).bounds;
    for (int i = 0; i < bounds.size(); i++) {
      Bound bound = bounds.get(i);
      try {
        Decimal value = bound.value().in(values);
        low = bound.upper() ? low : low == null ? value : low.max(value);
        high = !bound.upper() ? high : high == null ? value : high.min(value);
      } catch (Expr.Missing none) {
        // No earlier value, so nothing to stay above or below.
      }
    }
    if (low == null || high == null) {
      throw new ArithmeticException(field + " has no range");
    }
    return Range.onGrid(low, high, field.name().places());
  }
}
