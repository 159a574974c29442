package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.claims.Listings;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.claims.Subjects;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** Bounds the numbers that a statement says are one of a few. */
record StatedCodes(Draft draft, Statement statement) {
  private static final int MOST_GAPS = 3;

  void add() {
    draft.layout.variables.stream()
        .filter(sign -> sign.isAlternative() && isSign(sign) && !draft.highs.containsKey(sign))
        .forEach(sign -> addCodes(sign, List.of(sign.least(), sign.greatest()), Origin.SAMPLES));
    for (Listings.Listing listing : statement.listings) {
      if (!listing.values().stream().allMatch(value -> value.matches("-?\\d{1,9}(\\.\\d+)?"))
          || !(listing.areCodes() || Phrase.ONE_OF.isIn(listing.passage().text()))) {
        continue;
      }
      List<Decimal> codes =
          listing.values().stream()
              .map(value -> Decimal.of(new BigDecimal(value)))
              .sorted()
              .toList();
      Predicate<Variable> fits =
          variable ->
              !variable.isText()
                  && !draft.highs.containsKey(variable)
                  && variable.column.kinds().stream()
                      .allMatch(
                          value ->
                              codes.stream()
                                  .anyMatch(
                                      code ->
                                          code.compareTo(Decimal.of(new BigDecimal(value))) == 0));
      Subjects.Subject subject = statement.subjects.of(listing.passage(), listing.said(), fits);
      for (Variable variable : subject.variables()) {
        if (isMeant(variable, listing, subject.aim())) {
          addCodes(variable, codes, Origin.STATEMENT);
          statement.noteRange(listing.passage());
        }
      }
    }
  }

  /**
   * A command's value that is always 1 or -1 is a direction, whatever bounds the other commands
   * have.
   */
  private static boolean isSign(Variable value) {
    return value.column.count > Habits.TELLING
        && Set.copyOf(value.column.kept).equals(Set.of("1", "-1"));
  }

  private boolean isMeant(Variable variable, Listings.Listing listing, Subjects.Aim aim) {
    boolean isUnsure =
        listing.areCodes() || aim == Subjects.Aim.ANYWHERE || listing.passage().isStory();
    return !isUnsure
        || variable.isCode()
        || (!variable.counts
            && listing.passage().place().contains(variable)
            && !statement.roles.isIndex(variable));
  }

  private void addCodes(Variable variable, List<Decimal> codes, Origin origin) {
    Decimal low = codes.get(0);
    Decimal high = codes.get(codes.size() - 1);
    draft.lows.put(variable, new Draft.Sourced<>(new Expr.Constant(low), origin));
    draft.highs.put(variable, new Draft.Sourced<>(new Expr.Constant(high), origin));
    long gaps = high.subtract(low).toLong() + 1 - codes.size();
    if (gaps > MOST_GAPS || variable.column.places > 0) {
      draft.offer(
          new Rule.AnyOf(
              codes.stream()
                  .map(
                      code ->
                          new Comparison(
                              variable.measure(), Relation.EQUAL, new Expr.Constant(code)))
                  .toList()),
          origin);
    } else {
      LongStream.range(low.toLong(), high.toLong())
          .filter(code -> !codes.contains(Decimal.of(code)))
          .forEach(
              code ->
                  draft.offer(
                      Rule.of(variable.measure(), Relation.UNEQUAL, Expr.of(code)), origin));
    }
  }
}
