package dev.upsolve.judge.format.rules.graph;

import com.carrotsearch.hppc.ObjectIntHashMap;
import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.Construction;
import dev.upsolve.judge.format.rules.base.EdgeTerms;
import dev.upsolve.judge.format.rules.base.ListRule;
import dev.upsolve.judge.format.rules.base.Steering;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.DeadEnd;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.format.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A rule on a list of edges. All those on one list are met by one graph. */
abstract class GraphRule extends ListRule {
  final Optional<Expr> nodes;
  final int base;
  private final EdgeTerms terms;

  GraphRule(Optional<Expr> nodes, Arguments arguments, Set<EdgeTerms.Demand> demands)
      throws FormatException {
    super(arguments.integers(2), arguments);
    this.nodes = nodes;
    base = stated.base(names);
    terms =
        new EdgeTerms(
            first(), names.get(1), stated.between(first(), names.get(1)), demands, nodes, base);
    for (Name name : nodes.stream().flatMap(Expr::names).toList()) {
      arguments.require(
          name.id <= first().id && !name.block.equals(block()) && name.block.holds(block()),
          "the number of nodes must come before the edges, but " + name + " does not");
    }
  }

  /** Checks edges whose ends are numbered from 0, among so many nodes. */
  abstract Optional<Breach> check(int nodeCount, int[] tails, int[] heads, Values values);

  @Override
  public final Optional<Breach> check(Values values) {
    if (nodes.isEmpty()) {
      // Labels may be of any size, and need not all be used.
      ObjectIntHashMap<Value> numbers = new ObjectIntHashMap<>();
      int[] tails = numbered(values.within(terms.tail(), block()), numbers);
      int[] heads = numbered(values.within(terms.head(), block()), numbers);
      return check(numbers.size(), tails, heads, values);
    }
    int count = nodes.get().in(values).toInt();
    int[] tails = values.intsWithin(terms.tail(), block(), base);
    int[] heads = values.intsWithin(terms.head(), block(), base);
    if (count < 0 || tails.length < count - 1) {
      return miscounted(count, tails);
    }
    for (int edge = 0; edge < tails.length; edge++) {
      if (Math.min(tails[edge], heads[edge]) < 0 || Math.max(tails[edge], heads[edge]) >= count) {
        return breachAt(edge, values, "leaves the " + count + " nodes");
      }
    }
    return check(count, tails, heads, values);
  }

  static int[] numbered(List<Value> labels, ObjectIntHashMap<Value> numbers) {
    int[] ends = new int[labels.size()];
    Arrays.setAll(ends, edge -> numbers.putOrAdd(labels.get(edge), numbers.size(), 0));
    return ends;
  }

  static Optional<Breach> miscounted(int nodeCount, int[] tails) {
    return Breach.at(tails.length - 1, nodeCount + " nodes have " + tails.length + " edges");
  }

  Optional<Breach> breachAt(int edge, Values values, String what) {
    return Breach.at(
        edge,
        "the edge "
            + values.at(terms.tail(), block(), edge)
            + " "
            + values.at(terms.head(), block(), edge)
            + " "
            + what);
  }

  Optional<Breach> cutOff(OptionalInt node, int[] tails) {
    return node.isEmpty()
        ? Optional.empty()
        : Breach.at(
            tails.length - 1, "node " + (node.getAsInt() + base) + " is cut off from node " + base);
  }

  @Override
  public List<Comparison> implied() {
    return nodes.map(count -> numbered(base, count)).orElse(List.of());
  }

  @Override
  public Optional<EdgeTerms> edgeTerms() {
    return Optional.of(terms);
  }

  /** Only the first rule on a list is ever asked for a value, so only that one makes the graph. */
  @Override
  public Steering construct(Construction block) {
    return new Steering() {
      private @Nullable GraphMaker graph;
      private Decimal lowest = Decimal.of(base);

      @Override
      public Value propose(Name name, Range range) throws DeadEnd {
        if (graph == null) {
          EdgeTerms all = terms.with(block.rules());
          Range labels =
              all.nodes()
                  .map(
                      count ->
                          new Range(lowest, count.in(block.values()).add(Decimal.of(base - 1L))))
                  .orElseGet(() -> labelsOf(name, range));
          lowest = labels.low();
          graph =
              GraphMaker.make((int) Math.min(labels.count(), Integer.MAX_VALUE), all, block)
                  .orElseThrow(() -> new DeadEnd(line()));
        }
        return lowest.add(
            Decimal.of(graph.end(block.values().index(block()), name.equals(terms.tail()))));
      }
    };
  }

  /** Under {@code u < v} the range of the earlier end lacks one label, at one side. */
  private Range labelsOf(Name earlier, Range range) {
    Relation order =
        terms
            .order()
            .map(known -> earlier.equals(terms.tail()) ? known : known.mirrored())
            .orElse(Relation.UNEQUAL);
    return new Range(
        order == Relation.GREATER ? range.low().subtract(Decimal.ONE) : range.low(),
        order == Relation.LESS ? range.high().add(Decimal.ONE) : range.high());
  }
}
