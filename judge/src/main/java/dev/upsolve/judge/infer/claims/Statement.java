package dev.upsolve.judge.infer.claims;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.infer.align.Alignment;
import dev.upsolve.judge.infer.align.Description;
import dev.upsolve.judge.infer.align.Formula;
import dev.upsolve.judge.infer.align.Mention;
import dev.upsolve.judge.infer.layout.Layout;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import dev.upsolve.judge.statement.Sentence;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * A statement that has been read against a layout, and a record of which of its sentences the
 * format keeps.
 */
public final class Statement {
  // Neither a heading, nor a scrap of a pasted formula.
  private static final Pattern STATES_SOMETHING = Pattern.compile(".{3,}[^:]");

  public final Description description;
  public final List<Passage> passages;
  public final Roles roles;
  public final Subjects subjects;
  public final List<Listings.Listing> listings;

  private final Set<Sentence> kept = new HashSet<>();
  private final Set<Sentence> bounding = new HashSet<>();
  private final Set<Sentence> lost = new HashSet<>();

  public Statement(Description description, Layout layout, Alignment alignment) {
    this.description = description;
    passages = Passage.of(description, alignment);
    listings = new Listings(passages).all;
    roles = new Roles(passages, alignment);
    subjects = new Subjects(layout, alignment, roles, passages);
  }

  /** Returns the passages that are not the story's. */
  public List<Passage> constraints() {
    return passages.stream().filter(passage -> !passage.isStory()).toList();
  }

  /** Returns those that describe a variable's line. */
  public List<Passage> passagesOn(Variable variable) {
    return passages.stream().filter(passage -> passage.place().contains(variable)).toList();
  }

  /** Notes whether the format has a rule for something that a passage says. */
  public void note(Passage passage, boolean isKept) {
    (isKept ? kept : lost).add(passage.sentence());
  }

  /** Notes that a passage has given a range, or letters. */
  public void noteRange(Passage passage) {
    bounding.add(passage.sentence());
  }

  /** Returns a formula in the format's names, if each of its own has one meaning. */
  public Optional<Expr> formula(String text, Passage passage) {
    return Formula.of(text)
        .flatMap(formula -> formula(formula, mention -> subjects.named(mention, passage)));
  }

  public Optional<Expr> formula(Formula stated, Function<Mention, List<Variable>> meanings) {
    return stated.with(
        mention -> meanings.apply(mention).stream().findFirst().map(Variable::measure));
  }

  /** Returns the constraints that the format lacks, once each. */
  public List<String> unkept() {
    return passages.stream()
        .filter(this::isUnkept)
        .map(passage -> passage.sentence().said())
        .distinct()
        .toList();
  }

  private boolean isUnkept(Passage passage) {
    Sentence sentence = passage.sentence();
    boolean isSeenTo = kept.contains(sentence) || bounding.contains(sentence);
    if (passage.isStory()) {
      return !isSeenTo
          && Phrase.SURE_PROMISE.isIn(passage.text())
          && !Phrase.OF_THE_ANSWER.isIn(passage.text())
          && description.linksIn(passage.text()).isEmpty()
          && !Phrase.BETWEEN.isIn(passage.text());
    }
    boolean promises =
        !passage.claims(Phrase.PROMISE).isEmpty() || !passage.claims(Phrase.DISTINCT).isEmpty();
    return lost.contains(sentence) || ((promises || isAConstraint(passage)) && !isSeenTo);
  }

  private boolean isAConstraint(Passage passage) {
    return passage.section() == Passage.Section.LIMITS
        && description.page.limits().contains(passage.sentence())
        && STATES_SOMETHING.matcher(passage.text()).matches()
        && !Phrase.INTEGERS.isIn(passage.text())
        && !Phrase.MAY.isIn(passage.text());
  }
}
