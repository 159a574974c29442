package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.claims.BoundClaims.Claim;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.claims.Subjects;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.List;
import java.util.Optional;

/** Applies what a statement says of sums in words. */
record ProseSums(Draft draft, Statement statement) {
  /** Takes "whose sum is n" for the values of the line that is being described. */
  void addExact() {
    for (Passage passage : statement.constraints()) {
      List<Variable> terms = passage.place().stream().filter(Variable::isInteger).toList();
      Optional<Expr> sum =
          terms.stream()
              .map(term -> term.isArray() ? Rule.sum(term.measure()) : term.measure())
              .reduce(Expr::plus);
      for (Phrase.Match said :
          sum.isEmpty() ? List.<Phrase.Match>of() : passage.claims(Phrase.SUM_IS)) {
        statement.note(
            passage,
            statement
                .formula(said.parts().get(0), passage)
                .filter(
                    total ->
                        draft.offer(Rule.of(sum.get(), Relation.EQUAL, total), Origin.STATEMENT))
                .isPresent());
      }
    }
  }

  void add(Claim claim, Subjects.Subject subject, Expr limit) {
    Passage passage = claim.passage();
    if (claim.isVague() || passage.isStory()) {
      return;
    }
    List<Expr> sums = Phrase.SUM_OF.isIn(passage.text()) ? spelt(claim) : described(subject);
    statement.note(
        passage,
        !sums.isEmpty()
            && sums.stream()
                .allMatch(
                    sum -> draft.offer(Rule.of(sum, claim.relation(), limit), Origin.STATEMENT)));
  }

  private List<Expr> spelt(Claim claim) {
    return Phrase.SUM_OF.in(claim.passage().text().substring(0, claim.said().start())).stream()
        .flatMap(sum -> sum.parts().stream())
        .flatMap(term -> statement.formula(term.replace("|", ""), claim.passage()).stream())
        .filter(term -> !term.isConstant())
        .map(Rule::sum)
        .toList();
  }

  /** The length of a row of numbers is its count. */
  private static List<Expr> described(Subjects.Subject subject) {
    List<Variable> lists = subject.variables().stream().filter(Variable::isRepeated).toList();
    if (lists.isEmpty()) {
      return subject.variables().stream().map(Variable::measure).reduce(Expr::plus).stream()
          .toList();
    }
    return lists.stream()
        .filter(list -> lists.size() == 1 || !list.counts)
        .map(
            list ->
                list.count()
                    .filter(
                        count ->
                            list.depth() > 1
                                && list.isArray()
                                && !list.isText()
                                && !count.isConstant()
                                && Phrase.LENGTH.isIn(subject.words()))
                    .orElse(list.measure()))
        .map(Rule::sum)
        .toList();
  }
}
