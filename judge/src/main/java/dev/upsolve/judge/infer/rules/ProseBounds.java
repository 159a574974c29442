package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Operator;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.align.Formula;
import dev.upsolve.judge.infer.align.Mention;
import dev.upsolve.judge.infer.claims.BoundClaims.Claim;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.claims.Subjects;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Applies the bounds that a statement gives in words, such as "no weight exceeds 100". */
final class ProseBounds {

  private static final int LEAST_LIMIT = 50;
  private static final int MOST_DIGITS_OF_A_NUMBER = 18;

  private final Draft draft;
  private final Statement statement;
  private final List<Claim> claims;
  private final Set<Variable> vaguelyBounded = new HashSet<>();
  private final Set<Claim> used = new HashSet<>();
  private final Map<Claim, Subjects.Subject> subjects = new HashMap<>();

  ProseBounds(Draft draft, Statement statement, List<Claim> claims) {
    this.draft = draft;
    this.statement = statement;
    this.claims = claims;
  }

  /**
   * Applies the bounds that are meant so directly, to variables that lack one unless they are
   * named.
   */
  void add(Subjects.Aim aim, boolean ofStory) {
    for (Claim claim : claims) {
      if (claim.passage().isStory() == ofStory && subjectOf(claim).aim() == aim) {
        statement.formula(claim.limit(), claim.passage()).ifPresent(limit -> apply(claim, limit));
      }
    }
  }

  /** Gives a variable that still lacks a bound the likeliest of those that name no other. */
  void lend() {
    for (Variable variable : draft.layout.variables) {
      List<Claim> likeliest =
          claims.stream()
              .filter(
                  claim ->
                      !claim.isVague()
                          && subjectOf(claim).aim() != Subjects.Aim.NAMED
                          && !Phrase.SUM.isIn(subjectOf(claim).words())
                          && suits(claim, variable, Subjects.Aim.ANYWHERE)
                          && !variable.isCode()
                          && !(claim.passage().isStory()
                              && (used.contains(claim) || !isLikeALimit(claim))))
              .sorted(
                  Comparator.comparing((Claim claim) -> claim.passage().isStory())
                      .thenComparing(
                          claim -> -statement.roles.likeness(subjectOf(claim).words(), variable))
                      .thenComparing(used::contains)
                      .thenComparing(claim -> !claim.passage().place().contains(variable)))
              .toList();
      for (Claim claim : likeliest) {
        statement
            .formula(claim.limit(), claim.passage())
            .filter(
                limit ->
                    limit instanceof Expr.Constant number
                        && !(variable.counts && number.value().toLong() > Values.MOST_VALUES)
                        && !draft.side(claim.relation().capsLeft()).containsKey(variable))
            .ifPresent(limit -> draft.offer(comparison(claim, variable, limit), Origin.SAMPLES));
      }
    }
  }

  /** A story is full of small numbers that bound nothing. */
  private static boolean isLikeALimit(Claim claim) {
    return Formula.of(claim.limit())
        .flatMap(Formula::constant)
        .filter(
            limit ->
                claim.relation().capsLeft() ? limit.toLong() >= LEAST_LIMIT : limit.toLong() <= 1)
        .isPresent();
  }

  private Subjects.Subject subjectOf(Claim claim) {
    return subjects.computeIfAbsent(
        claim,
        unused -> {
          String words = statement.subjects.wordsOf(claim.passage(), claim.said());
          boolean isCount = Phrase.COUNT.isIn(words);
          Subjects.Subject any =
              statement.subjects.of(claim.passage(), claim.said(), variable -> true);
          // A count is meant only by its name, by a word such as "number", or on a line of its own.
          boolean isMeant =
              any.aim() == Subjects.Aim.NAMED
                  || (Phrase.PAIR.isIn(words)
                      && any.variables().size() == 2
                      && any.variables().equals(claim.passage().place()))
                  || (any.aim() == Subjects.Aim.DESCRIBED && (isCount || Phrase.SIZE.isIn(words)))
                  || (claim.passage().place().stream().allMatch(variable -> variable.counts)
                      && !any.variables().isEmpty()
                      && claim.passage().place().containsAll(any.variables()));
          return isMeant
              ? any
              : statement.subjects.of(
                  claim.passage(),
                  claim.said(),
                  variable ->
                      isCount ? !variable.isRepeated() || variable.counts : !variable.counts);
        });
  }

  private void apply(Claim claim, Expr limit) {
    Subjects.Subject subject = subjectOf(claim);
    if (Phrase.SUM.isIn(subject.words())
        || Phrase.SUM_OF.isIn(claim.passage().clauseOf(claim.said()))) {
      new ProseSums(draft, statement).add(claim, subject, limit);
    } else if (new OpenLists(draft, statement).take(claim, subject.words(), limit)) {
      used.add(claim);
    } else {
      addBounds(claim, subject, limit);
    }
  }

  private void addBounds(Claim claim, Subjects.Subject subject, Expr limit) {
    boolean replaces =
        subject.aim() == Subjects.Aim.NAMED && !claim.passage().isStory() && !claim.isVague();
    for (Variable variable : subject.variables()) {
      if ((replaces || isOpen(variable, claim, limit))
          && !limit.uses(variable.name)
          && suits(claim, variable, subject.aim())
          && draft.offer(comparison(claim, variable, limit), Origin.STATEMENT)) {
        statement.noteRange(claim.passage());
        used.add(claim);
        if (claim.isVague()) {
          vaguelyBounded.add(variable);
        }
      }
    }
  }

