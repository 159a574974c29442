package dev.upsolve.judge.format.rules;

import dev.upsolve.judge.format.choice.Sequence;
import dev.upsolve.judge.format.choice.TreeShape;
import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.Construction;
import dev.upsolve.judge.format.rules.base.FixedBounds;
import dev.upsolve.judge.format.rules.base.Graphs;
import dev.upsolve.judge.format.rules.base.ListRule;
import dev.upsolve.judge.format.rules.base.Repair;
import dev.upsolve.judge.format.rules.base.Steering;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Chunk;
import dev.upsolve.judge.format.value.Relation;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * {@code parents(p)}: a rooted tree, as each node's parent. The root may be any node, and has the
 * one value in range that is no node's number.
 */
final class Parents extends ListRule {
  private final int base;

  // The root's value is below the nodes, as 0 or -1; or else it follows the last of them.
  private final OptionalInt lowMark;

  Parents(Arguments arguments) throws FormatException {
    super(arguments.integers(1), arguments);
    arguments.require(!block().isOpenEnded(), "parents takes a list that has a count");
    int low =
        stated
            .of(first(), false)
            .flatMap(
                bound ->
                    bound instanceof Expr.Constant constant
                        ? Stream.of(constant.value().toInt())
                        : Stream.empty())
            .max(Integer::compare)
            .orElse(0);
    arguments.require(Math.abs((long) low) <= 1, "the range of a parent must start at -1, 0 or 1");
    base = low == -1 && stated.of(first(), true).noneMatch(block().count::equals) ? 0 : 1;
    lowMark = low < 1 ? OptionalInt.of(low) : OptionalInt.empty();
  }

  /** Returns the root's value, less the first node's number. */
  private int rootMark(int nodes) {
    return lowMark.isPresent() ? lowMark.getAsInt() - base : nodes;
  }

  @Override
  public Optional<Breach> check(Values values) {
    int[] parents = values.intsWithin(first(), block(), base);
    int root = -1;
    for (int node = 0; node < parents.length; node++) {
      if (parents[node] == rootMark(parents.length)) {
        if (root >= 0) {
          return Breach.at(
              node, "nodes " + (root + base) + " and " + (node + base) + " are both roots");
        }
        root = node;
        parents[node] = node;
      } else if (parents[node] < 0 || parents[node] >= parents.length) {
        return Breach.at(node, values.at(first(), block(), node) + " is no node");
      }
    }
    if (root < 0) {
      return Breach.at(parents.length - 1, "no node is the root");
    }
    return Graphs.unreached(
            parents.length, parents, IntStream.range(0, parents.length).toArray(), root)
        .stream()
        .mapToObj(node -> new Breach(node, "node " + (node + base) + " does not lead to the root"))
        .findFirst();
  }

  @Override
  public List<Comparison> implied() {
    Expr use = new Expr.Use(first());
    Expr highest = block().count.plus(Expr.of(lowMark.isPresent() ? base - 1 : base));
    return List.of(
        new Comparison(Expr.of(lowMark.orElse(1)), Relation.AT_MOST, use),
        new Comparison(use, Relation.AT_MOST, highest));
  }

  @Override
  public List<Comparison> impliedOfCount(FixedBounds bounds) {
    return List.of(count(Relation.AT_LEAST, Expr.ONE));
  }

  /** Where a rule compares a parent with its node's number, the nodes stay in their order. */
  @Override
  public Steering construct(Construction block) {
    int nodes = block.count();
    boolean falls = usesCounter(false);
    Sequence order =
        falls
            ? Sequence.FALLING
            : !usesCounter(true) && block.disguises() ? Sequence.RANDOM : Sequence.RISING;
    // Many problems have the root first, and say so in a rule that no steering sees.
    int[] labels =
        order == Sequence.RANDOM && nodes > 0 && block.choices().oneIn(2)
            ? block.choices().permutationFromZero(nodes)
            : order.arrange(nodes, block.choices());
    TreeShape tree = block.tree();
    int[] parents = new int[nodes];
    for (int node = 0; node < nodes; node++) {
      parents[labels[node]] =
          node == 0 ? rootMark(nodes) : labels[tree.parentOf(node, nodes, block.choices())];
    }
    return Steering.listing(parents, base, block.values());
  }

  private boolean usesCounter(boolean upper) {
    return stated
        .of(first(), upper)
        .flatMap(Expr::names)
        .anyMatch(name -> name.isCounter() && name.block.equals(block()));
  }

  /**
   * A node that loses its parent gets its nearest ancestor. If it has none, it takes the root's
   * place.
   */
  @Override
  public Steering repair(Repair block) {
    Chunk gone = block.gone();
    if (gone.width() == 0) {
      return Steering.NONE;
    }
    int[] old =
        block.before().apply(first()).stream()
            .mapToInt(value -> value.size().toInt() - base)
            .toArray();
    int[] tails =
        IntStream.range(0, old.length)
            .map(node -> old[node] < 0 || old[node] >= old.length ? node : old[node])
            .toArray();
    int[] kept =
        Graphs.spread(
            old.length, tails, IntStream.range(0, old.length).toArray(), node -> !gone.holds(node));
    int[] parents = new int[old.length - gone.width()];
    int root = -1;
    for (int node = 0; node < old.length; node++) {
      if (!gone.holds(node)) {
        int above = tails[node] == node ? -1 : kept[tails[node]];
        parents[gone.renumber(node)] =
            above >= 0 ? gone.renumber(above) : root >= 0 ? root : rootMark(parents.length);
        root = above < 0 && root < 0 ? gone.renumber(node) : root;
      }
    }
    return Steering.listing(parents, base, block.values());
  }
}
