package dev.upsolve.judge.infer.draft;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.tree.Bound;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Operator;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.layout.Layout;
import dev.upsolve.judge.infer.layout.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A layout, and the rules found for it so far. No rule gets in unless every sample keeps it. */
public final class Draft {
  /** Something, and who says so. */
  public record Sourced<T>(T value, Origin origin) {}

  public final Layout layout;
  public final Map<Variable, Sourced<Rule>> kinds = new HashMap<>();
  public final Map<Variable, Sourced<Expr>> lows = new HashMap<>();
  public final Map<Variable, Sourced<Expr>> highs = new HashMap<>();
  public final Map<Rule, Origin> rules = new LinkedHashMap<>();

  private final List<String> samples;

  /** The samples are exact, and the shortest comes first. */
  public Draft(Layout layout, List<String> samples) {
    this.layout = layout;
    this.samples = samples;
  }

  public Draft copy() {
    Draft copy = new Draft(layout, samples);
    copy.kinds.putAll(kinds);
    copy.lows.putAll(lows);
    copy.highs.putAll(highs);
    copy.rules.putAll(rules);
    return copy;
  }

  public int sampleCount() {
    return samples.size();
  }

  public Map<Variable, Sourced<Expr>> side(boolean upper) {
    return upper ? highs : lows;
  }

  public boolean isStated(Variable variable, boolean upper) {
    return Optional.ofNullable(side(upper).get(variable))
        .filter(limit -> limit.origin() == Origin.STATEMENT)
        .isPresent();
  }

  public Optional<Expr> limit(Variable variable, boolean upper) {
    return Optional.ofNullable(side(upper).get(variable)).map(Sourced::value);
  }

  public Optional<Decimal> constantLimit(Variable variable, boolean upper) {
    return limit(variable, upper)
        .flatMap(
            limit ->
                limit instanceof Expr.Constant constant
                    ? Optional.of(constant.value())
                    : Optional.empty());
  }

  /**
   * Whether every sample keeps some rules. One that the language cannot say of this layout is not
   * kept.
   */
  public boolean holds(Rule... tried) {
    List<Object> lines = new ArrayList<>(List.of(layout.whole + "where"));
    for (Variable variable : layout.variables) {
      Optional.ofNullable(kinds.get(variable)).ifPresent(kind -> lines.add(kind.value()));
      lines.add(
          variable.least().min(Decimal.ONE)
              + " <= "
              + variable.measure()
              + " <= "
              + variable.greatest().abs().add(Decimal.of(Integer.MAX_VALUE)));
    }
    lines.addAll(List.of(tried));
    try {
      Format trial = Format.parse(lines.stream().map(String::valueOf).collect(joining("\n")));
      return samples.stream().allMatch(trial::accepts);
    } catch (FormatException inexpressible) {
      return false;
    }
  }

  /** Adds a rule if every sample keeps it, and returns whether the draft has it. */
  public boolean offer(Rule rule, Origin origin) {
    if (rules.containsKey(rule) || holds(rule)) {
      rules.merge(rule, origin, (known, again) -> known == Origin.SAMPLES ? again : known);
    }
    return rules.containsKey(rule);
  }

  public boolean has(String word, Object... arguments) {
    return rules.containsKey(Rule.call(word, arguments));
  }

  /** Whether a rule of this word is about a variable. */
  public boolean hasAbout(String word, Variable variable) {
    return rules.keySet().stream()
        .anyMatch(
            rule ->
                rule instanceof Rule.Call call
                    && call.word().equals(word)
                    && call.arguments().contains(variable));
  }

  /** Whether every sample keeps a variable on one side of a limit. */
  public boolean keeps(Variable variable, Expr limit, boolean upper) {
    if (limit instanceof Expr.Constant constant) {
      return upper
          ? variable.greatest().compareTo(constant.value()) <= 0
          : variable.least().compareTo(constant.value()) >= 0;
    }
    return holds(Rule.of(variable.measure(), upper ? Relation.AT_MOST : Relation.AT_LEAST, limit));
  }

  /** Gives a variable a limit on a side that has none, if the samples keep it. */
  public void fill(Variable variable, Expr limit, boolean upper, Origin origin) {
    if (!side(upper).containsKey(variable) && keeps(variable, limit, upper)) {
      side(upper).put(variable, new Sourced<>(limit, origin));
    }
  }

