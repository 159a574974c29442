package dev.upsolve.judge.format.rules.grid;

import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.ValueRule;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Value;
import java.util.List;
import java.util.Optional;

/** {@code unblocked(r, c, row, "#")}: an earlier grid has anything else in row r and column c. */
public final class Unblocked extends ValueRule {
  private final Name row;
  private final Name cells;
  private final Block rows;
  private final Value wall;
  private final int base;

  public static Unblocked read(Arguments arguments) throws FormatException {
    return new Unblocked(arguments.name(), arguments);
  }

  /** It is a rule on the column, since that comes last. */
  private Unblocked(Name row, Arguments arguments) throws FormatException {
    super(arguments.name(), arguments);
    this.row = row;
    cells = arguments.name();
    rows = GridRule.rowsOf(cells, arguments);
    wall = GridRule.filling(cells, arguments);
    base = arguments.stated.base(List.of(row, name));
    arguments.require(
        row.kind.equals(Kind.INTEGER)
            && name.kind.equals(Kind.INTEGER)
            && row.block.equals(name.block)
            && cells.id < row.id
            && row.id < name.id
            && !rows.holds(row.block),
        "unblocked starts with a row and then a column, which come together after the grid");
  }

  /** Returns 0 if the grid has no such row. */
  private int widthAt(long line, Values values) {
    if (line < 0 || line >= values.count(rows)) {
      return 0;
    }
    return cells.kind instanceof Kind.Letters
        ? values.at(cells, rows, (int) line).size().toInt()
        : values.within(cells, rows).size() / values.count(rows);
  }

  private boolean isFree(long column, Values values) {
    long line = values.current(row).size().toLong() - base;
    int width = widthAt(line, values);
    if (column < 0 || column >= width) {
      return false;
    }
    return cells.kind instanceof Kind.Letters
        ? !values.at(cells, rows, (int) line).toString().startsWith(wall.toString(), (int) column)
        : values.at(cells, rows, (int) (line * width + column)).compareTo(wall) != 0;
  }

  @Override
  public Optional<String> check(Value value, Values values) {
    return isFree(value.size().toLong() - base, values)
        ? Optional.empty()
        : Optional.of("the cell " + values.current(row) + " " + value + " is not free");
  }

  /** Returns the nearest free column. */
  @Override
  public Value repair(Value value, Range range, Values values) {
    int width = widthAt(values.current(row).size().toLong() - base, values);
    long wanted = value.size().toLong() - base;
    for (int away = 0; away < width; away++) {
      for (long column : new long[] {wanted - away, wanted + away}) {
        if (isFree(column, values)) {
          return Decimal.of(column + base);
        }
      }
    }
    return value;
  }
}
