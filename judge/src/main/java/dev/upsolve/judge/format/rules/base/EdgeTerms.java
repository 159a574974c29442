package dev.upsolve.judge.format.rules.base;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.value.Relation;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What the rules on two names ask of them as the ends of edges.
 *
 * @param order how a rule compares the tail with the head, if one does
 * @param nodes how many there are, if a rule says
 * @param base the first node's number
 */
public record EdgeTerms(
    Name tail,
    Name head,
    Optional<Relation> order,
    Set<Demand> demands,
    Optional<Expr> nodes,
    int base) {
  /** One thing that a graph must be. */
  public enum Demand {
    NO_LOOP,
    NO_REPEAT,
    /** No two nodes have edges both ways. */
    ONE_WAY,
    NO_CYCLE,
    /** No two edges have the same head. */
    ONE_PARENT,
    CONNECTED,
    /** The edges lead from the first node to each other. */
    ROOTED,
    STRONGLY_CONNECTED
  }

  /** Returns these terms, with those of all the rules that are on the same two names. */
  public EdgeTerms with(List<ListRule> rules) {
    Set<Demand> all = EnumSet.noneOf(Demand.class);
    Optional<Expr> counted = Optional.empty();
    for (ListRule rule : rules) {
      Optional<EdgeTerms> other =
          rule.edgeTerms().filter(terms -> rule.names.containsAll(List.of(tail, head)));
      other.ifPresent(terms -> all.addAll(terms.demands));
      if (rule.forbidsRepeats(head)) {
        all.add(Demand.ONE_PARENT);
      }
      counted = counted.isPresent() ? counted : other.flatMap(EdgeTerms::nodes);
    }
    return new EdgeTerms(tail, head, order, all, counted, base);
  }

  public boolean has(Demand demand) {
    return demands.contains(demand);
  }

  public boolean allowsLoops() {
    return !has(Demand.NO_LOOP) && order.map(relation -> relation.holds(0)).orElse(true);
  }

  /** Whether an edge and its reverse can never both be there. */
  public boolean isOneWay() {
    return has(Demand.ONE_WAY)
        || order.filter(relation -> relation != Relation.UNEQUAL).isPresent();
  }

  /** Returns a number that is the same for the edges that repeat each other. */
  public long keyOf(int from, int to) {
    return isOneWay() ? Graphs.key(Math.min(from, to), Math.max(from, to)) : Graphs.key(from, to);
  }

  /** Whether an edge must be written the other way round. */
  public boolean turns(int from, int to) {
    return order.isPresent() && !order.get().holds(Integer.compare(from, to));
  }
}
