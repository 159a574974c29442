package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.Optional;

/** Finds the lists that have no repeats, though a page only hints at it. */
record ImpliedDistinctness(Draft draft, Statement statement) {
  void add() {
    for (Variable list : draft.layout.variables) {
      if (list.isListed()
          && list.line.variables.size() == 1
          && !list.isRow()
          && !draft.has("permutation", list)
          && (isASet(list) || fillsItsRange(list) || isLikeADistinctOne(list))) {
        draft.offer(Rule.call("distinct", list), Origin.SAMPLES);
      }
    }
    for (Edges edges : Edges.in(draft)) {
      if (longest(edges.tail()).filter(most -> isAboutPairs(most, edges.nodes())).isPresent()
          && !edges.offer("simple", Origin.SAMPLES, draft)) {
        edges.offer("distinct", Origin.SAMPLES, draft);
      }
    }
  }

  private boolean isASet(Variable list) {
    return statement.passagesOn(list).stream()
        .limit(1)
        .anyMatch(passage -> Phrase.SET.isIn(passage.text()));
  }

  /** A page keeps it no longer than it can be without a repeat. */
  private boolean fillsItsRange(Variable list) {
    return list.isInteger()
        && longest(list)
            .filter(most -> !most.isConstant())
            .filter(most -> draft.limit(list, true).equals(Optional.of(most)))
            .isPresent();
  }

  /**
   * The page says that something is distinct, and this list is sorted or is described as a distinct
   * one is.
   */
  private boolean isLikeADistinctOne(Variable list) {
    return statement.constraints().stream()
            .anyMatch(passage -> !passage.claims(Phrase.DISTINCT).isEmpty())
        && (draft.has("sorted", list)
            || draft.layout.variables.stream()
                .anyMatch(
                    other ->
                        !other.equals(list)
                            && draft.has("distinct", other)
                            && statement.roles.areAlike(list, other)));
  }

  private Optional<Expr> longest(Variable item) {
    return item.count()
        .filter(Expr.Use.class::isInstance)
        .flatMap(count -> draft.layout.variablesIn(count).stream().findFirst())
        .flatMap(size -> draft.limit(size, true));
  }

  private static boolean isAboutPairs(Expr most, Variable nodes) {
    return most.names().filter(nodes.name::equals).count() > 1;
  }
}
