package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.List;
import java.util.Optional;

/** Keeps a statement's promise that some nodes can be reached. */
record StatedPaths(Draft draft, Statement statement, Edges edges) {
  void add(boolean isDirected) {
    for (Passage passage : statement.passages) {
      if (Phrase.PROMISE.isIn(passage.text()) && Phrase.REACHABLE.isIn(passage.text())) {
        if ((!statement.description.mentions(Phrase.UNDIRECTED) && addStated(passage))
            || (isDirected ? addLikely() : edges.offer("connected", Origin.SAMPLES, draft))) {
          statement.note(passage, true);
        }
      }
    }
  }

  private boolean addLikely() {
    return edges.offer("strongly_connected", Origin.SAMPLES, draft)
        || lastPair()
            .filter(ends -> addPath(ends.get(0).measure(), ends.get(1).measure(), Origin.SAMPLES))
            .isPresent();
  }

  private boolean addStated(Passage passage) {
    for (Phrase.Match said : Phrase.PATH.in(passage.text())) {
      List<Expr> ends =
          said.parts().stream().flatMap(end -> statement.formula(end, passage).stream()).toList();
      if (ends.size() == 2 && addPath(ends.get(0), ends.get(1), Origin.STATEMENT)) {
        return true;
      }
    }
    return Phrase.FROM_FIRST.isIn(passage.text()) && edges.offer("rooted", Origin.STATEMENT, draft);
  }

  /** Returns the two nodes on a line of their own, which are the only others in the input. */
  private Optional<List<Variable>> lastPair() {
    return draft.layout.lines.stream()
        .filter(line -> line.block.equals(edges.nodes().line.block) && line.variables.size() == 2)
        .map(line -> line.variables)
        .filter(
            pair ->
                pair.stream()
                    .allMatch(
                        node -> draft.limit(node, true).equals(draft.limit(edges.tail(), true))))
        .findFirst();
  }

  private boolean addPath(Expr start, Expr goal, Origin origin) {
    return draft.offer(Rule.call("reaches", start, goal, edges.tail(), edges.head()), origin);
  }
}
