package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.format.value.Value;
import dev.upsolve.judge.infer.claims.BoundClaims.Claim;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Keeps how many cells of a kind a statement says that a grid or a string has, as in "at most 13
 * shops".
 */
record StatedCounts(Draft draft, Statement statement, Variable row) {
  void add(List<Claim> claims) {
    boolean isOneString = row.isText() && !row.isRepeated();
    Map<String, Value> cells =
        namesOf(
            isOneString
                ? Grid.cellsOf(row)
                : Grid.of(row, draft).map(Grid::cells).orElse(List.of()));
    for (Claim claim : claims) {
      if (!claim.isVague() && claim.passage().constrains()) {
        countedIn(claim)
            .map(cells::get)
            .ifPresent(cell -> add(claim.passage(), cell, claim.relation(), claim.limit()));
      }
    }
    for (Passage passage : statement.passages.stream().filter(Passage::constrains).toList()) {
      for (Phrase phrase : List.of(Phrase.SO_MANY, Phrase.OCCURS)) {
        for (Phrase.Match said : passage.claims(phrase)) {
          List<String> parts = said.parts();
          Optional.ofNullable(cells.get(parts.get(0)))
              .ifPresent(
                  cell ->
                      add(
                          passage,
                          cell,
                          phrase == Phrase.OCCURS ? Relation.AT_LEAST : Relation.EQUAL,
                          parts.size() > 1 ? parts.get(1) : "1"));
        }
      }
    }
  }

  private void add(Passage passage, Value cell, Relation relation, String count) {
    statement
        .formula(count, passage)
        .map(limit -> Rule.of(Rule.count(row, cell), relation, limit))
        .ifPresent(rule -> statement.note(passage, draft.offer(rule, Origin.STATEMENT)));
  }

  /** A cell is called by its own sign, or by what the page says that this means. */
  private Map<String, Value> namesOf(List<Value> cells) {
    Map<String, Value> names = new HashMap<>();
    for (Value cell : cells) {
      String sign = cell.toString();
      names.put(sign, cell);
      statement.passages.stream()
          .flatMap(passage -> Phrase.LEGEND.in(passage.text()).stream())
          .filter(said -> said.parts().contains(sign))
          .forEach(said -> said.parts().forEach(name -> names.putIfAbsent(name, cell)));
    }
    return names;
  }

  /** Returns the last thing whose number the sentence speaks of, up to the claim. */
  private static Optional<String> countedIn(Claim claim) {
    return Phrase.COUNTED.in(claim.passage().text()).stream()
        .filter(said -> said.start() < claim.said().end())
        .reduce((earlier, later) -> later)
        .map(said -> said.parts().get(0));
  }
}
