package dev.upsolve.judge.format;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** Checks a list of edges against the rules for graphs. */
final class GraphCheck {
  private final List<Object> tails;
  private final List<Object> heads;
  private final int[] from;
  private final int[] to;
  private int nodes;

  GraphCheck(List<Object> tails, List<Object> heads) {
    this.tails = tails;
    this.heads = heads;
    from = new int[tails.size()];
    to = new int[tails.size()];
  }

  Optional<Structure.Breach> breach(Structure.Form form, Optional<Integer> count, int base) {
    if (count.isEmpty()) {
      numberDensely();
      return form == Structure.Form.SIMPLE ? notSimple() : cyclic();
    }
    nodes = count.get();
    if (form == Structure.Form.TREE ? from.length != nodes - 1 : from.length < nodes - 1) {
      return atEnd(nodes + " nodes have " + from.length + " edges");
    }
    for (int edge = 0; edge < from.length; edge++) {
      from[edge] = Values.toInt(tails.get(edge)) - base;
      to[edge] = Values.toInt(heads.get(edge)) - base;
      if (Math.min(from[edge], to[edge]) < 0 || Math.max(from[edge], to[edge]) >= nodes) {
        return at(edge, "leaves the " + nodes + " nodes");
      }
    }
    OptionalInt missed =
        form != Structure.Form.STRONGLY_CONNECTED
            ? unreached(Graphs.both(from, to), Graphs.both(to, from))
            : IntStream.concat(unreached(from, to).stream(), unreached(to, from).stream())
                .findFirst();
    return missed.isEmpty()
        ? Optional.empty()
        : atEnd("node " + (missed.getAsInt() + base) + " is cut off from node " + base);
  }

  /** Labels may be of any size, and need not all be used. */
  private void numberDensely() {
    Map<Object, Integer> numbers = new HashMap<>();
    for (int edge = 0; edge < from.length; edge++) {
      from[edge] = numbers.computeIfAbsent(tails.get(edge), label -> numbers.size());
      to[edge] = numbers.computeIfAbsent(heads.get(edge), label -> numbers.size());
    }
    nodes = numbers.size();
  }

  private Optional<Structure.Breach> notSimple() {
    Set<Long> seen = new HashSet<>(2 * from.length);
    for (int edge = 0; edge < from.length; edge++) {
      if (from[edge] == to[edge]) {
        return at(edge, "is a loop");
      } else if (!seen.add(
          Graphs.key(Math.min(from[edge], to[edge]), Math.max(from[edge], to[edge])))) {
        return at(edge, "comes twice");
      }
    }
    return Optional.empty();
  }

  private Optional<Structure.Breach> cyclic() {
    Graphs.Lists lists = Graphs.Lists.of(nodes, from);
    int[] incoming = new int[nodes];
    Arrays.stream(to).forEach(head -> incoming[head]++);
    int[] order = new int[nodes];
    int ordered = 0;
    for (int node = 0; node < nodes; node++) {
      if (incoming[node] == 0) {
        order[ordered++] = node;
      }
    }
    for (int i = 0; i < ordered; i++) {
      for (int edge = lists.first(order[i]); edge >= 0; edge = lists.next(edge)) {
        if (--incoming[to[edge]] == 0) {
          order[ordered++] = to[edge];
        }
      }
    }
    return ordered == nodes ? Optional.empty() : atEnd("the edges have a cycle");
  }

  private OptionalInt unreached(int[] near, int[] far) {
    int[] origins = Graphs.spread(nodes, near, far, node -> node == 0);
    return IntStream.range(0, nodes).filter(node -> origins[node] < 0).findFirst();
  }

  private Optional<Structure.Breach> at(int edge, String what) {
    return Optional.of(
        new Structure.Breach(
            edge, "the edge " + tails.get(edge) + " " + heads.get(edge) + " " + what));
  }

  private Optional<Structure.Breach> atEnd(String reason) {
    return Optional.of(new Structure.Breach(from.length - 1, reason));
  }
}
