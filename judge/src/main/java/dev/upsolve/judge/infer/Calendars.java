package dev.upsolve.judge.infer;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds dates and times of day, whose ranges no statement troubles to give. */
record Calendars(Draft draft) {
  private static final int MONTHS = 12;
  private static final int DAYS = 31;
  private static final int LAST_HOUR = 23;
  private static final int LAST_MINUTE = 59;

  /** Bounds numbers that colons join. */
  void addClocks() {
    Variable before = null;
    for (Variable part : draft.layout.variables) {
      if (part.joiner.equals(":")) {
        boolean isFirst = before == null || !before.slot.equals(part.slot);
        bound(part, 0, isFirst ? LAST_HOUR : LAST_MINUTE, Rule.Origin.SAMPLES);
      }
      before = part;
    }
  }

  /** On each line, takes the first two neighbours that can be a month and its day. */
  void addDates(boolean dayFirst) {
    List<Variable> all = draft.layout.variables;
    Set<Shape.Line> dated = new HashSet<>();
    for (int i = 1; i < all.size(); i++) {
      Variable month = all.get(dayFirst ? i : i - 1);
      Variable day = all.get(dayFirst ? i - 1 : i);
      if (month.line.equals(day.line)
          && isWithin(month, 1, MONTHS)
          && isWithin(day, 1, DAYS)
          && dated.add(month.line)) {
        bound(month, 1, MONTHS, Rule.Origin.STATEMENT);
        bound(day, 1, DAYS, Rule.Origin.STATEMENT);
        offer("%2$s <= 30 or (%1$s + %1$s / 8) %% 2 = 1", month, day);
        if (!offer("%1$s != 2 or %2$s <= 28", month, day)) {
          offer("%1$s != 2 or %2$s <= 29", month, day);
          addLeapYears(month, day);
        }
      }
    }
  }

  private void addLeapYears(Variable month, Variable day) {
    draft.layout.variables.stream()
        .filter(
            year -> year.line.equals(month.line) && year.isInteger() && !isWithin(year, 1, DAYS))
        .findFirst()
        .ifPresent(
            year -> {
              String otherDay = "%1$s != 2 or %2$s <= 28 or " + year.name;
              offer(otherDay + " %% 4 = 0", month, day);
              offer(otherDay + " %% 100 != 0 or " + year.name + " %% 400 = 0", month, day);
            });
  }

  private boolean offer(String pattern, Variable month, Variable day) {
    return draft.offer(pattern.formatted(month.name, day.name), Rule.Origin.STATEMENT);
  }

  private static boolean isWithin(Variable variable, int least, int most) {
    return variable.isInteger()
        && !variable.counts
        && !variable.isArray
        && variable.least().compareTo(BigDecimal.valueOf(least)) >= 0
        && variable.greatest().compareTo(BigDecimal.valueOf(most)) <= 0;
  }

  private void bound(Variable variable, int least, int most, Rule.Origin origin) {
    if (isWithin(variable, least, most)) {
      draft.lows.putIfAbsent(variable, new Draft.Limit(Integer.toString(least), origin));
      draft.highs.putIfAbsent(variable, new Draft.Limit(Integer.toString(most), origin));
    }
  }
}
