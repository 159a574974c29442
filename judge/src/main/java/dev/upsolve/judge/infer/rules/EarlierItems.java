package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.layout.InputLine;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.List;

/**
 * Where each item of a list names its parent, or the items that it waits for, lets it name only
 * earlier ones. Those make no cycle.
 */
record EarlierItems(Draft draft, Statement statement) {
  void add() {
    for (InputLine line : draft.layout.lines) {
      if (line.alternatives.isEmpty() && !line.variables.isEmpty()) {
        Variable last = line.variables.get(line.variables.size() - 1);
        if (last.isInteger() && last.isListed() && !hasARangeOfItsOwn(last) && namesAnItem(last)) {
          bound(
              last,
              line.block.body.size() == 1 && last.depth() > 1 ? line.block : last.name.holder());
        }
      }
    }
  }

  private boolean hasARangeOfItsOwn(Variable value) {
    return draft.isStated(value, true) && draft.constantLimit(value, true).isPresent();
  }

  /** Any tree is legal where the format has one, unless the page says that parents come first. */
  private boolean namesAnItem(Variable value) {
    List<Passage> said = statement.passagesOn(value);
    return said.stream()
            .map(Passage::text)
            .anyMatch(text -> Phrase.PARENT.isIn(text) || Phrase.PRECEDENCE.isIn(text))
        && Edges.in(draft).stream().noneMatch(edges -> edges.tail().line.equals(value.line))
        && (!draft.has("parents", value)
            || said.stream().anyMatch(passage -> Phrase.COMPARED.isIn(passage.text())));
  }

  private void bound(Variable value, Block items) {
    boolean isBoundedByPlace =
        items
            .counter
            .flatMap(place -> draft.limit(value, true).filter(most -> most.uses(place.name())))
            .isPresent();
    if (items.form == Block.Form.COUNTED && !isBoundedByPlace) {
      draft.layout.tryWithCounter(items, () -> keepBelowItsPlace(value, items));
    }
  }

  private boolean keepBelowItsPlace(Variable value, Block items) {
    Expr place = new Expr.Use(draft.layout.counterOf(items));
    // A list that is one short starts with the second item.
    Expr latest = items.count instanceof Expr.Use ? place.minus(Expr.ONE) : place;
    boolean holds = draft.keeps(value, latest, true);
    if (holds) {
      draft.highs.put(value, new Draft.Sourced<>(latest, Origin.SAMPLES));
    }
    return holds;
  }
}
