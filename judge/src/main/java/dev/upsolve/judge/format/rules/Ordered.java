package dev.upsolve.judge.format.rules;

import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.Construction;
import dev.upsolve.judge.format.rules.base.ListRule;
import dev.upsolve.judge.format.rules.base.Repair;
import dev.upsolve.judge.format.rules.base.Steering;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Column;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import java.util.List;
import java.util.Optional;

/** {@code sorted(a)} and {@code descending(a)}: the values never fall, or never rise. */
final class Ordered extends ListRule {
  private final boolean rises;

  Ordered(Arguments arguments, boolean rises) throws FormatException {
    super(arguments.list(), arguments);
    arguments.require(names.size() == 1, arguments.word + " takes one name");
    this.rises = rises;
  }

  @Override
  public Optional<Breach> check(Values values) {
    List<Value> all = values.within(first(), block());
    for (int i = 1; i < all.size(); i++) {
      if (all.get(i - 1).compareTo(all.get(i)) * (rises ? 1 : -1) > 0) {
        return Breach.at(i, all.get(i) + " follows " + all.get(i - 1));
      }
    }
    return Optional.empty();
  }

  @Override
  public boolean keepsRising(Name name) {
    return rises && name.equals(first());
  }

  /** All the values are drawn at once, and sorted. */
  @Override
  public Steering construct(Construction block) {
    return new InOrder(block.rules(), block.values()) {
      private final Column drawn = new Column();

      @Override
      public Value propose(Name name, Range range) throws FormatException {
        if (drawn.isEmpty()) {
          // Equal numbers are moved apart by their ranges, but equal strings would stay so.
          FreshValues fresh = new FreshValues(name, 0);
          for (int item = 0; item < block.count(); item++) {
            Value value = block.source().draw(name, range, item);
            drawn.add(
                isStrict && value instanceof Text ? fresh.take(fresh.near(value, range)) : value);
          }
          drawn.sort();
        }
        return drawn.get(rises ? block.values().index(block()) : block.values().remaining(block()));
      }
    };
  }

  @Override
  public Steering repair(Repair block) {
    return new InOrder(block.rules(), block.values());
  }

  /** A number stays beyond the one before, and leaves room for any distinct ones after. */
  private class InOrder implements Steering {
    final boolean isStrict;
    private final Values values;

    InOrder(List<ListRule> rules, Values values) {
      this.values = values;
      isStrict = rules.stream().anyMatch(rule -> rule.forbidsRepeats(first()));
    }

    @Override
    public Range narrow(Name name, Range range) {
      if (!(name.kind instanceof Kind.Numeric)) {
        return range;
      }
      Decimal gap = isStrict ? name.step() : Decimal.ZERO;
      Decimal room = gap.multiply(Decimal.of(values.remaining(block())));
      Range roomy =
          rises
              ? new Range(range.low(), range.high().subtract(room))
              : new Range(range.low().add(room), range.high());
      if (!values.hasAny(name, block())) {
        return roomy;
      }
      Decimal last = values.current(name).size();
      return rises
          ? new Range(roomy.low().max(last.add(gap)), roomy.high())
          : new Range(roomy.low(), roomy.high().min(last.subtract(gap)));
    }
  }
}
