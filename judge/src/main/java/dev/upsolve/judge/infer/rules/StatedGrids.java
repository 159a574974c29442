package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.statement.Phrase;
import java.util.stream.Stream;

/** Keeps what a statement says of a grid's corners, border and diagonal. */
record StatedGrids(Draft draft, Statement statement, Grid grid) {
  /** The page names the part, and the samples show what it holds. */
  void add() {
    if (grid.isSquare()) {
      keep(Phrase.SYMMETRIC, Stream.of(Rule.call("symmetric", grid.row())), Origin.STATEMENT);
      keep(Phrase.DIAGONAL, Stream.of(grid.filling("diagonal")), Origin.STATEMENT);
    }
    if (grid.isAMap()) {
      keep(Phrase.FIRST_CELL, Stream.of(grid.filling("first_cell")), Origin.SAMPLES);
      keep(Phrase.LAST_CELL, grid.lastCells(), Origin.SAMPLES);
    }
    keep(Phrase.BORDER, Stream.of(grid.filling("border")), Origin.SAMPLES);
  }

  private void keep(Phrase phrase, Stream<Rule> candidates, Origin origin) {
    if (statement.description.mentions(phrase)
        && candidates.anyMatch(rule -> draft.offer(rule, origin))) {
      for (Passage passage : statement.passages) {
        if (phrase.isIn(passage.text()) && promisesNoMore(passage)) {
          statement.note(passage, true);
        }
      }
    }
  }

  /** A free corner is not yet a way to it. */
  private boolean promisesNoMore(Passage passage) {
    return !Phrase.REACHABLE.isIn(passage.text())
        && statement.description.linksIn(passage.text()).stream()
            .noneMatch(link -> link.relation() == Relation.UNEQUAL);
  }
}
