package dev.upsolve.judge.format.rules;

import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.Construction;
import dev.upsolve.judge.format.rules.base.FixedBounds;
import dev.upsolve.judge.format.rules.base.ListRule;
import dev.upsolve.judge.format.rules.base.Repair;
import dev.upsolve.judge.format.rules.base.Steering;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.format.value.Value;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** {@code permutation(p)}: each of 1 to the count once; from 0 if its range starts there. */
final class Permutation extends ListRule {
  private final int base;

  Permutation(Arguments arguments) throws FormatException {
    super(arguments.integers(1), arguments);
    base = stated.base(names);
  }

  @Override
  public Optional<Breach> check(Values values) {
    int[] places = values.intsWithin(first(), block(), base);
    boolean[] seen = new boolean[places.length];
    for (int i = 0; i < places.length; i++) {
      if (places[i] < 0 || places[i] >= seen.length || seen[places[i]]) {
        return Breach.at(i, values.at(first(), block(), i) + " is out of range, or comes twice");
      }
      seen[places[i]] = true;
    }
    return Optional.empty();
  }

  @Override
  public List<Comparison> implied() {
    return block().isOpenEnded() ? List.of() : numbered(base, block().count);
  }

  @Override
  public List<Comparison> impliedOfCount(FixedBounds bounds) {
    return bounds.span(first()).map(all -> count(Relation.AT_MOST, all)).stream().toList();
  }

  /** Some are in order but for one swap. */
  @Override
  public Steering construct(Construction block) {
    int[] order = block.arrange(block.count());
    if (block.shape().isEmpty() && order.length > 1 && block.choices().oneIn(3)) {
      int one = block.choices().below(order.length);
      int other = block.choices().below(order.length);
      int moved = order[one];
      order[one] = order[other];
      order[other] = moved;
    }
    return Steering.listing(order, base, block.values());
  }

  /** What is left becomes a permutation again, in the same order. */
  @Override
  public Steering repair(Repair block) {
    List<Value> kept = block.gone().droppedFrom(block.before().apply(first()));
    int[] ranks = new int[kept.size()];
    Iterator<Integer> byValue =
        IntStream.range(0, ranks.length).boxed().sorted(Comparator.comparing(kept::get)).iterator();
    for (int rank = 0; rank < ranks.length; rank++) {
      ranks[byValue.next()] = rank;
    }
    return Steering.listing(ranks, base, block.values());
  }

  @Override
  public boolean forbidsRepeats(Name name) {
    return true;
  }
}
