package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Column;
import dev.upsolve.judge.infer.layout.Variable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Strings or arrays of one width, one below the other.
 *
 * @param cells the kinds of cell in the samples, that of the top left corner first
 */
record Grid(Variable row, Optional<Expr> width, List<Value> cells) {
  private static final int MOST_KINDS_OF_CELL = 20;
  private static final int FEWEST_CELLS = 9;

  static List<Grid> in(Draft draft) {
    return draft.layout.variables.stream().flatMap(row -> of(row, draft).stream()).toList();
  }

  /** Returns nothing unless the samples have enough cells, of more than one kind. */
  static Optional<Grid> of(Variable row, Draft draft) {
    Column column = row.column;
    Optional<Expr> width = row.isText() ? draft.limit(row, true) : row.count();
    boolean isGrid =
        row.isText()
            ? row.isRepeated()
                && column.letters.cardinality() <= MOST_KINDS_OF_CELL
                && width.isPresent()
                && width.equals(draft.limit(row, false))
            : row.isRow();
    if (!isGrid
        || row.isAlternative()
        || column.count * (row.isText() ? column.shortest : 1) < FEWEST_CELLS) {
      return Optional.empty();
    }
    return Optional.of(new Grid(row, width, cellsOf(row))).filter(grid -> grid.cells.size() > 1);
  }

  /** Returns the different letters or values in the samples, in their order. */
  static List<Value> cellsOf(Variable row) {
    return row.isText()
        ? row.column.kept.stream()
            .flatMapToInt(String::chars)
            .distinct()
            .<Value>mapToObj(cell -> new Text(Character.toString(cell)))
            .toList()
        : row.column.kinds().stream().<Value>map(cell -> Decimal.of(new BigDecimal(cell))).toList();
  }

  Optional<Expr> height() {
    return Optional.of(row.line.block.count);
  }

  boolean isSquare() {
    return height().equals(width);
  }

  /** Whether its cells are signs or codes, and not amounts. */
  boolean isAMap() {
    return row.isText() || row.isCode();
  }

  Expr count(Value cell) {
    return Rule.count(row, cell);
  }

  /** Returns the rule that the top left corner's kind of cell fills some part. */
  Rule filling(String part) {
    return Rule.call(part, row, cells.get(0));
  }

  /** Returns a rule for each kind of cell that the bottom right corner could be. */
  Stream<Rule> lastCells() {
    return cells.stream().map(cell -> Rule.call("last_cell", row, cell));
  }
}
