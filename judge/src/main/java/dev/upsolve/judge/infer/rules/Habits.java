package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Column;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Finds the properties that all the samples share, though nothing states them. */
record Habits(Draft draft) {
  // Fewer values than this have an order or a parity by chance.
  static final int TELLING = 3;

  // So many do not show a rare property by chance.
  private static final int CONVINCING = 6;
  private static final int MOST_COMPARED = 4;
  private static final int MOST_KINDS_OF_CELL = 20;
  private static final int MOST_MARKS = 3;
  private static final int FEWEST_CELLS = 9;
  private static final Text TRIMMED = new Text("[^ ](.*[^ ])?");

  /** Adds those that are too rare to be chance. */
  void addRare(Predicate<Phrase> isMentioned) {
    for (Variable variable : draft.layout.variables) {
      if (isPermutedOnPurpose(variable)
          && (!draft.isStated(variable, true) || draft.constantLimit(variable, true).isEmpty())) {
        addPermutation(variable);
      }
      if (isASentence(variable) && !isMentioned.test(Phrase.OUTER_SPACE)) {
        offer(Rule.call("matches", variable, TRIMMED));
      }
      if (isIndexOrNone(variable)) {
        draft.fill(variable, Expr.of(-1), false, Origin.SAMPLES);
        offer(Rule.of(variable.measure(), Relation.UNEQUAL, Expr.ZERO));
      }
      List<Value> cells = cellsOf(variable);
      if (cells.size() > 1) {
        addGridRules(variable, cells, isMentioned);
      }
    }
  }

  private boolean isASentence(Variable text) {
    return text.isText() && text.column.letters.get(' ') && !draft.hasAbout("matches", text);
  }

  /** Beside numbers from 1 to a size, -1 stands for none. */
  private boolean isIndexOrNone(Variable list) {
    return list.isInteger()
        && list.isListed()
        && list.least().toLong() == -1
        && draft.limit(list, true).filter(most -> !most.isConstant()).isPresent()
        && !draft.isStated(list, false)
        && !draft.has("parents", list);
  }

  /**
   * A short sample counts from 1 for want of anything better, and so does the first of several
   * columns.
   */
  private boolean isPermutedOnPurpose(Variable list) {
    boolean isAlone = list.isArray() || list.line.variables.size() == 1;
    return list.column.count >= CONVINCING
        ? isAlone || isShuffled(list)
        : list.column.count == CONVINCING - 1 && isAlone && isShuffled(list);
  }

  private boolean isShuffled(Variable list) {
    return !draft.holds(Rule.call("sorted", list))
        && Edges.in(draft).stream()
            .noneMatch(
                edges ->
                    edges.tail().line.equals(list.line)
                        && !list.count().equals(Optional.of(edges.nodes().measure())));
  }

  private void addGridRules(Variable grid, List<Value> cells, Predicate<Phrase> isMentioned) {
    if (isSquare(grid)
        && (offer(Rule.call("symmetric", grid)) || cells.get(0).toString().equals("0"))) {
      offer(Rule.call("diagonal", grid, cells.get(0)));
    }
    if (grid.isText() || grid.isCode()) {
      addCorners(grid, cells, isMentioned);
    }
    if (grid.isText() || isMentioned.test(Phrase.BORDER)) {
      offer(Rule.call("border", grid, cells.get(0)));
    }
    // One start, say, or two players; the more, the more grids must show it. Among numbers the mark
    // is the highest.
    List<Value> marks =
        grid.isText()
            ? grid.column.hasOnly("abcdefghijklmnopqrstuvwxyz") ? List.of() : cells
            : grid.isCode() ? List.of(grid.greatest()) : List.of();
    int grids =
        draft.layout.variablesIn(grid.line.block.count).stream()
            .mapToInt(height -> height.column.count)
            .max()
            .orElse(1);
    for (Value cell : marks) {
      IntStream.rangeClosed(1, Math.min(grids, MOST_MARKS))
          .filter(count -> count == 1 || grid.isText())
          .forEach(count -> offer(Rule.of(Rule.count(grid, cell), Relation.EQUAL, Expr.of(count))));
    }
  }

  /** A path that the page leads from corner to corner starts and ends on a free cell. */
  private void addCorners(Variable grid, List<Value> cells, Predicate<Phrase> isMentioned) {
    if (isMentioned.test(Phrase.FIRST_CELL)) {
      offer(Rule.call("first_cell", grid, cells.get(0)));
    }
    if (isMentioned.test(Phrase.LAST_CELL)) {
      cells.forEach(cell -> offer(Rule.call("last_cell", grid, cell)));
    }
  }

  /** Adds order, distinctness, parity and the relations between values. */
  void addAll() {
    addRare(phrase -> phrase != Phrase.OUTER_SPACE);
    for (Variable variable : draft.layout.variables) {
      if (variable.column.count >= TELLING && variable.isRepeated() && !variable.counts) {
        addPermutation(variable);
        if (!offer(Rule.call("sorted", variable))) {
          offer(Rule.call("descending", variable));
        }
        if (!draft.has("permutation", variable)) {
          offer(Rule.call("distinct", variable));
        }
      }
      addCells(variable);
      if (variable.isInteger()) {
        addGaps(variable);
        addRemainder(variable);
      }
      if (!variable.isText()) {
        addRelations(variable);
      }
    }
    for (Edges edges : Edges.in(draft)) {
      if (!draft.hasAbout("tree", edges.tail())
          && edges.tail().column.count > 1
          && edges.offer("connected", Origin.SAMPLES, draft)) {
        edges.nodes().counts = true;
      }
    }
  }

