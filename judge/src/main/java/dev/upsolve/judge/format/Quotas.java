package dev.upsolve.judge.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Steers the letters or values of one name so that the rules on their counts are met. */
final class Quotas {
  private static final class Quota {
    final Expr.Aggregate count;
    long fewest;
    long most = Integer.MAX_VALUE;

    Quota(Expr.Aggregate count) {
      this.count = count;
    }
  }

  private final Name name;
  private final List<Quota> quotas = new ArrayList<>();

  /** The places in later rows, where every count is over the whole grid. */
  private long later = Long.MAX_VALUE;

  /** Finds how many more of each kind the name's block needs, and how many it may have. */
  Quotas(Plan plan, Name name, Values values) {
    this.name = name;
    for (Comparison link : plan.at(name.holder()).quotas) {
      if (link.left() instanceof Expr.Aggregate count && count.last().equals(name)) {
        Quota quota = new Quota(count);
        long left = Numbers.toInt(link.right().in(values).subtract(count.in(values)));
        int strict = link.relation().holds(0) ? 0 : 1;
        quota.fewest = link.relation().floorsLeft() ? Math.max(0, left + strict) : 0;
        quota.most = link.relation().capsLeft() ? left - strict : quota.most;
        quotas.add(quota);
        Block row = name.holder();
        long width = values.index(row) + values.remaining(row) + 1L;
        later =
            Math.min(
                later, count.block().equals(row) ? 0 : width * values.remaining(count.block()));
      }
    }
  }

  /** Returns a value that is owed, as often as it takes to pay all in the places that are left. */
  Optional<Object> owed(long places, Choices choices) {
    long pick = quotas.isEmpty() ? 0 : choices.below(Math.max(1, places + later));
    for (Quota quota : quotas) {
      pick -= quota.fewest;
      if (pick < 0) {
        Object counted = quota.count.counted().orElseThrow();
        String letters = counted.toString();
        return name.kind instanceof Kind.Letters && !letters.isEmpty()
            ? Optional.of(String.valueOf(letters.charAt(choices.below(letters.length()))))
            : Optional.of(counted);
      }
    }
    return Optional.empty();
  }

  boolean allows(Object value) {
    for (Quota quota : quotas) {
      if (quota.most <= 0 && quota.count.matches(name, value) > 0) {
        return false;
      }
    }
    return true;
  }

  void take(Object value) {
    for (Quota quota : quotas) {
      int matches = quota.count.matches(name, value);
      quota.fewest = Math.max(0, quota.fewest - matches);
      quota.most -= matches;
    }
  }

  boolean isEmpty() {
    return quotas.isEmpty();
  }
}
