package dev.upsolve.judge.infer.rules;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.align.Mention;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.claims.Subjects;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.InputLine;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Turns what a statement says must differ into rules. */
record StatedDistinctness(Draft draft, Statement statement) {
  private static final int MOST_PAIRWISE = 6;
  private static final int MOST_ELONGATED = 100;

  void add() {
    for (Passage passage : statement.passages) {
      if (!passage.isStory()) {
        Phrase.TUPLES_DIFFER.in(passage.text()).forEach(said -> addTuples(passage, said));
      }
      passage.claims(Phrase.DISTINCT).forEach(said -> addDistinct(passage, said));
    }
  }

  private void addTuples(Passage passage, Phrase.Match said) {
    List<Variable> names =
        Mention.listedIn(String.join(",", said.parts())).stream()
            .flatMap(name -> statement.subjects.named(name, passage).stream().limit(1))
            .toList();
    statement.note(
        passage,
        (names.size() == 4 && !names.get(0).isRepeated())
            ? addTwoPoints(names)
            : !names.isEmpty() && offerTuples(names));
  }

  private void addDistinct(Passage passage, Phrase.Match said) {
    String clause = passage.clauseOf(said);
    if (!Edges.in(draft).isEmpty() && (Phrase.PARALLEL.isIn(clause) || Phrase.LOOPS.isIn(clause))) {
      return;
    }
    Subjects.Subject subject =
        statement.subjects.of(
            passage,
            said,
            variable ->
                mayDiffer(variable) && !(variable.isText() && Phrase.PERMUTATION.isIn(clause)));
    boolean isOwn = isOwn(subject, passage.text().substring(0, said.end()));
    if (passage.isStory() && !isAboutTheInput(passage, clause, isOwn)) {
      return;
    }
    List<Variable> meant = meant(passage, subject, isOwn);
    boolean isNamed = subject.aim() == Subjects.Aim.NAMED;
    boolean isOfItsLine = !isNamed && Phrase.ALL_DIFFER.isIn(clause) && isOfOneLine(meant, passage);
    if ((!Phrase.POINT.isIn(clause) && addToTheLikeliest(subject, meant))
        || addDistinctByLine(isOfItsLine ? passage.place() : meant, clause, isNamed)) {
      statement.note(passage, true);
    }
  }

  /** "The names differ" is said of one value on a line, if just one is described so. */
  private boolean addToTheLikeliest(Subjects.Subject subject, List<Variable> meant) {
    ToIntFunction<Variable> likeness =
        variable -> statement.roles.likeness(subject.words(), variable);
    List<Variable> ranked =
        meant.stream().sorted(Comparator.comparingInt(likeness).reversed()).toList();
    return subject.aim() == Subjects.Aim.DESCRIBED
        && ranked.size() > 1
        && ranked.get(0).line.equals(ranked.get(1).line)
        && likeness.applyAsInt(ranked.get(0)) > likeness.applyAsInt(ranked.get(1))
        && ranked.get(0).column.count > Habits.TELLING
        && addDistinct(ranked.subList(0, 1), "");
  }

  /** "The two cells differ" is said of the four coordinates on its line, and not of the grid. */
  private static List<Variable> meant(Passage passage, Subjects.Subject subject, boolean isOwn) {
    boolean isOfPlace =
        subject.aim() != Subjects.Aim.NAMED
            && Phrase.PAIR.isIn(subject.words())
            && passage.place().size() == 4;
    return ((isOwn && !isOfPlace) || passage.place().isEmpty()
            ? subject.variables()
            : passage.place())
        .stream()
            .filter(
                variable ->
                    mayDiffer(variable)
                        && (!passage.isStory()
                            || variable.isRepeated()
                            || subject.aim() == Subjects.Aim.NAMED))
            .toList();
  }

  private static boolean mayDiffer(Variable variable) {
    return !variable.counts && variable.joiner.isEmpty();
  }

  /** "All three differ" may describe only one of them. */
  private static boolean isOfOneLine(List<Variable> meant, Passage passage) {
    return !meant.isEmpty()
        && passage.place().containsAll(meant)
        && passage.place().stream().noneMatch(variable -> variable.isRepeated() || variable.counts);
  }

  private static boolean isOwn(Subjects.Subject subject, String before) {
    return subject.aim() == Subjects.Aim.NAMED
        || (subject.aim() == Subjects.Aim.DESCRIBED
            && (Phrase.TOPIC.isIn(before) || Phrase.SAME.isIn(before)));
  }

