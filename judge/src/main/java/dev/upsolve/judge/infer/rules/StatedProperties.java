package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Operator;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.claims.Subjects;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.InputLine;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Turns what a statement says of order and divisibility into rules. */
record StatedProperties(Draft draft, Statement statement) {

  private static final int MOST_POWERS = 20;

  void add() {
    for (Passage passage : statement.passages) {
      addOrder(passage);
      if (passage.constrains()) {
        addDivisibility(passage);
        addComparison(passage);
        addSameLength(passage);
        Phrase.COMMAND_OCCURS
            .in(passage.text())
            .forEach(said -> addOccurrence(passage, said.parts().get(0)));
      }
      passage
          .claims(Phrase.PERMUTATION)
          .forEach(
              said ->
                  offerEach(
                      passage,
                      said,
                      Variable::isListed,
                      variable ->
                          isPermutation(variable)
                              ? Optional.of(Rule.call("permutation", variable))
                              : Optional.empty()));
      passage.claims(Phrase.BALANCED).stream()
          .filter(said -> !passage.isStory())
          .forEach(
              said ->
                  offerEach(
                      passage,
                      said,
                      Variable::isText,
                      variable -> Optional.of(Rule.call("balanced", variable))));
    }
  }

  /** A wider range of its own shows that the word is said of something else. */
  private boolean isPermutation(Variable variable) {
    boolean fits =
        variable.isInteger()
            && (!draft.isStated(variable, true)
                || draft.constantLimit(variable, true).isEmpty()
                || draft.limit(variable, true).equals(variable.count())
                || variable.count().stream()
                    .flatMap(count -> draft.layout.variablesIn(count).stream())
                    .anyMatch(size -> draft.limit(size, true).equals(draft.limit(variable, true))));
    if (fits
        && variable.count().isPresent()
        && draft.holds(
            Rule.of(Expr.of(variable.least().signum()), Relation.AT_MOST, variable.measure()),
            Rule.call("permutation", variable))) {
      Sizes.setRange(
          variable, variable.count().get(), variable.least().signum(), Origin.STATEMENT, draft);
      return true;
    }
    return false;
  }

  private void offerEach(
      Passage passage,
      Phrase.Match said,
      Predicate<Variable> suits,
      Function<Variable, Optional<Rule>> rule) {
    for (Variable variable : statement.subjects.of(passage, said, suits).variables()) {
      if (rule.apply(variable).filter(known -> draft.offer(known, Origin.STATEMENT)).isPresent()) {
        statement.note(passage, true);
      }
    }
  }

  /** Of a line's several values, the first that is in order is the one that is meant. */
  private void addOrder(Passage passage) {
    for (Phrase order :
        Phrase.DEFINITION.isIn(passage.text())
            ? List.<Phrase>of()
            : List.of(Phrase.SORTED, Phrase.DESCENDING)) {
      passage
          .claims(order)
          .forEach(
              said -> addOrder(passage, said, order == Phrase.SORTED ? "sorted" : "descending"));
    }
  }

  private void addOrder(Passage passage, Phrase.Match said, String rule) {
    Subjects.Subject subject = statement.subjects.of(passage, said, Variable::isListed);
    List<Variable> meant =
        subject.aim() == Subjects.Aim.NAMED || passage.place().isEmpty()
            ? subject.variables()
            : passage.place().stream().filter(Variable::isListed).toList();
    Set<InputLine> done = new HashSet<>();
    for (Variable variable : meant) {
      if ((!passage.isStory()
              || (variable.line.variables.size() == 1 && variable.column.count > Habits.TELLING))
          && !done.contains(variable.line)
          && draft.offer(
              Rule.call(rule, variable), passage.isStory() ? Origin.SAMPLES : Origin.STATEMENT)) {
        done.add(variable.line);
        if (Phrase.STRICTLY.isIn(passage.clauseOf(said))) {
          draft.offer(Rule.call("distinct", variable), Origin.STATEMENT);
        }
      }
    }
    statement.note(passage, !done.isEmpty() || passage.isStory());
  }

  private void addSameLength(Passage passage) {
    List<Variable> texts = draft.layout.variables.stream().filter(Variable::isText).toList();
    if (texts.size() == 2 && !passage.claims(Phrase.SAME_LENGTH).isEmpty()) {
      statement.note(
          passage,
          draft.offer(Rule.of(texts.get(1), Relation.EQUAL, texts.get(0)), Origin.STATEMENT));
    }
  }

