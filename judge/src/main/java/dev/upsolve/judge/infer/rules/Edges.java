package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.InputLine;
import dev.upsolve.judge.infer.layout.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The lines of a layout that may be a graph's edges: two indices below one size. */
record Edges(Variable nodes, Variable tail, Variable head) {
  /** Finds trees by their samples alone, since few lists of pairs are one by chance. */
  static void addTrees(Draft draft, Origin origin) {
    for (InputLine line : draft.layout.lines) {
      List<Variable> ends = endsOf(line);
      for (Variable nodes :
          ends.isEmpty() ? List.<Variable>of() : Sizes.before(ends.get(0), draft)) {
        Edges edges = new Edges(nodes, ends.get(0), ends.get(1));
        int base = edges.tail.least().min(edges.head.least()).signum();
        if (base >= 0
            && edges.tail.count().equals(Optional.of(nodes.measure().minus(Expr.ONE)))
            && edges.holds("tree", base, draft)) {
          ends.forEach(end -> Sizes.setRange(end, nodes.measure(), base, origin, draft));
          draft.rules.put(edges.rule("tree"), origin);
        }
      }
    }
  }

  private static List<Variable> endsOf(InputLine line) {
    List<Variable> ends =
        line.variables.stream()
            .limit(2)
            .filter(
                end ->
                    end.isInteger()
                        && end.isRepeated()
                        && !end.isArray()
                        && !end.isAlternative()
                        && !end.counts)
            .toList();
    return ends.size() == 2 && line.block.body.size() <= 1 ? ends : List.of();
  }

  /** Returns those that are not known to be a tree. */
  static List<Edges> in(Draft draft) {
    List<Edges> all = new ArrayList<>();
    for (InputLine line : draft.layout.lines) {
      List<Variable> ends = endsOf(line);
      List<Variable> sizes =
          ends.stream()
              .flatMap(end -> draft.limit(end, true).stream())
              .flatMap(high -> draft.layout.variablesIn(high).stream())
              .toList();
      if (sizes.size() == 2
          && sizes.get(0).equals(sizes.get(1))
          && sizes.get(0).depth() < ends.get(0).depth()) {
        all.add(new Edges(sizes.get(0), ends.get(0), ends.get(1)));
      }
    }
    return all;
  }

  Rule rule(String word) {
    return word.matches("tree|rooted|.*connected")
        ? Rule.call(word, nodes, tail, head)
        : Rule.call(word, tail, head);
  }

  Rule noLoops() {
    return Rule.of(tail, Relation.UNEQUAL, head);
  }

  private boolean holds(String word, int base, Draft draft) {
    return draft.holds(
        Rule.of(Expr.of(base), Relation.AT_MOST, tail.measure()),
        Rule.of(Expr.of(base), Relation.AT_MOST, head.measure()),
        rule(word));
  }

  /** Adds a rule of a graph if every sample keeps it. */
  boolean offer(String word, Origin origin, Draft draft) {
    boolean holds =
        holds(word, draft.constantLimit(tail, false).map(Decimal::signum).orElse(1), draft);
    if (holds) {
      draft.rules.putIfAbsent(rule(word), origin);
    }
    return holds;
  }
}
