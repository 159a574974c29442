package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.infer.claims.Roles;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Keeps a value that indexes something to that range. */
record Indices(Draft draft, Optional<Statement> statement) {
  /**
   * Takes the values that the statement calls nodes, places and the like, and the ends of a graph's
   * edges.
   */
  void addCalledSo() {
    Roles roles = statement.orElseThrow().roles;

    add(
        variable ->
            roles.isIndex(variable)
                || (Phrase.POINT.isIn(roles.of(variable))
                    && sideOfGrid(variable, draft.layout.variables).isPresent())
                || (hasGraph()
                    && isOfAPair(variable)
                    && !roles.isAmount(variable)
                    && !draft.highs.containsKey(variable)));
  }

  /** Takes any value that has no bound, and keeps below a size in every sample. */
  void addOthers() {
    add(
        variable ->
            (!variable.isCode()
                    || (isOfAPair(variable)
                        && variable.line.variables.stream()
                            .limit(2)
                            .anyMatch(other -> !other.isCode())))
                && !draft.highs.containsKey(variable)
                && statement.filter(known -> known.roles.isAmount(variable)).isEmpty()
                && (variable.greatest().toLong() > 1 || isOfAPair(variable))
                && (variable.isRepeated() || followsAList(variable)));
  }

  private boolean hasGraph() {
    return statement.map(known -> known.description.mentions(Phrase.GRAPH)).orElse(true);
  }

  private static boolean isOfAPair(Variable variable) {
    List<Variable> line = variable.line.variables;
    return line.size() >= 2
        && line.size() <= 3
        && line.indexOf(variable) < 2
        && line.stream().noneMatch(other -> other.counts || other.isArray())
        && variable.isRepeated();
  }

  private boolean followsAList(Variable variable) {
    return draft.layout.variables.stream()
        .anyMatch(other -> other.name.id < variable.name.id && other.depth() > variable.depth());
  }

  private void add(Predicate<Variable> isIndex) {
    for (Variable index : draft.layout.variables) {
      boolean isOpen =
          !draft.highs.containsKey(index)
              || (draft.constantLimit(index, true).isPresent()
                  && (index.isRepeated() || followsAList(index)));
      if (index.isInteger()
          && !index.counts
          && draft.constantLimit(index, false).orElse(index.least()).signum() >= 0
          && isOpen
          && isIndex.test(index)) {
        sizesFor(index)
            .filter(size -> isNoWiderThan(size, index))
            .filter(
                size ->
                    (areOfOneAxis(size, index) ? Stream.of(index) : withThoseAlike(index))
                        .allMatch(one -> draft.keeps(one, size.measure(), true)))
            .findFirst()
            .ifPresent(size -> bound(index, size));
      }
    }
  }

  /** If one of the values that are described alike is no index, none is. */
  private Stream<Variable> withThoseAlike(Variable index) {
    return draft.layout.variables.stream()
        .filter(
            other ->
                other.equals(index)
                    || (other.isListed()
                        && other.isInteger()
                        && statement
                            .filter(
                                known ->
                                    known.roles.isIndex(other)
                                        && known.roles.areAlike(index, other))
                            .isPresent()));
  }

  /** A page that gives an index the same number as its size has not said that it may be greater. */
  private boolean isNoWiderThan(Variable size, Variable index) {
    return !draft.highs.containsKey(index)
        || draft.constantLimit(index, true).equals(draft.constantLimit(size, true));
  }

