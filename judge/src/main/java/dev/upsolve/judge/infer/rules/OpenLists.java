package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.infer.claims.BoundClaims.Claim;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.statement.Phrase;
import java.util.Optional;

/** Bounds how many items a list has, where no value of the input says. */
record OpenLists(Draft draft, Statement statement) {
  /** Returns whether the claim, whose subject has these words, is about such a list. */
  boolean take(Claim claim, String words, Expr limit) {
    Optional<Block> list =
        draft.layout.openEnded().stream().filter(open -> isAbout(open, claim, words)).findFirst();
    if (list.isEmpty() || claim.isVague() || !(limit instanceof Expr.Constant items)) {
      return false;
    }
    // No least count above 1 can be said.
    statement.note(
        claim.passage(),
        claim.relation().capsLeft()
            ? draft.offer(
                Rule.of(new Expr.Use(draft.layout.counterOf(list.get())), claim.relation(), limit),
                Origin.STATEMENT)
            : items.value().toLong() <= 1);
    return true;
  }

  /** The values of a list may themselves be lengths or counts. */
  private boolean isAbout(Block list, Claim claim, String words) {
    Passage passage = claim.passage();
    String after = passage.text().substring(claim.said().end());
    if (!list.isArray()) {
      return Phrase.OF_CASES.isIn(after) || (Phrase.CASES.isIn(words) && Phrase.COUNT.isIn(words));
    }
    return passage.place().stream()
        .filter(variable -> variable.name.block.equals(list))
        .map(statement.roles::of)
        .anyMatch(
            role ->
                Phrase.OF_ITEMS.isIn(after)
                    || (Phrase.LENGTH.isIn(passage.clauseOf(claim.said()))
                        && !Phrase.LENGTH.isIn(role))
                    || (Phrase.COUNT.isIn(words) && !Phrase.COUNT.isIn(role)));
  }
}
