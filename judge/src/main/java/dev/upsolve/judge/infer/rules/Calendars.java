package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Operator;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.align.Description;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.InputLine;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds dates and times of day, whose ranges no statement troubles to give. */
record Calendars(Draft draft) {
  private static final int MONTHS = 12;
  private static final int DAYS = 31;
  private static final int LAST_YEAR = 9999;
  private static final int LAST_HOUR = 23;
  private static final int LAST_MINUTE = 59;

  /** Bounds numbers that colons join. */
  void addClocks() {
    List<Variable> parts =
        draft.layout.variables.stream().filter(part -> part.joiner.startsWith(":")).toList();
    for (int at = 0; at < parts.size(); at += parts.get(at).joiner.length() + 1) {
      for (int i = 0; i <= parts.get(at).joiner.length(); i++) {
        bound(parts.get(at + i), 0, i == 0 ? LAST_HOUR : LAST_MINUTE, Origin.SAMPLES);
      }
    }
  }

  /** On each line, takes the first two neighbours that can be a month and its day. */
  void addDates(Statement statement) {
    Description page = statement.description;
    boolean dayFirst = page.says(Phrase.DAY_FIRST);
    List<Expr> dates = new ArrayList<>();
    List<Variable> all = draft.layout.variables;
    Set<InputLine> dated = new HashSet<>();
    for (int i = 1; i < all.size(); i++) {
      Variable month = all.get(dayFirst ? i : i - 1);
      Variable day = all.get(dayFirst ? i - 1 : i);
      if (month.line.equals(day.line)
          && isWithin(month, 1, MONTHS)
          && isWithin(day, 1, DAYS)
          && dated.add(month.line)) {
        bound(month, 1, MONTHS, Origin.STATEMENT);
        bound(day, 1, DAYS, Origin.STATEMENT);
        yearBeside(month).ifPresent(year -> bound(year, 1, LAST_YEAR, Origin.SAMPLES));
        addShortMonths(month, day, page.text.contains("29"));
        dates.add(number(month, day));
      }
    }
    for (Passage passage : dates.size() == 2 ? statement.constraints() : List.<Passage>of()) {
      if (!passage.claims(Phrase.LATER).isEmpty()) {
        statement.note(
            passage,
            Stream.of(Relation.LESS, Relation.AT_MOST, Relation.GREATER, Relation.AT_LEAST)
                .anyMatch(
                    order ->
                        draft.offer(Rule.of(dates.get(0), order, dates.get(1)), Origin.SAMPLES)));
      }
    }
  }

  /** Returns a date as the number that its digits would make, year first. */
  private static Expr number(Variable month, Variable day) {
    Expr months = Expr.of(100).times(month.measure());
    return yearBeside(month)
        .map(year -> Expr.of(10_000).times(year.measure()).plus(months))
        .orElse(months)
        .plus(day.measure());
  }

  private void addShortMonths(Variable month, Variable day, boolean knowsLeapDay) {
    Expr number = month.measure();
    offer(
        atMost(day, 30),
        remainder(number.plus(number.then(Operator.DIVIDE, Expr.of(8))), 2, Relation.EQUAL, 1));
    Comparison otherMonth = new Comparison(number, Relation.UNEQUAL, Expr.of(2));
    if (yearBeside(month).isEmpty() && !knowsLeapDay && offer(otherMonth, atMost(day, 28))) {
      return;
    }
    offer(otherMonth, atMost(day, 29));
    yearBeside(month)
        .map(Variable::measure)
        .ifPresent(
            year -> {
              offer(otherMonth, atMost(day, 28), remainder(year, 4, Relation.EQUAL, 0));
              offer(
                  otherMonth,
                  atMost(day, 28),
                  remainder(year, 100, Relation.UNEQUAL, 0),
                  remainder(year, 400, Relation.EQUAL, 0));
            });
  }

  private static Optional<Variable> yearBeside(Variable month) {
    return month.line.variables.stream()
        .filter(year -> year.isInteger() && !isWithin(year, 1, DAYS))
        .findFirst();
  }

  private static Comparison atMost(Variable day, int last) {
    return new Comparison(day.measure(), Relation.AT_MOST, Expr.of(last));
  }

  private static Comparison remainder(Expr value, int modulus, Relation relation, int remainder) {
    return new Comparison(
        value.then(Operator.MODULO, Expr.of(modulus)), relation, Expr.of(remainder));
  }

  private boolean offer(Comparison... ways) {
    return draft.offer(new Rule.AnyOf(List.of(ways)), Origin.STATEMENT);
  }

  private static boolean isWithin(Variable variable, int least, int most) {
    return variable.isInteger()
        && !variable.counts
        && !variable.isArray()
        && variable.least().toLong() >= least
        && variable.greatest().toLong() <= most;
  }

  private void bound(Variable variable, int least, int most, Origin origin) {
    if (isWithin(variable, least, most)) {
      draft.fill(variable, Expr.of(least), false, origin);
      draft.fill(variable, Expr.of(most), true, origin);
    }
  }
}
