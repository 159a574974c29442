package dev.upsolve.judge.format.generate;

import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.rules.base.ValueRule;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Steers the letters or values of one name so that the rules on their counts are met. */
final class Quotas {
  private static final class Quota {
    final Expr.Aggregate count;
    final Name name;
    long fewest;
    long most = Integer.MAX_VALUE;

    Quota(Expr.Aggregate count, Name name) {
      this.name = name;
      this.count = count;
    }

    void take(Value value) {
      int matches = count.matches(name, value);
      fewest = Math.max(0, fewest - matches);
      most -= matches;
    }
  }

  private static final Quotas NONE = new Quotas();

  private final List<Quota> quotas = new ArrayList<>();

  /** The places in later rows, where every count is over the whole grid. */
  private long later = Long.MAX_VALUE;

  /** Finds how many more of each kind a name's block needs, and how many it may have. */
  static Quotas of(Plan plan, Name name, Values values) {
    return plan.at(name.holder()).quotas.isEmpty() ? NONE : new Quotas(plan, name, values);
  }

  private Quotas() {}

  private Quotas(Plan plan, Name name, Values values) {
    for (Comparison link : plan.at(name.holder()).quotas) {
      if (link.left() instanceof Expr.Aggregate count && count.last().equals(name)) {
        Quota quota = new Quota(count, name);
        long left = link.right().in(values).subtract(count.in(values)).toInt();
        int strict = link.relation().holds(0) ? 0 : 1;
        quota.fewest = link.relation().floorsLeft() ? Math.max(0, left + strict) : 0;
        quota.most = link.relation().capsLeft() ? left - strict : quota.most;
        quotas.add(quota);
        Block row = name.holder();
        boolean isOfTheGrid = name.kind instanceof Kind.Letters || !count.block().equals(row);
        for (ValueRule rule :
            isOfTheGrid ? plan.at(plan.fieldOf(name)).rules : List.<ValueRule>of()) {
          rule.pinnedAhead(values).ifPresent(quota::take);
        }
        long width = values.count(row);
        later =
            Math.min(
                later, count.block().equals(row) ? 0 : width * values.remaining(count.block()));
      }
    }
  }

  /** Returns a value that is owed, as often as it takes to pay all in the places that are left. */
  Optional<Value> owed(long places, Choices choices) {
    if (quotas.isEmpty()) {
      return Optional.empty();
    }
    long pick = choices.below(Math.max(1, places + later));
    for (Quota quota : quotas) {
      pick -= quota.fewest;
      if (pick < 0) {
        Value counted = quota.count.counted().orElseThrow();
        String letters = counted.toString();
        return quota.name.kind instanceof Kind.Letters && !letters.isEmpty()
            ? Optional.of(new Text(String.valueOf(letters.charAt(choices.below(letters.length())))))
            : Optional.of(counted);
      }
    }
    return Optional.empty();
  }

  boolean allows(Value value) {
    for (int i = 0; i < quotas.size(); i++) {
      Quota quota = quotas.get(i);
      if (quota.most <= 0 && quota.count.matches(quota.name, value) > 0) {
        return false;
      }
    }
    return true;
  }

  void take(Value value) {
    for (Quota quota : quotas) {
      quota.take(value);
    }
  }

  boolean isEmpty() {
    return quotas.isEmpty();
  }
}