  private void bound(Variable index, Variable size) {
    boolean isFromZero =
        index.line.variables.stream()
                .anyMatch(
                    other ->
                        other.least().signum() == 0
                            && (other.equals(index) || (isOfAPair(other) && isOfAPair(index))))
            || statement.filter(known -> known.description.says(Phrase.FROM_ZERO)).isPresent();
    boolean followsAClosedRange =
        index.line.variables.stream()
            .anyMatch(
                other ->
                    draft.limit(other, false).equals(Optional.of(Expr.ZERO))
                        && draft.limit(other, true).filter(Expr.Use.class::isInstance).isPresent());
    boolean staysBelow =
        isFromZero
            && !followsAClosedRange
            && draft.keeps(index, size.measure().minus(Expr.ONE), true);
    Sizes.setRange(index, size.measure(), staysBelow ? 0 : 1, Origin.SAMPLES, draft);
    if (!staysBelow && (index.least().signum() == 0 || (isFromZero && followsAClosedRange))) {
      draft.lows.put(index, new Draft.Sourced<>(Expr.ZERO, Origin.SAMPLES));
    }
  }

  /** The number of queries or cases seldom bounds what they ask about. */
  private Stream<Variable> sizesFor(Variable index) {
    List<Variable> sizes =
        draft.layout.variables.stream()
            .filter(
                size ->
                    size.isKnownAt(index)
                        && (size.isInteger() || (size.isText() && !size.isRepeated()))
                        && !draft.layout.countsCases(size)
                        && isASize(size, index)
                        && (hasGraph()
                            || index.line.variables.size() == 1
                            || index.isArray()
                            || !index.count().equals(Optional.of(size.measure()))))
            .toList();
    Optional<Variable> ofGrid = sideOfGrid(index, sizes);
    return sizes.stream()
        .sorted(
            Comparator.comparing(
                    (Variable size) ->
                        index.count().equals(Optional.of(size.measure())) && !index.isArray())
                .thenComparing(size -> !ofGrid.equals(Optional.of(size)))
                .thenComparing(size -> !areOfOneAxis(size, index))
                .thenComparing(
                    size ->
                        -statement
                            .map(known -> known.roles.likeness(known.roles.of(index), size))
                            .orElse(0)));
  }

  /** A width and a height bound a point's coordinates in their order. */
  private boolean areOfOneAxis(Variable size, Variable index) {
    List<Variable> sides = size.line.variables;
    return sides.size() == 2
        && sides.stream().noneMatch(side -> side.counts)
        && (index.line.variables.size() == 2
            || statement
                .filter(known -> Phrase.POINT.isIn(known.roles.of(index.line.variables.get(0))))
                .isPresent())
        && sides.indexOf(size) == index.line.variables.indexOf(index);
  }

  private boolean isASize(Variable size, Variable index) {
    boolean isCalledOne =
        statement
            .filter(
                known ->
                    Phrase.COUNT.isIn(known.roles.of(size))
                        || Phrase.SIZE.isIn(known.roles.of(size)))
            .isPresent();
    boolean isAnIndex =
        !size.counts
            && !isCalledOne
            && (draft.highs.containsKey(size)
                ? draft.constantLimit(size, true).isEmpty()
                : statement.filter(known -> known.roles.isIndex(size)).isPresent());
    boolean isFirst =
        size.equals(draft.layout.variables.get(0))
            && !size.line.equals(index.line)
            && statement.isPresent();
    return size.counts
        || isFirst
        || size.isText()
        || isCalledOne
        || (size.depth() < index.depth() && !isAnIndex);
  }

  /** After a grid, values on a line are a row and a column by turns. */
  private Optional<Variable> sideOfGrid(Variable index, List<Variable> sizes) {
    boolean isRow = index.line.variables.indexOf(index) % 2 == 0;
    return draft.layout.variables.stream()
        .filter(
            grid ->
                grid.name.id < index.name.id
                    && grid.isRepeated()
                    && (grid.isRow() || grid.isText()))
        .flatMap(
            grid ->
                (isRow
                        ? Optional.of(grid.line.block.count)
                        : grid.isRow() ? grid.count() : draft.limit(grid, true))
                    .stream())
        .flatMap(side -> draft.layout.variablesIn(side).stream())
        .filter(sizes::contains)
        .findFirst();
  }
}
