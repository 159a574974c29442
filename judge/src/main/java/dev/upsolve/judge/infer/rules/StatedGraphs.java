package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Gives a graph the properties that a statement says it has. */
record StatedGraphs(Draft draft, Statement statement) {
  void add() {
    addParents();
    Optional<Edges> first = Edges.in(draft).stream().findFirst();
    first.ifPresent(this::addChildren);
    if (first.isPresent() && draft.hasAbout("tree", first.get().tail())) {
      Stream.of(Phrase.TREE, Phrase.CONNECTED, Phrase.ACYCLIC, Phrase.LOOPS, Phrase.PARALLEL)
          .forEach(implied -> keep(implied, () -> true));
    } else {
      first.ifPresent(this::add);
    }
  }

  /**
   * Where an edge joins a parent to its child, no child comes twice, and nobody is its own
   * ancestor.
   */
  private void addChildren(Edges edges) {
    if (statement.passagesOn(edges.head()).stream()
            .anyMatch(passage -> Phrase.PARENT.isIn(passage.text()))
        && draft.offer(Rule.call("distinct", edges.head()), Origin.SAMPLES)
        && !draft.hasAbout("tree", edges.tail())) {
      edges.offer("acyclic", Origin.SAMPLES, draft);
    }
  }

  private void add(Edges edges) {
    boolean isDirected = statement.description.mentions(Phrase.DIRECTED);
    keep(
        Phrase.CONNECTED,
        () ->
            (isDirected && edges.offer("strongly_connected", Origin.STATEMENT, draft))
                || edges.offer("connected", Origin.STATEMENT, draft));
    keep(Phrase.ACYCLIC, () -> edges.offer("acyclic", Origin.STATEMENT, draft));
    keep(Phrase.LOOPS, () -> draft.offer(edges.noLoops(), Origin.STATEMENT));
    keep(
        Phrase.PARALLEL,
        () ->
            (!isDirected && edges.offer("simple", Origin.STATEMENT, draft))
                || edges.offer("distinct", Origin.STATEMENT, draft));
    new StatedPaths(draft, statement, edges).add(isDirected);
    if (statement.description.mentions(Phrase.GRAPH)) {
      assumeNoLoops(edges);
    } else if (edges.tail().line.variables.size() == 2) {
      addOrder(edges);
    }
  }

  /** Most graphs have none, and a page that allows them says so. */
  private void assumeNoLoops(Edges edges) {
    boolean allowsLoops =
        statement.passages.stream()
            .anyMatch(
                passage ->
                    Phrase.MAY.isIn(passage.text())
                        && (Phrase.LOOPS.isIn(passage.text()) || Phrase.SAME.isIn(passage.text())));
    boolean isOrdered =
        draft.limit(edges.head(), false).filter(low -> low.uses(edges.tail().name)).isPresent()
            || draft.rules.keySet().stream()
                .anyMatch(
                    rule ->
                        rule instanceof Rule.AnyOf any
                            && any.ways().get(0).left().uses(edges.tail().name)
                            && any.ways().get(0).right().uses(edges.head().name));
    boolean areQueries =
        statement.passagesOn(edges.tail()).stream()
            .limit(1)
            .anyMatch(passage -> Phrase.QUERY.isIn(passage.text()));
    if (!allowsLoops && !areQueries && !isOrdered && !draft.hasAbout("simple", edges.tail())) {
      draft.offer(edges.noLoops(), Origin.SAMPLES);
    }
  }

  /** Pairs that are no graph's may be the ends of a range, or say what comes first. */
  private void addOrder(Edges pairs) {
    if (statement.description.mentions(Phrase.PRECEDENCE)
        && !Phrase.POINT.isIn(statement.roles.of(pairs.tail()))) {
      pairs.offer("acyclic", Origin.SAMPLES, draft);
    } else if (statement.description.mentions(Phrase.SPAN) && !draft.isStated(pairs.head(), true)) {
      draft.offer(Rule.of(pairs.tail(), Relation.AT_MOST, pairs.head()), Origin.SAMPLES);
    }
  }

  private void keep(Phrase property, BooleanSupplier offer) {
    for (Passage passage : statement.passages) {
      if (!passage.claims(property).isEmpty()
          && !(passage.isStory() && Phrase.DEFINITION.isIn(passage.text()))
          && offer.getAsBoolean()) {
        statement.note(passage, true);
      }
    }
  }

  private void addParents() {
    for (Variable list : draft.layout.variables) {
      if (list.isInteger()
          && list.count().isPresent()
          && list.line.variables.size() == 1
          && list.least().toLong() <= 0
          && Phrase.PARENT.isIn(statement.roles.of(list))) {
        Expr root = new Expr.Constant(list.least());
        Expr nodes = list.count().get();
        Stream.of(nodes.minus(Expr.ONE), nodes)
            .filter(
                high ->
                    draft.holds(
                        Rule.of(root, Relation.AT_MOST, list.measure()),
                        Rule.of(list.measure(), Relation.AT_MOST, high),
                        Rule.call("parents", list)))
            .findFirst()
            .ifPresent(
                high -> {
                  draft.lows.put(list, new Draft.Sourced<>(root, Origin.SAMPLES));
                  draft.highs.put(list, new Draft.Sourced<>(high, Origin.SAMPLES));
                  draft.rules.put(Rule.call("parents", list), Origin.STATEMENT);
                  if (statement.description.mentions(Phrase.ROOT_FIRST)) {
                    new ListEnds(draft, statement).fix(list, true, Relation.EQUAL, root);
                  }
                });
      }
    }
  }
}