  /**
   * Adds a comparison if every sample keeps it: as a variable's limit where it is one, and else as
   * a rule.
   */
  public boolean offer(Comparison comparison, Origin origin) {
    Rule rule = new Rule.AnyOf(List.of(comparison));
    Optional<Variable> last =
        Stream.of(comparison.left(), comparison.right())
            .flatMap(side -> layout.variablesIn(side).stream())
            .max(Comparator.comparingInt(variable -> variable.name.id));
    if (last.isEmpty() || !isLimitOf(last.get(), comparison)) {
      return last.isPresent() && offer(rule, origin);
    }
    Variable subject = last.get();
    List<Bound> bounds =
        Bound.solve(comparison, subject.name, 0, factor -> false).stream()
            .map(bound -> new Bound(plain(bound.value()), bound.upper(), 0))
            .toList();
    if (bounds.isEmpty()) {
      return offer(rule, origin);
    } else if (!bounds.stream().allMatch(bound -> keeps(subject, bound.value(), bound.upper()))) {
      return false;
    }
    bounds.forEach(bound -> tighten(subject, new Sourced<>(bound.value(), origin), bound.upper()));
    return true;
  }

  private boolean isLimitOf(Variable subject, Comparison comparison) {
    List<Expr> sides = List.of(comparison.left(), comparison.right());
    return (sides.contains(subject.measure())
            || sides.contains(new Expr.Absolute(subject.measure())))
        && sides.stream()
            .allMatch(
                side ->
                    !side.looksBack()
                        && side.aggregates().findAny().isEmpty()
                        && layout.variablesIn(side).stream()
                            .allMatch(other -> other.equals(subject) || other.isKnownAt(subject)));
  }

  /** Solving leaves roundings that a format cannot spell, and sums such as i + 1 - 1. */
  private static Expr plain(Expr limit) {
    if (!(limit instanceof Expr.Binary binary)) {
      return limit;
    }
    Expr left = plain(binary.left());
    if (binary.operator() == Operator.ROUND_UP || binary.operator() == Operator.ROUND_DOWN) {
      return left;
    }
    return left instanceof Expr.Binary sum
            && sum.right().equals(binary.right())
            && EnumSet.of(sum.operator(), binary.operator())
                .equals(EnumSet.of(Operator.PLUS, Operator.MINUS))
        ? sum.left()
        : left.then(binary.operator(), plain(binary.right()));
  }

  /** Of two limits that cannot be compared, the later becomes a rule of its own. */
  private void tighten(Variable variable, Sourced<Expr> limit, boolean upper) {
    Sourced<Expr> known = side(upper).get(variable);
    if (known == null
        || (known.value() instanceof Expr.Constant old
            && limit.value() instanceof Expr.Constant now
            && old.value().compareTo(now.value()) * (upper ? 1 : -1) > 0)) {
      side(upper).put(variable, limit);
    } else if (!known.value().equals(limit.value())
        && (upper
            || !limit.value().isConstant()
            || ((Expr.Constant) limit.value()).value().toLong() > 1)
        && !(known.value().isConstant() && limit.value().isConstant())) {
      rules.putIfAbsent(
          upper
              ? Rule.of(variable.measure(), Relation.AT_MOST, limit.value())
              : Rule.of(limit.value(), Relation.AT_MOST, variable.measure()),
          limit.origin());
    }
  }

  /** Returns a number that some rule keeps a sum or a product with this variable within. */
  public Optional<Decimal> capOf(Variable variable) {
    return rules.keySet().stream()
        .flatMap(
            rule ->
                rule instanceof Rule.AnyOf any && any.ways().size() == 1
                    ? any.ways().stream()
                    : Stream.empty())
        .filter(
            way ->
                way.relation().capsLeft()
                    && layout.variablesIn(way.left()).contains(variable)
                    && (way.relation() != Relation.EQUAL || !way.right().isConstant()))
        .flatMap(
            way ->
                atItsGreatest(way.right()) instanceof Expr.Constant cap
                        && keeps(variable, cap, true)
                    ? Stream.of(cap.value())
                    : Stream.empty())
        .findFirst();
  }

  /** Returns a formula with each name replaced by its stated limit. */
  private Expr atItsGreatest(Expr formula) {
    try {
      return formula.map(
          leaf ->
              layout.variablesIn(leaf).stream()
                  .filter(variable -> leaf instanceof Expr.Use && isStated(variable, true))
                  .findFirst()
                  .flatMap(variable -> limit(variable, true))
                  .map(this::atItsGreatest)
                  .orElse(leaf));
    } catch (ArithmeticException enormous) {
      return formula;
    }
  }
}
