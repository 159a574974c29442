package dev.upsolve.judge.infer.rules;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.value.Operator;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.align.Link;
import dev.upsolve.judge.infer.align.Mention;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Turns the comparisons that a statement writes in symbols into limits and rules. */
record StatedComparisons(Draft draft, Statement statement) {
  private static final int MOST_READINGS = 40;

  /**
   * What the story says may be of another thing by the same name, so it only fills gaps. So do the
   * far ends of a chain.
   */
  void add(List<Passage> passages) {
    for (boolean spelt : new boolean[] {true, false}) {
      for (Passage passage : passages) {
        statement.description.linksIn(passage.text()).stream()
            .filter(
                link ->
                    link.isSpelt() == spelt
                        && !(link.relation() == Relation.UNEQUAL
                            && Phrase.TUPLES_DIFFER.isIn(passage.text())))
            .forEach(link -> add(link, passage));
      }
    }
  }

  private void add(Link link, Passage passage) {
    List<Mention> mentions =
        link.mentions().stream()
            .filter(mention -> !isCounter(mention, link, passage))
            .distinct()
            .toList();
    if (mentions.isEmpty() || (link.relation() == Relation.EQUAL && !isMoreThanAnExample(link))) {
      return;
    }
    boolean isTried = false;
    boolean isKept = false;
    for (Map<String, Variable> reading : readings(mentions, passage)) {
      if ((link.isSpelt() && !passage.isStory()) || fillsAGap(link, reading)) {
        isTried = true;
        isKept |= offer(link, reading, passage) || offerWithException(link, reading, passage);
      }
    }
    if (isKept) {
      statement.noteRange(passage);
    } else if (isTried && link.isSpelt() && !passage.isStory()) {
      statement.note(passage, false);
    }
  }

  /** Most equations on a page define or illustrate. Those of a length or a sum constrain. */
  private static boolean isMoreThanAnExample(Link link) {
    return Stream.of(link.left(), link.right())
        .anyMatch(
            side ->
                side.value() instanceof Expr.Absolute
                    || side.value() instanceof Expr.Aggregate
                    || (side.mentions().size() > 1 && link.mentions().size() > 2));
  }

  /** In a[i] < i, the second i is the place of the first. */
  private boolean isCounter(Mention mention, Link link, Passage passage) {
    return link.mentions().stream().anyMatch(other -> other.index().equals(mention.name()))
        && statement.subjects.named(mention, passage).isEmpty();
  }

  /** Returns each way to take the names for variables that are on hand together. */
  private List<Map<String, Variable>> readings(List<Mention> mentions, Passage passage) {
    List<Map<String, Variable>> readings = List.of(Map.of());
    for (Mention mention : mentions.stream().flatMap(one -> factorsOf(one, passage)).toList()) {
      List<Map<String, Variable>> longer = new ArrayList<>();
      for (Map<String, Variable> reading : readings) {
        for (Variable variable : statement.subjects.named(mention, passage)) {
          if (longer.size() < MOST_READINGS
              && reading.getOrDefault(keyOf(mention), variable).equals(variable)
              && reading.values().stream()
                  .allMatch(
                      other ->
                          !other.isAlternative()
                              || !variable.isAlternative()
                              || other.line.equals(variable.line))) {
            longer.add(new HashMap<>(reading));
            longer.get(longer.size() - 1).put(keyOf(mention), variable);
          }
        }
      }
      readings = longer;
    }
    return readings;
  }

  private Stream<Mention> factorsOf(Mention mention, Passage passage) {
    List<Mention> factors = mention.factors();
    return !factors.isEmpty() && statement.subjects.named(mention, passage).isEmpty()
        ? factors.stream()
        : Stream.of(mention);
  }

  private static String keyOf(Mention mention) {
    return mention.name() + (mention.isIndexed() ? "[]" : "");
  }

  private boolean fillsAGap(Link link, Map<String, Variable> reading) {
    Optional<Variable> left = link.left().bareName().map(name -> reading.get(keyOf(name)));
    Optional<Variable> right = link.right().bareName().map(name -> reading.get(keyOf(name)));
    if (left.isPresent() && right.isPresent()) {
      if (link.relation() == Relation.UNEQUAL) {
        return left.get().line.equals(right.get().line);
      }
      return right.get().isKnownAt(left.get())
          ? !draft.highs.containsKey(left.get())
          : link.isSpelt() && !draft.lows.containsKey(right.get());
    }
    return left.filter(variable -> !draft.highs.containsKey(variable)).isPresent()
        || right.filter(variable -> !draft.lows.containsKey(variable)).isPresent();
  }

