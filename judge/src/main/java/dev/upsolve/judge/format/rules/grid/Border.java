package dev.upsolve.judge.format.rules.grid;

import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Value;
import org.jspecify.annotations.Nullable;

/** {@code border(row, "#")}: a grid has this all round. */
public final class Border extends GridRule {
  private final Value filling;

  public Border(Arguments arguments) throws FormatException {
    super(arguments);
    filling = filling(name, arguments);
  }

  @Override
  @Nullable Value cell(int column, int width, Values values) {
    return values.index(rows) == 0
            || values.remaining(rows) == 0
            || column == 0
            || column == width - 1
        ? filling
        : null;
  }
}