  private boolean offer(Rule rule) {
    return draft.offer(rule, Origin.SAMPLES);
  }

  void addPermutation(Variable list) {
    int base = list.least().signum();
    Rule permutation = Rule.call("permutation", list);
    if (list.isInteger()
        && base >= 0
        && !list.counts
        && !list.isAlternative()
        && list.count().isPresent()
        && !draft.rules.containsKey(permutation)
        && draft.limit(list, false).orElse(Expr.of(base)).equals(Expr.of(base))
        && draft.holds(Rule.of(Expr.of(base), Relation.AT_MOST, list.measure()), permutation)) {
      draft.fill(list, Expr.of(base), false, Origin.SAMPLES);
      draft.fill(list, list.count().get().minus(Expr.of(1 - base)), true, Origin.SAMPLES);
      draft.rules.put(permutation, Origin.SAMPLES);
    }
  }

  /** Returns the kinds of a grid's cells, that of its corner first; or none if it is no grid. */
  List<Value> cellsOf(Variable grid) {
    Column column = grid.column;
    boolean isGrid =
        grid.isText()
            ? grid.isRepeated()
                && column.letters.cardinality() <= MOST_KINDS_OF_CELL
                && draft.limit(grid, false).equals(draft.limit(grid, true))
                && draft.highs.containsKey(grid)
            : grid.isRow();
    if (!isGrid
        || grid.isAlternative()
        || column.count * (grid.isText() ? column.shortest : 1) < FEWEST_CELLS) {
      return List.of();
    }
    return (grid.isText()
            ? column.kept.stream()
                .flatMapToInt(String::chars)
                .distinct()
                .<Value>mapToObj(cell -> new Text(Character.toString(cell)))
            : column.kinds().stream().<Value>map(cell -> Decimal.of(new BigDecimal(cell))))
        .toList();
  }

  private boolean isSquare(Variable grid) {
    return Optional.of(grid.line.block.count)
        .equals(grid.isText() ? draft.limit(grid, true) : grid.count());
  }

  private void addCells(Variable grid) {
    List<Value> cells = cellsOf(grid);
    if (cells.size() > 1) {
      for (Value cell : grid.isText() || grid.isCode() ? cells : List.<Value>of()) {
        Expr count = Rule.count(grid, cell);
        if (!offer(Rule.of(count, Relation.EQUAL, Expr.ONE))
            && !offer(Rule.of(count, Relation.AT_LEAST, Expr.of(2)))) {
          offer(Rule.of(count, Relation.AT_LEAST, Expr.ONE));
        }
      }
    }
  }

  /** Prices, say, come in hundreds. */
  private void addRemainder(Variable variable) {
    if (variable.column.kinds().size() > 1
        && !offer(Rule.remainder(variable, Expr.of(100), 0))
        && !offer(Rule.remainder(variable, Expr.of(10), 0))
        && variable.column.count > TELLING) {
      offer(
          Rule.remainder(
              variable,
              Expr.of(2),
              variable.least().toBigDecimal().toBigInteger().testBit(0) ? 1 : 0));
    }
  }

  /** Keeps out a 0 between the signs, and the codes that no sample uses. */
  private void addGaps(Variable variable) {
    LongStream absent =
        variable.isCode()
            ? LongStream.range(variable.least().toLong(), variable.greatest().toLong())
            : LongStream.of(0)
                .filter(zero -> variable.least().signum() * variable.greatest().signum() < 0);
    absent
        .filter(code -> !variable.column.kept.contains(Long.toString(code)))
        .forEach(code -> offer(Rule.of(variable.measure(), Relation.UNEQUAL, Expr.of(code))));
  }

  private void addRelations(Variable later) {
    List<Variable> earlier =
        draft.layout.variables.stream()
            .filter(
                other ->
                    !other.isText() && other.isKnownAt(later) && other.depth() == later.depth())
            .toList();
    for (Variable other :
        earlier.subList(Math.max(0, earlier.size() - MOST_COMPARED), earlier.size())) {
      for (Relation relation :
          List.of(
              Relation.LESS,
              Relation.GREATER,
              Relation.AT_MOST,
              Relation.AT_LEAST,
              Relation.UNEQUAL)) {
        if (offer(Rule.of(other, relation, later))) {
          break;
        }
      }
      boolean arePairs =
          later.isRepeated()
              && other.line.equals(later.line)
              && !later.isAlternative()
              && later.column.count >= TELLING;
      if (arePairs
          && !draft.has("distinct", other)
          && !draft.has("distinct", later)
          && !(draft.limit(other, true).equals(draft.limit(later, true))
              && offer(Rule.call("simple", other, later)))) {
        offer(Rule.call("distinct", other, later));
      }
    }
  }
}