  private boolean offer(Link link, Map<String, Variable> reading, Passage passage) {
    Optional<Mention> one = link.left().bareName();
    Optional<Mention> other = link.right().bareName();
    if (one.isPresent()
        && other.isPresent()
        && one.get().isIndexed()
        && keyOf(one.get()).equals(keyOf(other.get()))) {
      return ofTwoItems(
          requireNonNull(reading.get(keyOf(one.get()))),
          one.get().index(),
          link.relation(),
          other.get().index(),
          passage);
    }
    Optional<Variable> counted =
        link.mentions().stream()
            .filter(mention -> isCounter(mention, link, passage))
            .findFirst()
            .flatMap(
                counter ->
                    link.mentions().stream()
                        .filter(item -> item.index().equals(counter.name()))
                        .findFirst())
            .map(item -> reading.get(keyOf(item)));
    if (counted.isEmpty()) {
      return offer(
          link,
          mention ->
              Optional.ofNullable(reading.get(keyOf(mention)))
                  .map(variable -> itemOf(variable, mention, link)));
    }
    Block list = counted.get().name.holder();
    return list.parent != null
        && draft.layout.tryWithCounter(
            list,
            () ->
                firstIndices(counted.get())
                    .anyMatch(
                        first ->
                            offer(
                                link,
                                mention ->
                                    Optional.ofNullable(reading.get(keyOf(mention)))
                                        .map(Variable::measure)
                                        .or(() -> Optional.of(counterFrom(list, first))))));
  }

  /** Takes the lower bound of "1 ≤ b ≤ n or b = -1". */
  private boolean offerWithException(Link link, Map<String, Variable> reading, Passage passage) {
    for (Phrase.Match said : Phrase.OR_IS.in(passage.text())) {
      Optional<Variable> value =
          link.right()
              .bareName()
              .filter(name -> name.name().equals(said.parts().get(0)))
              .map(name -> reading.get(keyOf(name)));
      Expr exception = Expr.of(Long.parseLong(said.parts().get(1)));
      if (value.isPresent() && link.left().constant().isPresent()) {
        Expr measure = value.get().measure();
        draft.fill(value.get(), exception, false, Origin.STATEMENT);
        return draft.offer(
            new Rule.AnyOf(
                List.of(
                    new Comparison(measure, Relation.EQUAL, exception),
                    new Comparison(link.left().value(), link.relation(), measure))),
            Origin.STATEMENT);
      }
    }
    return false;
  }

  private Expr counterFrom(Block list, int first) {
    Expr counter = new Expr.Use(draft.layout.counterOf(list));
    return first == 0 ? counter.minus(Expr.ONE) : counter.plus(Expr.of(first - 1));
  }

  private Stream<Integer> firstIndices(Variable item) {
    return Optional.ofNullable(statement.subjects.alignment().names().get(item))
        .flatMap(Mention::firstIndex)
        .map(Stream::of)
        .orElseGet(() -> Stream.of(1, 2));
  }

  /** Beside a[i+1], b[i] is the item before; and so is b[i-1] beside a[i]. */
  private static Expr itemOf(Variable variable, Mention mention, Link link) {
    boolean isEarlier =
        mention.index().matches("\\w-1")
            || (mention.index().matches("\\w")
                && link.mentions().stream().anyMatch(other -> other.index().matches("\\w\\+1")));
    return isEarlier && link.mentions().size() > 1
        ? new Expr.Previous(variable.name)
        : variable.measure();
  }

  private boolean offer(Link link, Function<Mention, Optional<Expr>> meaning) {
    Optional<Expr> left = link.left().with(meaning).map(StatedComparisons::withoutBarsOnText);
    Optional<Expr> right = link.right().with(meaning).map(StatedComparisons::withoutBarsOnText);
    if (left.isEmpty() || right.isEmpty()) {
      return false;
    }
    // Strings that differ may still be of one length.
    if (link.relation() == Relation.UNEQUAL
        && link.left().value() instanceof Expr.Use
        && left.get() instanceof Expr.Use use
        && use.name().kind instanceof Kind.Letters) {
      return false;
    }
    boolean saysNothing =
        left.get().equals(Expr.ZERO)
            && link.relation() == Relation.AT_MOST
            && right.get() instanceof Expr.Absolute;
    return saysNothing
        || draft.offer(new Comparison(left.get(), link.relation(), right.get()), Origin.STATEMENT);
  }

  private static Expr withoutBarsOnText(Expr formula) {
    if (formula instanceof Expr.Binary binary) {
      return withoutBarsOnText(binary.left())
          .then(binary.operator(), withoutBarsOnText(binary.right()));
    } else if (formula instanceof Expr.Aggregate all) {
      return all.fold() == Operator.PLUS ? Rule.sum(withoutBarsOnText(all.term())) : all;
    }
    return formula instanceof Expr.Absolute bars
            && bars.inner() instanceof Expr.Use use
            && use.name().kind instanceof Kind.Letters
        ? use
        : formula;
  }

  /** Takes a[i] < a[i+1], a[i] ≠ a[j] and the like. */
  private boolean ofTwoItems(
      Variable list, String one, Relation relation, String other, Passage passage) {
    boolean areNeighbours =
        one.endsWith("-1") || other.endsWith("+1") || one.endsWith("+1") || other.endsWith("-1");
    List<Rule> rules = new ArrayList<>();
    if (areNeighbours && relation == Relation.UNEQUAL) {
      rules.add(Rule.of(list.measure(), relation, new Expr.Previous(list.name)));
    } else if (areNeighbours) {
      rules.add(
          Rule.call(one.endsWith("-1") || other.endsWith("+1") ? "sorted" : "descending", list));
    }
    if (relation == (areNeighbours ? Relation.LESS : Relation.UNEQUAL)) {
      rules.add(Rule.call("distinct", list));
    }
    boolean isKept =
        !rules.isEmpty() && rules.stream().allMatch(rule -> draft.offer(rule, Origin.STATEMENT));
    statement.note(passage, isKept || passage.isStory());
    return isKept;
  }
}
