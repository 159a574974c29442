package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/** Finds the properties that all the samples share, though nothing states them. */
record Habits(Draft draft) {
  // Fewer values than this have an order or a parity by chance.
  static final int TELLING = 3;

  // So many do not show a rare property by chance.
  private static final int CONVINCING = 6;
  private static final int MOST_COMPARED = 4;
  private static final Text TRIMMED = new Text("[^ ](.*[^ ])?");

  /** Adds those that are too rare to be chance. */
  void addRare(boolean allowsOuterSpaces) {
    for (Variable variable : draft.layout.variables) {
      if (isPermutedOnPurpose(variable)
          && (!draft.isStated(variable, true) || draft.constantLimit(variable, true).isEmpty())) {
        addPermutation(variable);
      }
      if (isASentence(variable) && !allowsOuterSpaces) {
        offer(Rule.call("matches", variable, TRIMMED));
      }
      if (isIndexOrNone(variable)) {
        draft.fill(variable, Expr.of(-1), false, Origin.SAMPLES);
        offer(Rule.of(variable.measure(), Relation.UNEQUAL, Expr.ZERO));
      }
      Grid.of(variable, draft).ifPresent(grid -> new GridHabits(draft, grid).addRare());
    }
  }

  private boolean isASentence(Variable text) {
    return text.isText() && text.column.letters.get(' ') && !draft.hasAbout("matches", text);
  }

  /** Beside numbers from 1 to a size, -1 stands for none. */
  private boolean isIndexOrNone(Variable list) {
    return list.isInteger()
        && list.isListed()
        && list.least().toLong() == -1
        && draft.limit(list, true).filter(most -> !most.isConstant()).isPresent()
        && !draft.isStated(list, false)
        && !draft.has("parents", list);
  }

  /**
   * A short sample counts from 1 for want of anything better, and so does the first of several
   * columns.
   */
  private boolean isPermutedOnPurpose(Variable list) {
    boolean isAlone = list.isArray() || list.line.variables.size() == 1;
    return list.column.count >= CONVINCING
        ? isAlone || isShuffled(list)
        : list.column.count == CONVINCING - 1 && isAlone && isShuffled(list);
  }

  private boolean isShuffled(Variable list) {
    return !draft.holds(Rule.call("sorted", list))
        && Edges.in(draft).stream()
            .noneMatch(
                edges ->
                    edges.tail().line.equals(list.line)
                        && !list.count().equals(Optional.of(edges.nodes().measure())));
  }

  /** Adds order, distinctness, parity and the relations between values. */
  void addAll() {
    addRare(false);
    for (Variable variable : draft.layout.variables) {
      if (variable.column.count >= TELLING && variable.isRepeated() && !variable.counts) {
        addPermutation(variable);
        if (!offer(Rule.call("sorted", variable))) {
          offer(Rule.call("descending", variable));
        }
        if (!draft.has("permutation", variable)) {
          offer(Rule.call("distinct", variable));
        }
      }
      Grid.of(variable, draft).ifPresent(grid -> new GridHabits(draft, grid).addCommon());
      if (variable.isInteger()) {
        addGaps(variable);
        addRemainder(variable);
      }
      if (!variable.isText()) {
        addRelations(variable);
      }
    }
    for (Edges edges : Edges.in(draft)) {
      if (!draft.hasAbout("tree", edges.tail())
          && edges.tail().column.count > 1
          && edges.offer("connected", Origin.SAMPLES, draft)) {
        edges.nodes().counts = true;
      }
    }
  }

  private boolean offer(Rule rule) {
    return draft.offer(rule, Origin.SAMPLES);
  }

  void addPermutation(Variable list) {
    int base = list.least().signum();
    Rule permutation = Rule.call("permutation", list);
    if (list.isInteger()
        && base >= 0
        && !list.counts
        && !list.isAlternative()
        && list.count().isPresent()
        && !draft.rules.containsKey(permutation)
        && draft.limit(list, false).orElse(Expr.of(base)).equals(Expr.of(base))
        && draft.holds(Rule.of(Expr.of(base), Relation.AT_MOST, list.measure()), permutation)) {
      draft.fill(list, Expr.of(base), false, Origin.SAMPLES);
      draft.fill(list, list.count().get().minus(Expr.of(1 - base)), true, Origin.SAMPLES);
      draft.rules.put(permutation, Origin.SAMPLES);
    }
  }

  /** Prices, say, come in hundreds. */
  private void addRemainder(Variable variable) {
    if (variable.column.kinds().size() > 1
        && !offer(Rule.remainder(variable, Expr.of(100), 0))
        && !offer(Rule.remainder(variable, Expr.of(10), 0))
        && variable.column.count > TELLING) {
      offer(
          Rule.remainder(
              variable,
              Expr.of(2),
              variable.least().toBigDecimal().toBigInteger().testBit(0) ? 1 : 0));
    }
  }

  /** Keeps out a 0 between the signs, and the codes that no sample uses. */
  private void addGaps(Variable variable) {
    LongStream absent =
        variable.isCode()
            ? LongStream.range(variable.least().toLong(), variable.greatest().toLong())
            : LongStream.of(0)
                .filter(zero -> variable.least().signum() * variable.greatest().signum() < 0);
    absent
        .filter(code -> !variable.column.kept.contains(Long.toString(code)))
        .forEach(code -> offer(Rule.of(variable.measure(), Relation.UNEQUAL, Expr.of(code))));
  }

  private void addRelations(Variable later) {
    List<Variable> earlier =
        draft.layout.variables.stream()
            .filter(
                other ->
                    !other.isText() && other.isKnownAt(later) && other.depth() == later.depth())
            .toList();
    for (Variable other :
        earlier.subList(Math.max(0, earlier.size() - MOST_COMPARED), earlier.size())) {
      for (Relation relation :
          List.of(
              Relation.LESS,
              Relation.GREATER,
              Relation.AT_MOST,
              Relation.AT_LEAST,
              Relation.UNEQUAL)) {
        if (offer(Rule.of(other, relation, later))) {
          break;
        }
      }
      boolean arePairs =
          later.isRepeated()
              && other.line.equals(later.line)
              && !later.isAlternative()
              && later.column.count >= TELLING;
      if (arePairs
          && !draft.has("distinct", other)
          && !draft.has("distinct", later)
          && !(draft.limit(other, true).equals(draft.limit(later, true))
              && offer(Rule.call("simple", other, later)))) {
        offer(Rule.call("distinct", other, later));
      }
    }
  }
}
