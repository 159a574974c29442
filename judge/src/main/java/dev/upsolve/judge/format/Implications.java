package dev.upsolve.judge.format;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** What kinds, structures and sums imply about single values, so that they can be constructed. */
final class Implications {
  private final Plan plan;
  private final List<Condition> stated;

  Implications(Plan plan, List<Condition> stated) {
    this.plan = plan;
    this.stated = stated;
  }

  /** Returns a name's stated bounds on one side that use only earlier names, constants first. */
  private Stream<Expr> bounds(Name name, boolean upper) {
    return stated.stream()
        .flatMap(condition -> condition.plain().stream())
        .flatMap(link -> Bound.solve(link, name, 0, factor -> false).stream())
        .filter(bound -> bound.upper() == upper)
        .map(Bound::value)
        .filter(
            value ->
                value.aggregates().findAny().isEmpty()
                    && value.names().allMatch(other -> other.id < name.id))
        .sorted(Comparator.comparing(value -> !value.isConstant()));
  }

  /** Whether it is plainly above 0 in every input. */
  boolean isPositive(Expr value) {
    if (value instanceof Expr.Binary binary) {
      boolean afterRest =
          binary.left() instanceof Expr.Remaining && binary.operator() == Operator.PLUS;
      boolean grows = binary.operator() == Operator.PLUS || binary.operator() == Operator.TIMES;
      return grows && (afterRest || isPositive(binary.left())) && isPositive(binary.right());
    }
    return value instanceof Expr.Constant constant
        ? constant.value().signum() > 0
        : value instanceof Expr.Use use
            && bounds(use.name(), false).limit(2).anyMatch(this::isPositive);
  }

  List<Condition> ofKindsAndStructures() {
    List<Condition> implied = new ArrayList<>();
    for (Node.Field field : plan.symbols.fields) {
      Name name = field.name();
      if (name.kind instanceof Kind.Letters) {
        if (bounds(name, false).findAny().isEmpty()) {
          plan.neverEmpty.add(name);
        }
        Expr least = plan.neverEmpty.contains(name) ? Expr.ONE : Expr.ZERO;
        implied.add(Condition.implied(least, Relation.AT_MOST, new Expr.Use(name), name.line));
      }
    }
    for (Block block : plan.symbols.blocks) {
      plan.at(block).structures.forEach(structure -> ofStructure(structure, implied));
    }
    return implied;
  }

  private void ofStructure(Structure structure, List<Condition> implied) {
    Name first = structure.first();
    boolean isNumbered =
        structure.form().isGraph() || structure.form() == Structure.Form.PERMUTATION;
    if (isNumbered
        && structure.names().stream()
            .anyMatch(name -> bounds(name, false).anyMatch(Expr.ZERO::equals))) {
      plan.fromZero.add(first);
    }
    Optional<Expr> size =
        structure.form() == Structure.Form.PERMUTATION && !structure.block().isOpenEnded()
            ? Optional.of(structure.block().count)
            : structure.nodes();
    Expr base = Expr.of(plan.base(structure));
    for (Name name : size.isPresent() ? structure.names() : List.<Name>of()) {
      implied.add(Condition.implied(base, Relation.AT_MOST, new Expr.Use(name), structure.line()));
      implied.add(
          Condition.implied(
              new Expr.Use(name), Relation.LESS, size.get().plus(base), structure.line()));
    }
  }

  /** Returns what a block's structures need of its count. Its fields have been planned. */
  List<Condition> ofCount(Block block) {
    List<Condition> implied = new ArrayList<>();
    implied.add(Condition.implied(Expr.ZERO, Relation.AT_MOST, block.count, block.line));
    for (Structure structure :
        block.isOpenEnded() ? List.<Structure>of() : plan.at(block).structures) {
      BiConsumer<Relation, Expr> count =
          (relation, value) ->
              implied.add(Condition.implied(block.count, relation, value, structure.line()));
      Optional<Expr> nodes = span(structure.first());
      switch (structure.form()) {
        case TREE -> count.accept(Relation.EQUAL, structure.nodes().orElseThrow().minus(Expr.ONE));
        case CONNECTED ->
            count.accept(Relation.AT_LEAST, structure.nodes().orElseThrow().minus(Expr.ONE));
        case STRONGLY_CONNECTED -> {
          Expr n = structure.nodes().orElseThrow();
          count.accept(
              Relation.AT_LEAST, n.then(Operator.MIN, n.minus(Expr.ONE).times(Expr.of(2))));
        }
        case SIMPLE ->
            labels(structure)
                .ifPresent(
                    n ->
                        count.accept(
                            Relation.AT_MOST,
                            n.times(n.minus(Expr.ONE)).then(Operator.DIVIDE, Expr.of(2))));
        case DISTINCT -> tuples(structure).ifPresent(all -> count.accept(Relation.AT_MOST, all));
        case PERMUTATION -> nodes.ifPresent(all -> count.accept(Relation.AT_MOST, all));
        default -> {}
      }
    }
    return implied;
  }

  /** Returns how many labels the two ends of an edge can have between them. */
  private Optional<Expr> labels(Structure graph) {
    Optional<Expr> low =
        graph.names().stream()
            .flatMap(name -> outer(name, false).stream())
            .reduce((a, b) -> a.then(Operator.MIN, b));
    Optional<Expr> high =
        graph.names().stream()
            .flatMap(name -> outer(name, true).stream())
            .reduce((a, b) -> a.then(Operator.MAX, b));
    return low.flatMap(least -> high.map(most -> most.minus(least).plus(Expr.ONE)));
  }

