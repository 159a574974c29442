package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.value.Operator;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.infer.align.Mention;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.Optional;
import java.util.function.Predicate;

/** Gives variables the kinds and lengths that a statement says they have. */
final class StatedKinds {

  private final Draft draft;
  private final Statement statement;
  private final Kinds kinds;

  StatedKinds(Draft draft, Statement statement) {
    this.draft = draft;
    this.statement = statement;
    kinds = new Kinds(draft);
  }

  /** Digits are a string if the statement calls them one, or gives their length. */
  void findStrings(Predicate<Variable> isLong) {
    for (Variable variable : draft.layout.variables) {
      String role = statement.roles.of(variable);
      boolean isAlone =
          variable.line.variables.size() == 1 && !variable.isArray() && variable.column.longest > 1;
      boolean isCalledOne =
          isAlone
              && (Phrase.STRING.isIn(role)
                  || (variable.column.hasOnly("01") && statement.description.says(Phrase.STRING)))
              && !draft.isStated(variable, true)
              && !Phrase.COUNT.isIn(role)
              && !Phrase.LENGTH.isIn(role)
              && !statement.description.isBounded(variable.name.text);
      kinds.tryAsText(
          variable,
          () -> isCalledOne || isLong.test(variable) || (isAlone && addLength(variable, false)));
      addNoLeadingZero(variable, isLong.test(variable));
    }
  }

  /** A number has none, however long it is. */
  private void addNoLeadingZero(Variable variable, boolean isANumber) {
    boolean mayBeZero = statement.description.says(Phrase.NON_NEGATIVE);
    boolean isStated = statement.description.says(Phrase.NO_LEADING_ZERO);
    if (variable.isText()
        && variable.column.isDigits()
        && (isStated || isANumber)
        && draft.offer(
            Rule.call(
                "matches",
                variable,
                new Text(
                    variable.column.hasOnly("01") && !isANumber
                        ? "1[01]*"
                        : mayBeZero ? "0|[1-9][0-9]*" : "[1-9][0-9]*")),
            isStated ? Origin.STATEMENT : Origin.SAMPLES)) {
      statement.constraints().stream()
          .filter(passage -> Phrase.NO_LEADING_ZERO.isIn(passage.text()))
          .forEach(passage -> statement.note(passage, true));
    }
  }

  void add() {
    for (Variable variable : draft.layout.variables) {
      if (variable.isText()) {
        addLength(variable, true);
        new StatedLetters(draft, statement, kinds).add(variable);
      } else if (variable.column.places > 0) {
        addPlaces(variable);
      } else {
        addDigits(variable);
      }
    }
  }

  private boolean addLength(Variable text, boolean mayBeFixed) {
    // A picture draws a string as the sequence of its letters.
    Optional<Expr> drawn =
        Optional.ofNullable(statement.subjects.alignment().names().get(text))
            .flatMap(Mention::count)
            .flatMap(
                count -> statement.formula(count, statement.subjects.alignment()::variablesOf));
    if (drawn
        .filter(
            length ->
                !drawn.equals(text.count())
                    || (!text.isArray()
                        && text.line.block.parent != null
                        && !statement.description.page.picture().isEmpty()))
        .filter(length -> setLength(text, length))
        .isPresent()) {
      return true;
    }
    for (Passage passage : statement.constraints()) {
      for (Phrase.Match said : Phrase.EXACT_LENGTH.in(passage.text())) {
        Optional<Expr> length =
            statement
                .formula(said.parts().get(0), passage)
                .filter(stated -> !stated.uses(text.name) && (mayBeFixed || !stated.isConstant()));
        if (length.isPresent()
            && (passage.place().contains(text)
                || statement
                    .subjects
                    .of(passage, said, Variable::isText)
                    .variables()
                    .contains(text))
            && setLength(text, length.get())) {
          statement.noteRange(passage);
          return true;
        }
      }
    }
    return false;
  }

  private boolean setLength(Variable text, Expr length) {
    boolean holds =
        draft.offer(new Comparison(text.measure(), Relation.EQUAL, length), Origin.STATEMENT);
    draft.layout.variablesIn(length).forEach(size -> size.counts |= holds);
    return holds;
  }

  /** Takes "a number of 3 digits". */
  private void addDigits(Variable number) {
    int digits = number.column.longest;
    for (Passage passage : statement.passages) {
      if (digits > 1
          && number.column.shortest == digits
          && !draft.highs.containsKey(number)
          && Phrase.EXACT_LENGTH.in(passage.text()).stream()
              .anyMatch(
                  said ->
                      said.parts().get(0).equals(Integer.toString(digits))
                          && Phrase.DIGIT_COUNT.isIn(
                              passage.text().substring(said.start(), said.end())))) {
        Expr least = Expr.of(10).then(Operator.POWER, Expr.of(digits - 1));
        draft.fill(number, least, false, Origin.STATEMENT);
        draft.fill(number, least.times(Expr.of(10)).minus(Expr.ONE), true, Origin.STATEMENT);
      }
    }
  }

  private void addPlaces(Variable number) {
    statement.constraints().stream()
        .flatMap(passage -> Phrase.PLACES.in(passage.text()).stream())
        .map(said -> Integer.valueOf(said.parts().get(0)))
        .filter(places -> places >= number.column.places)
        .findFirst()
        .ifPresent(
            places -> {
              number.name.kind = new Kind.Numeric(places, 0);
              draft.kinds.put(
                  number,
                  new Draft.Sourced<>(Rule.call("decimals", number, places), Origin.STATEMENT));
            });
  }
}