  /** A story calls much else distinct. */
  private boolean isAboutTheInput(Passage story, String clause, boolean hasOwnSubject) {
    return (hasOwnSubject
            || draft.layout.variables.stream().filter(Variable::isListed).count() == 1)
        && Phrase.ALL_DIFFER.isIn(clause)
        && !Phrase.DEFINITION.isIn(story.text());
  }

  private boolean addDistinctByLine(List<Variable> meant, String clause, boolean isNamed) {
    boolean isKept = false;
    Map<InputLine, List<Variable>> byLine =
        meant.stream().collect(groupingBy(variable -> variable.line, LinkedHashMap::new, toList()));
    for (List<Variable> line :
        meant.stream().noneMatch(Variable::isRepeated) ? List.of(meant) : byLine.values()) {
      // A point has all its coordinates, though only one may have been described.
      boolean isPoint =
          !isNamed
              && Phrase.POINT.isIn(clause)
              && line.size() == 1
              && line.get(0).line.variables.size() > 1
              && line.get(0).line.variables.indexOf(line.get(0)) < 2;
      if (addDistinct(isPoint ? line.get(0).line.variables : line, clause)) {
        isKept = true;
        if (!isNamed && line.size() > 1) {
          break;
        }
      }
    }
    return isKept;
  }

  /** "Two different nodes" are on one line, and "different points" are not. */
  private boolean addDistinct(List<Variable> line, String clause) {
    if (line.size() == 1) {
      return line.get(0).isRepeated()
          && line.get(0).name.holder().body.size() == 1
          && (draft.has("permutation", line.get(0))
              || draft.offer(Rule.call("distinct", line.get(0)), Origin.STATEMENT));
    } else if (line.isEmpty() || line.stream().anyMatch(Variable::isArray)) {
      return false;
    } else if (!line.get(0).isRepeated()) {
      boolean arePoints =
          Phrase.POINT.isIn(clause)
              || (line.size() == 4 && Phrase.POINT.isIn(statement.roles.of(line.get(0))));
      return arePoints
          ? line.size() == 4 && addTwoPoints(line)
          : line.size() <= MOST_PAIRWISE && addPairwise(line);
    }
    return addDistinctItems(line, clause);
  }

  /** The values of each item may differ from each other, or the items from one another. */
  private boolean addDistinctItems(List<Variable> line, String clause) {
    if (Phrase.POINT.isIn(clause)) {
      return offerTuples(line.subList(0, areCoordinates(line.get(0), line.get(1)) ? 2 : 1));
    }
    boolean areEnds =
        statement.roles.isIndex(line.get(0))
            && draft.limit(line.get(0), true).equals(draft.limit(line.get(1), true));
    if (!Phrase.TWICE.isIn(clause)
        && (areEnds
            || (line.size() == 2 && Phrase.PAIR.isIn(clause) && !Phrase.ANY_TWO.isIn(clause))
            || !Phrase.EVERY.isIn(clause))) {
      return addPairwise(line.subList(0, 2));
    }
    return offerTuples(areEnds ? line.subList(0, 2) : line);
  }

  /** A second value of quite another range is no coordinate, but what is found at that place. */
  private boolean areCoordinates(Variable x, Variable y) {
    Optional<Long> width = draft.constantLimit(x, true).map(Decimal::toLong);
    Optional<Long> height = draft.constantLimit(y, true).map(Decimal::toLong);
    if (width.isPresent() && height.isPresent()) {
      return width.get() / MOST_ELONGATED < height.get();
    }
    return width.equals(height) || !draft.highs.containsKey(x) || !draft.highs.containsKey(y);
  }

  private boolean offerTuples(List<Variable> names) {
    return draft.offer(new Rule.Call("distinct", List.copyOf(names)), Origin.STATEMENT);
  }

  private boolean addTwoPoints(List<Variable> line) {
    return draft.offer(
        new Rule.AnyOf(
            IntStream.of(0, 1)
                .mapToObj(
                    axis ->
                        new Comparison(
                            line.get(axis).measure(),
                            Relation.UNEQUAL,
                            line.get(2 + axis).measure()))
                .toList()),
        Origin.STATEMENT);
  }

  private boolean addPairwise(List<Variable> values) {
    boolean isKept = true;
    for (int i = 0; i < values.size(); i++) {
      for (Variable other : values.subList(0, i)) {
        isKept &=
            !other.isText()
                && !values.get(i).isText()
                && draft.offer(Rule.of(other, Relation.UNEQUAL, values.get(i)), Origin.STATEMENT);
      }
    }
    return isKept;
  }
}
