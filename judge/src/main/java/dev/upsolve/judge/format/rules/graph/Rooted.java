package dev.upsolve.judge.format.rules.graph;

import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.EdgeTerms;
import dev.upsolve.judge.format.rules.base.FixedBounds;
import dev.upsolve.judge.format.rules.base.Graphs;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Relation;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** {@code rooted(n, u, v)}: the edges lead from the first of n nodes to each other. */
public final class Rooted extends GraphRule {
  public Rooted(Arguments arguments) throws FormatException {
    super(
        Optional.of(arguments.expression()),
        arguments,
        EnumSet.of(EdgeTerms.Demand.CONNECTED, EdgeTerms.Demand.ROOTED));
  }

  @Override
  Optional<Breach> check(int nodeCount, int[] tails, int[] heads, Values values) {
    return cutOff(Graphs.unreached(nodeCount, tails, heads, 0), tails);
  }

  @Override
  public List<Comparison> impliedOfCount(FixedBounds bounds) {
    return List.of(count(Relation.AT_LEAST, nodes.orElseThrow().minus(Expr.ONE)));
  }
}