  private Optional<Expr> tuples(Structure distinct) {
    List<Name> names = distinct.names();
    if (names.get(0).block.form == Block.Form.ONE_OF
        || names.stream().anyMatch(name -> span(name).isEmpty())) {
      return Optional.empty();
    }
    Expr all =
        names.stream().map(name -> span(name).orElseThrow()).reduce(Expr::times).orElseThrow();
    Optional<Relation> between =
        names.size() == 2 ? plan.relationOf(names.get(0), names.get(1)) : Optional.empty();
    if (between.isEmpty() || between.get().holds(0)) {
      return Optional.of(all);
    }
    Expr n = labels(distinct).orElseThrow();
    return Optional.of(
        n.times(n.minus(Expr.ONE))
            .then(Operator.DIVIDE, Expr.of(between.get() == Relation.UNEQUAL ? 1 : 2)));
  }

  /** Returns how many values a name can have in its block, if that is known before it. */
  private Optional<Expr> span(Name name) {
    if (name.kind instanceof Kind.Words words) {
      return Optional.of(Expr.of(words.words().size()));
    } else if (name.kind instanceof Kind.Letters) {
      return Optional.empty();
    }
    Expr perUnit = new Expr.Constant(BigDecimal.TEN.pow(name.places()));
    return outer(name, false)
        .flatMap(
            low -> outer(name, true).map(high -> high.minus(low).times(perUnit).plus(Expr.ONE)));
  }

  /** Returns the tightest planned bound that does not change within the name's block. */
  private Optional<Expr> outer(Name name, boolean upper) {
    return plan.at(plan.fieldOf(name)).bounds.stream()
        .filter(bound -> bound.upper() == upper)
        .map(Bound::value)
        .filter(
            value ->
                value
                    .leaves()
                    .allMatch(
                        leaf ->
                            leaf instanceof Expr.Constant
                                || (leaf instanceof Expr.Use use
                                    && !name.holder().holds(use.name().block))))
        .distinct()
        .limit(3)
        .reduce((one, other) -> one.then(upper ? Operator.MIN : Operator.MAX, other));
  }

  /** Turns a condition on a finished aggregate into one on each of its terms. */
  List<Condition> ofAggregate(Condition condition, Block block) {
    List<Condition> implied = new ArrayList<>();
    for (Comparison link :
        condition.plain().stream().flatMap(l -> Stream.of(l, l.mirrored())).toList()) {
      if (link.left() instanceof Expr.Aggregate all
          && all.block().equals(block)
          && isKnownBefore(link.right(), all)) {
        if (all.counted().isPresent()) {
          plan.at(all.last().holder()).quotas.add(link);
          continue;
        }
        if (link.relation().capsLeft() && all.fold() != Operator.MIN) {
          share(all, link, true, condition.line()).ifPresent(implied::add);
        }
        if (link.relation().floorsLeft() && all.fold() != Operator.MAX) {
          share(all, link, false, condition.line()).ifPresent(implied::add);
        }
      }
    }
    return implied;
  }

  private static boolean isKnownBefore(Expr limit, Expr.Aggregate all) {
    return limit.aggregates().allMatch(other -> !all.block().holds(other.block()))
        && limit
            .names()
            .allMatch(
                name ->
                    name.id < all.last().id
                        && name.block.holds(all.block())
                        && (all.block().form == Block.Form.WHOLE
                            || !name.block.equals(all.block())));
  }

  /** A term may use what is left of a sum, less what the terms after it need. */
  private Optional<Condition> share(Expr.Aggregate all, Comparison link, boolean upper, int line) {
    Relation relation =
        link.relation() != Relation.EQUAL
            ? link.relation()
            : upper ? Relation.AT_MOST : Relation.AT_LEAST;
    if (all.fold() != Operator.PLUS) {
      return Optional.of(Condition.implied(all.term(), relation, link.right(), line));
    }
    Expr rest = new Expr.Remaining(all.block());
    Expr left = link.right().minus(all);
    if (upper
        && all.term() instanceof Expr.Use use
        && plan.has(Structure.Form.SORTED, use.name())) {
      return Optional.of(Condition.implied(use.times(rest.plus(Expr.ONE)), relation, left, line));
    }
    return extremeTerm(all.term(), all.block(), !upper)
        .map(later -> Condition.implied(all.term(), relation, left.minus(rest.times(later)), line));
  }

  private Optional<Expr> extremeTerm(Expr term, Block block, boolean greatest) {
    Optional<Name> inner =
        term.names()
            .filter(name -> block.holds(name.block))
            .max(Comparator.comparingInt(name -> name.id));
    if (inner.isEmpty()) {
      return Optional.of(term);
    }
    Name name = inner.get();
    Optional<Expr> bound =
        bounds(name, greatest)
            .findFirst()
            .or(
                () ->
                    Optional.of(Expr.ONE)
                        .filter(one -> !greatest && name.kind instanceof Kind.Letters));
    return bound.flatMap(value -> extremeTerm(term.replacing(name, value), block, greatest));
  }

  /** Returns what a block's first item needs, as a condition on the names before the block. */
  Condition outside(Block block, Condition inner) {
    boolean isBudget =
        inner.sides().flatMap(Expr::leaves).anyMatch(new Expr.Remaining(block)::equals);
    Condition first =
        inner.withLinks(
            link ->
                link.map(
                    leaf ->
                        leaf.equals(new Expr.Remaining(block))
                            ? block.count.minus(Expr.ONE)
                            : leaf instanceof Expr.Aggregate all && all.block().equals(block)
                                ? Expr.ZERO
                                : leaf));
    if (isBudget || inner.stated() || isPositive(block.count.map(leaf -> leaf))) {
      return first;
    }
    List<List<Comparison>> ways = new ArrayList<>(first.ways());
    ways.add(List.of(new Comparison(block.count, Relation.AT_MOST, Expr.ZERO)));
    return Condition.of(ways, inner.line(), false);
  }
}