  /** A command occurs if the sum of one of its positive values is not 0. */
  private void addOccurrence(Passage passage, String keyword) {
    draft.layout.variables.stream()
        .filter(
            variable ->
                variable.line.keyword.equals(Optional.of(keyword))
                    && variable.isInteger()
                    && draft
                        .constantLimit(variable, false)
                        .filter(low -> low.signum() > 0)
                        .isPresent())
        .findFirst()
        .ifPresent(
            variable ->
                statement.note(
                    passage,
                    draft.offer(
                        Rule.of(Rule.sum(variable.measure()), Relation.AT_LEAST, Expr.ONE),
                        Origin.STATEMENT)));
  }

  /**
   * "The start is less than the end" is said of the two values on its line that it is most like.
   */
  private void addComparison(Passage passage) {
    List<Variable> line = passage.place();
    if (line.size() < 2 || !line.get(0).line.equals(line.get(1).line)) {
      return;
    }
    for (Phrase.Match said : passage.claims(Phrase.COMPARED)) {
      List<Variable> pair =
          line.stream()
              .sorted(
                  Comparator.comparingInt(
                      value -> -statement.roles.likeness(passage.clauseOf(said), value)))
              .limit(2)
              .toList();
      statement.note(
          passage,
          pair.stream().noneMatch(Variable::isText)
              && Stream.of(Relation.LESS, Relation.GREATER)
                  .anyMatch(
                      order ->
                          draft.offer(Rule.of(pair.get(0), order, pair.get(1)), Origin.SAMPLES)));
    }
  }

  /** Where 0 is in range, it stands for none. */
  private Optional<Rule> powers(Variable variable, int base) {
    long least =
        draft.constantLimit(variable, false).orElse(variable.least().min(Decimal.ONE)).toLong();
    long most = draft.constantLimit(variable, true).map(Decimal::toLong).orElse(Long.MAX_VALUE);
    if (most > 1 << MOST_POWERS) {
      return Optional.empty();
    }
    List<Comparison> ways =
        LongStream.iterate(0, power -> power <= most, power -> Math.max(1, base * power))
            .filter(power -> power >= least)
            .mapToObj(power -> new Comparison(variable.measure(), Relation.EQUAL, Expr.of(power)))
            .toList();
    return ways.isEmpty() ? Optional.empty() : Optional.of(new Rule.AnyOf(ways));
  }

  private void addDivisibility(Passage passage) {
    for (Phrase.Match said : passage.claims(Phrase.POWER)) {
      int base = said.parts().isEmpty() ? 2 : Integer.parseInt(said.parts().get(0));
      offerEach(passage, said, Variable::isInteger, variable -> powers(variable, base));
    }
    for (Phrase phrase : List.of(Phrase.ODD, Phrase.EVEN, Phrase.MULTIPLE)) {
      for (Phrase.Match said :
          Phrase.SOME.isIn(passage.text()) ? List.<Phrase.Match>of() : passage.claims(phrase)) {
        Optional<Expr> modulus =
            phrase == Phrase.MULTIPLE
                ? statement.formula(said.parts().get(0), passage)
                : Optional.of(Expr.of(2));
        offerEach(
            passage,
            said,
            variable -> variable.isInteger() || Phrase.LENGTH.isIn(passage.text()),
            variable ->
                modulus.map(
                    known -> Rule.remainder(variable, known, phrase == Phrase.ODD ? 1 : 0)));
      }
    }
    for (Phrase.Match said : passage.claims(Phrase.NOT_MULTIPLE)) {
      offerEach(
          passage,
          said,
          Variable::isInteger,
          variable ->
              statement
                  .formula(said.parts().get(0), passage)
                  .map(
                      modulus ->
                          Rule.of(
                              variable.measure().then(Operator.MODULO, modulus),
                              Relation.UNEQUAL,
                              Expr.ZERO)));
    }
    passage
        .claims(Phrase.PRIME)
        .forEach(
            said ->
                offerEach(
                    passage,
                    said,
                    Variable::isInteger,
                    variable -> Optional.of(Rule.call("prime", variable))));
  }
}