  /** A number says more than "positive", and a size says more of an index than a number does. */
  private boolean isOpen(Variable variable, Claim claim, Expr limit) {
    boolean upper = claim.relation().capsLeft();
    return !draft.side(upper).containsKey(variable)
        || (!claim.isVague()
            && !claim.passage().isStory()
            && (upper
                ? variable.isInteger()
                    && statement.roles.isIndex(variable)
                    && !limit.isConstant()
                    && draft.constantLimit(variable, true).isPresent()
                : vaguelyBounded.contains(variable)));
  }

  private boolean suits(Claim claim, Variable variable, Subjects.Aim aim) {
    String clause = claim.passage().clauseOf(claim.said());
    String words = subjectOf(claim).words();
    boolean isOfLength = Phrase.LENGTH.isIn(clause) || Phrase.LENGTH.isIn(words);
    boolean isOfText = isOfLength && draft.layout.variables.stream().anyMatch(Variable::isText);
    if (variable.isText()) {
      return suitsLength(claim, variable, aim, isOfLength);
    } else if (aim == Subjects.Aim.NAMED) {
      return true;
    } else if (confusesIndexAndAmount(claim, variable, aim)
        || (variable.counts && claim.limit().startsWith("-"))
        || (!variable.isRepeated()
            && claim.passage().isStory()
            && claim.limit().matches("[2-9]")
            && claim.relation().capsLeft())) {
      return false;
    }
    return switch (aim) {
      case DESCRIBED -> !isOfText || Phrase.LENGTH.isIn(statement.roles.of(variable));
      case ANYWHERE -> !isOfText && isOfItsSort(claim, variable, words);
      default -> !isOfText;
    };
  }

  private static boolean suitsLength(
      Claim claim, Variable text, Subjects.Aim aim, boolean isOfLength) {
    if (claim.isVague()
        || Phrase.LETTER_RANGE.is(claim.words())
        || (claim.passage().isStory() && (claim.limit().equals("0") || !isLikeALimit(claim)))) {
      return false;
    }
    return aim == Subjects.Aim.NAMED
        ? isOfLength || !isALetter(text)
        : !isALetter(text)
            && (isOfLength
                || (aim == Subjects.Aim.DESCRIBED && Mention.listedIn(claim.limit()).isEmpty()));
  }

  private static boolean isALetter(Variable text) {
    return text.column.longest == 1
        && text.isRepeated()
        && (text.line.variables.size() > 1 || text.isArray() || text.isAlternative());
  }

  private boolean confusesIndexAndAmount(Claim claim, Variable variable, Subjects.Aim aim) {
    String words = subjectOf(claim).words();
    boolean isNumbering =
        Phrase.NUMBERING.isIn(words)
            || (Phrase.NUMBERING.isIn(claim.passage().clauseOf(claim.said()))
                && claim.limit().matches("\\d+")
                && !Phrase.AMOUNT.isIn(words));
    return statement.roles.isIndex(variable)
        ? aim == Subjects.Aim.DESCRIBED
            && !Phrase.INDEX.isIn(words)
            && !isNumbering
            && !Phrase.POINT.isIn(words)
        : isNumbering && !Phrase.NUMBERING.isIn(statement.roles.of(variable));
  }

  private static boolean isOfItsSort(Claim claim, Variable variable, String words) {
    return claim.isVague()
        || variable.counts == Phrase.COUNT.isIn(words)
        || (Phrase.EVERY.isIn(words) && !Phrase.COUNT.isIn(words) && !claim.passage().isStory());
  }

  /** A number may be bounded by how many digits it has. */
  private Comparison comparison(Claim claim, Variable variable, Expr limit) {
    boolean isOfDigits =
        !variable.isText()
            && Phrase.DIGIT_COUNT.isIn(
                claim
                    .passage()
                    .text()
                    .substring(
                        claim.said().start(),
                        Math.min(claim.passage().text().length(), claim.said().end() + 8)));
    if (isOfDigits
        && limit instanceof Expr.Constant digits
        && digits.value().toLong() <= Decimal.MOST_DIGITS / MOST_DIGITS_OF_A_NUMBER) {
      return claim.relation().capsLeft()
          ? new Comparison(
              variable.measure(), Relation.LESS, Expr.of(10).then(Operator.POWER, limit))
          : new Comparison(
              variable.measure(),
              Relation.AT_LEAST,
              Expr.of(10).then(Operator.POWER, limit.minus(Expr.ONE)));
    }
    boolean isAboveZero = claim.isVague() && limit.equals(Expr.ONE);
    return isAboveZero
        ? new Comparison(variable.measure(), Relation.GREATER, Expr.ZERO)
        : new Comparison(variable.measure(), claim.relation(), limit);
  }

  /** Whether a bound in words gives a number more digits than a machine's integers have. */
  boolean isLong(Variable variable) {
    return claims.stream()
        .anyMatch(
            claim ->
                !claim.passage().isStory()
                    && claim.relation().capsLeft()
                    && subjectOf(claim).variables().contains(variable)
                    && Phrase.DIGIT_COUNT.isIn(claim.passage().clauseOf(claim.said()))
                    && Formula.of(claim.limit())
                        .flatMap(Formula::constant)
                        .filter(digits -> digits.toLong() > MOST_DIGITS_OF_A_NUMBER)
                        .isPresent());
  }
}
