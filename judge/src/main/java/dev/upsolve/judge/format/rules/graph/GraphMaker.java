package dev.upsolve.judge.format.rules.graph;

import com.carrotsearch.hppc.LongHashSet;
import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.choice.TreeShape;
import dev.upsolve.judge.format.rules.base.Construction;
import dev.upsolve.judge.format.rules.base.EdgeTerms;
import dev.upsolve.judge.format.rules.base.EdgeTerms.Demand;
import java.util.Optional;

/** Constructs edges that meet the rules for graphs. Nodes are numbered from 0 here. */
final class GraphMaker {
  private final int nodes;
  private final EdgeTerms terms;
  private final Choices choices;
  private final boolean allowsLoops;
  private final boolean allowsRepeats;
  private final LongHashSet used = new LongHashSet();
  private final int[] tails;
  private final int[] heads;
  private int edges;

  private GraphMaker(int nodes, EdgeTerms terms, Construction block) {
    this.nodes = nodes;
    this.terms = terms;
    choices = block.choices();
    allowsLoops = terms.allowsLoops();
    allowsRepeats = !terms.has(Demand.NO_REPEAT);
    tails = new int[block.count()];
    heads = new int[block.count()];
  }

  /**
   * Returns a graph with an edge for each of a block's items, or nothing if the rules allow none.
   */
  static Optional<GraphMaker> make(int nodes, EdgeTerms terms, Construction block) {
    GraphMaker graph = new GraphMaker(nodes, terms, block);
    if (!graph.span(block) || !graph.fill()) {
      return Optional.empty();
    }
    if (block.disguises()) {
      graph.disguise();
    }
    return Optional.of(graph);
  }

  /** Returns an edge's first end or its second, the way round that the rules want. */
  int end(int edge, boolean isFirst) {
    return isFirst != terms.turns(tails[edge], heads[edge]) ? tails[edge] : heads[edge];
  }

  /** Lays the edges that join the nodes, and returns false if those are too many. */
  private boolean span(Construction block) {
    int count = tails.length;
    if (terms.has(Demand.STRONGLY_CONNECTED) && nodes > 1) {
      if (count < nodes) {
        return false;
      }
      circle(block, count >= 2L * (nodes - 1) && !terms.isOneWay() && choices.oneIn(2));
    } else if (terms.has(Demand.CONNECTED)
        || (terms.has(Demand.ONE_PARENT) && count < nodes)
        || block
            .shape()
            .map(shape -> shape.tree() != TreeShape.RANDOM)
            .orElseGet(() -> nodes <= count + 1 && choices.oneIn(2))) {
      grow(block.tree(), Math.min(nodes, count + 1));
    }
    return !terms.has(Demand.CONNECTED) || nodes <= count + 1;
  }

  /** Lays a tree with each edge both ways, or else one cycle. */
  private void circle(Construction block, boolean bothWays) {
    grow(bothWays ? block.tree() : TreeShape.PATH, nodes);
    for (int edge = 0; edge < (bothWays ? nodes - 1 : 1); edge++) {
      add(bothWays ? heads[edge] : nodes - 1, bothWays ? tails[edge] : 0);
    }
  }

  private void grow(TreeShape shape, int size) {
    for (int node = 1; node < size; node++) {
      add(shape.parentOf(node, size, choices), node);
    }
  }

  private void add(int from, int to) {
    if ((from != to || allowsLoops) && (allowsRepeats || used.add(terms.keyOf(from, to)))) {
      boolean turns = from > to && terms.has(Demand.NO_CYCLE);
      tails[edges] = turns ? to : from;
      heads[edges++] = turns ? from : to;
    }
  }

  /** A dense graph takes pairs from a shuffled list of all, where guessing would seldom hit. */
  private boolean fill() {
    int count = tails.length;
    if (edges < count && nodes < (allowsLoops ? 1 : 2)) {
      return false;
    } else if (edges < count && !allowsRepeats && (long) nodes * nodes <= 8L * count) {
      int[] pairs = choices.permutation(nodes * nodes);
      for (int i = 0; i < pairs.length && edges < count; i++) {
        add(pairs[i] / nodes, pairs[i] % nodes);
      }
    } else {
      while (edges < count) {
        add(choices.below(nodes), choices.below(nodes));
      }
    }
    return edges == count;
  }

  /** Shuffles the labels, the order, and any directions that no rule depends on. */
  private void disguise() {
    boolean isDirected =
        terms.has(Demand.NO_CYCLE)
            || terms.has(Demand.ONE_PARENT)
            || terms.has(Demand.ROOTED)
            || terms.has(Demand.STRONGLY_CONNECTED)
            || (terms.has(Demand.NO_REPEAT) && !terms.isOneWay());
    int[] labels =
        nodes > 4 * (edges + 1L)
            ? null
            : terms.has(Demand.ROOTED)
                ? choices.permutationFromZero(nodes)
                : choices.permutation(nodes);
    int[][] before = {tails.clone(), heads.clone()};
    int[] places = choices.permutation(edges);
    for (int edge = 0; edge < edges; edge++) {
      int turn = !isDirected && choices.oneIn(2) ? 1 : 0;
      int from = before[turn][places[edge]];
      int to = before[1 - turn][places[edge]];
      tails[edge] = labels == null ? from : labels[from];
      heads[edge] = labels == null ? to : labels[to];
    }
  }
}
