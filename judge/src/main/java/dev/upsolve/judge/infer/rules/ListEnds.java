package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.align.Mention;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.List;
import java.util.stream.Stream;

/** Fixes the first or the last value of a list, where a statement does. */
record ListEnds(Draft draft, Statement statement) {
  void add() {
    for (Passage passage : statement.passages) {
      Phrase.FIRST_IS.in(passage.text()).forEach(said -> add(passage, said, true));
      Phrase.LAST_IS.in(passage.text()).forEach(said -> add(passage, said, false));
      if (passage.constrains() && Phrase.NO_LEADING_ZERO.isIn(passage.text())) {
        addFirstDigits(passage);
      }
    }
  }

  /** A number may come as an array of its digits. One that comes whole has no zeros in front. */
  private void addFirstDigits(Passage passage) {
    if (draft.layout.variables.stream().allMatch(Variable::isInteger)) {
      statement.note(
          passage,
          draft.layout.variables.stream()
              .filter(list -> list.isArray() && list.count().isPresent() && holdsDigits(list))
              .allMatch(digits -> fix(digits, true, Relation.UNEQUAL, Expr.ZERO)));
    }
  }

  private boolean holdsDigits(Variable list) {
    return statement.passagesOn(list).stream()
        .anyMatch(passage -> Phrase.DIGITS.isIn(passage.text()));
  }

  private void add(Passage passage, Phrase.Match said, boolean isFirst) {
    Stream.concat(
            passage.place().stream(),
            statement.subjects.named(new Mention(said.parts().get(0), "i"), passage).stream())
        .filter(
            list ->
                list.isInteger()
                    && list.isListed()
                    && list.count().isPresent()
                    && list.line.variables.size() == 1)
        .findFirst()
        .flatMap(
            list ->
                statement
                    .formula(said.parts().get(1), passage)
                    .filter(value -> fix(list, isFirst, Relation.EQUAL, value)))
        .ifPresent(value -> statement.note(passage, true));
  }

  /** Returns whether every sample has such a value there. */
  boolean fix(Variable item, boolean isFirst, Relation relation, Expr value) {
    Block list = item.name.holder();
    return draft.layout.tryWithCounter(
        list,
        () ->
            draft.offer(
                new Rule.AnyOf(
                    List.of(
                        isElsewhere(list, isFirst),
                        new Comparison(item.measure(), relation, value))),
                Origin.STATEMENT));
  }

  private Comparison isElsewhere(Block list, boolean isFirst) {
    Expr place = new Expr.Use(draft.layout.counterOf(list));
    return isFirst
        ? new Comparison(place, Relation.GREATER, Expr.ONE)
        : new Comparison(place, Relation.LESS, list.count);
  }
}
