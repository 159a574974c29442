package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.format.value.Value;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the properties that a grid has in all the samples, though nothing states them. */
record GridHabits(Draft draft, Grid grid) {
  private static final int MOST_MARKS = 3;

  /** Adds those that are too rare to be chance. */
  void addRare() {
    // A table of made-up numbers is often symmetric too, but only distances have one diagonal.
    Rule symmetry = Rule.call("symmetric", grid.row());
    if (grid.isSquare()
        && draft.holds(grid.filling("diagonal"))
        && (offer(symmetry) || grid.cells().get(0).toString().equals("0"))) {
      offer(grid.filling("diagonal"));
    }
    if (grid.row().isText()) {
      offer(grid.filling("border"));
    }
    // One start, say, or two players; the more, the more grids must show it.
    int grids =
        draft.layout.variablesIn(grid.row().line.block.count).stream()
            .mapToInt(height -> height.column.count)
            .max()
            .orElse(1);
    for (Value mark : marks()) {
      IntStream.rangeClosed(1, grid.row().isText() ? Math.min(grids, MOST_MARKS) : 1)
          .forEach(count -> offerCount(mark, Relation.EQUAL, count));
    }
  }

  /** Among codes the mark is the highest, unless the page allows higher ones. */
  private List<Value> marks() {
    Variable row = grid.row();
    if (row.isText()) {
      return row.column.hasOnly("abcdefghijklmnopqrstuvwxyz") ? List.of() : grid.cells();
    }
    boolean isHighest =
        draft.constantLimit(row, true).orElse(row.greatest()).compareTo(row.greatest()) == 0;
    return row.isCode() && isHighest ? List.of(row.greatest()) : List.of();
  }

  /** Adds those that could well be chance. */
  void addCommon() {
    if (grid.isSquare()) {
      offer(Rule.call("symmetric", grid.row()));
    }
    offer(grid.filling("border"));
    if (grid.isAMap()) {
      offer(grid.filling("first_cell"));
      grid.lastCells().forEach(this::offer);
      for (Value cell : grid.cells()) {
        if (!offerCount(cell, Relation.EQUAL, 1) && !offerCount(cell, Relation.AT_LEAST, 2)) {
          offerCount(cell, Relation.AT_LEAST, 1);
        }
      }
    }
  }

  private boolean offerCount(Value cell, Relation relation, int count) {
    return offer(Rule.of(grid.count(cell), relation, Expr.of(count)));
  }

  private boolean offer(Rule rule) {
    return draft.offer(rule, Origin.SAMPLES);
  }
}
