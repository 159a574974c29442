package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.value.Value;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.InputLine;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Keeps the places that an input names off its grid's walls, where the statement says that they are
 * free.
 */
record FreeCells(Draft draft, Statement statement, Grid grid) {
  void add() {
    List<Passage> promises =
        statement.constraints().stream()
            .filter(passage -> !passage.claims(Phrase.UNBLOCKED).isEmpty())
            .toList();
    List<List<Variable>> places = places();
    if (promises.isEmpty() || places.isEmpty()) {
      return;
    }
    walls()
        .map(
            wall ->
                places.stream()
                    .map(
                        place ->
                            Rule.call("unblocked", place.get(0), place.get(1), grid.row(), wall))
                    .toArray(Rule[]::new))
        .filter(draft::holds)
        .findFirst()
        .ifPresent(
            rules -> {
              Stream.of(rules).forEach(rule -> draft.offer(rule, Origin.SAMPLES));
              promises.stream()
                  .filter(
                      passage ->
                          !Phrase.REACHABLE.isIn(passage.text())
                              && !Phrase.DISTINCT.isIn(passage.text())
                              && !Phrase.LAST_CELL.isIn(passage.text()))
                  .forEach(passage -> statement.note(passage, true));
            });
  }

  /** Returns the kinds of cell, the commonest first, since a wall is no rare mark. */
  private Stream<Value> walls() {
    String all = String.join("", grid.row().column.kept);
    return grid.cells().stream()
        .sorted(Comparator.comparingInt(cell -> all.replace(cell.toString(), "").length()));
  }

  /** Returns the neighbours on a later line that the grid's height and width bound. */
  private List<List<Variable>> places() {
    List<List<Variable>> places = new ArrayList<>();
    for (InputLine line : draft.layout.lines) {
      for (int at = 0; at + 1 < line.variables.size(); at += 2) {
        List<Variable> place = line.variables.subList(at, at + 2);
        if (grid.row().name.id < place.get(0).name.id
            && draft.limit(place.get(0), true).equals(grid.height())
            && draft.limit(place.get(1), true).equals(grid.width())) {
          places.add(place);
        }
      }
    }
    return places;
  }
}
