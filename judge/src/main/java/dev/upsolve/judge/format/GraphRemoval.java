package dev.upsolve.judge.format;

import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Takes nodes out of the graph that one block's items are the edges of. */
record GraphRemoval(Plan plan, Survey.Run run, Structure graph, int nodes) {
  /** Returns the graphs whose nodes a size counts. */
  static List<GraphRemoval> on(Survey.Value size, Plan plan, Survey survey) {
    Expr count = new Expr.Use(size.name());
    List<GraphRemoval> graphs = new ArrayList<>();
    for (Block block : plan.symbols.blocks) {
      Optional<Structure> graph =
          plan.at(block).structures.stream()
              .filter(
                  s ->
                      s.names().size() == 2
                          && s.first().kind.equals(Kind.INTEGER)
                          && !block.count.equals(count))
              .filter(
                  s ->
                      s.names().stream()
                          .allMatch(
                              end ->
                                  plan.at(plan.fieldOf(end)).bounds.stream()
                                      .anyMatch(b -> b.upper() && b.value().uses(size.name()))))
              .findFirst();
      graph.ifPresent(
          edges ->
              survey.runs.stream()
                  .filter(
                      run ->
                          run.block().equals(block)
                              && size.place().item().equals(run.around().get(size.name().block)))
                  .limit(1)
                  .forEach(
                      run ->
                          graphs.add(
                              new GraphRemoval(plan, run, edges, Numbers.toInt(size.number())))));
    }
    graphs.removeIf(graph -> graph.nodes > Values.MOST_VALUES);
    return graphs;
  }

  /**
   * Adds to an edit the loss of some nodes. Merging each into a neighbour keeps a tree a tree and a
   * graph connected. Otherwise their edges go with them.
   */
  Edit without(Chunk gone, boolean merges, Edit edit) {
    int base = plan.base(graph);
    int tailSlot = plan.fieldOf(graph.first()).slot();
    int headSlot = plan.fieldOf(graph.names().get(1)).slot();
    int[] tails = ends(tailSlot, base);
    int[] heads = ends(headSlot, base);
    int[] into = successors(gone, merges, tails, heads);
    Set<Structure.Form> forms =
        plan.at(run.block()).structures.stream().map(Structure::form).collect(toSet());
    boolean undirected = forms.contains(Structure.Form.SIMPLE);
    Optional<Relation> order = plan.relationOf(graph.first(), graph.names().get(1));
    Set<Long> seen = new HashSet<>();
    List<Item> kept = new ArrayList<>();
    for (int edge = 0; edge < tails.length; edge++) {
      int tail = into[tails[edge]];
      int head = into[heads[edge]];
      long key =
          undirected
              ? Graphs.key(Math.min(tail, head), Math.max(tail, head))
              : Graphs.key(tail, head);
      boolean isRepeat = (undirected || forms.contains(Structure.Form.DISTINCT)) && !seen.add(key);
      if (Math.min(tail, head) >= 0 && (tail != head || tails[edge] == heads[edge]) && !isRepeat) {
        // The edit renumbers the ends, along with every other index of a node.
        boolean turns = order.isPresent() && !order.get().holds(Integer.compare(tail, head));
        Item copy = run.items().get(edge).copy(run.block());
        copy.set(turns ? headSlot : tailSlot, BigDecimal.valueOf((long) tail + base));
        copy.set(turns ? tailSlot : headSlot, BigDecimal.valueOf((long) head + base));
        kept.add(copy);
      }
    }
    if (run.block().count instanceof Expr.Use edges) {
      edit.and(run.placeOf(plan.fieldOf(edges.name())), BigDecimal.valueOf(kept.size()));
    }
    return edit.and(run.place(), kept);
  }

  /** Returns the node that takes each node's edges, or -1 where they go with it. */
  private int[] successors(Chunk gone, boolean merges, int[] tails, int[] heads) {
    return merges
        ? Graphs.spread(
            nodes, Graphs.both(tails, heads), Graphs.both(heads, tails), node -> !gone.holds(node))
        : IntStream.range(0, nodes).map(node -> gone.holds(node) ? -1 : node).toArray();
  }

  private int[] ends(int slot, int base) {
    return run.items().stream()
        .mapToInt(item -> Math.max(0, Math.min(nodes - 1, Values.toInt(item.get(slot)) - base)))
        .toArray();
  }
}
