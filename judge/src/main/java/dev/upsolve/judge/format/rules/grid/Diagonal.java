package dev.upsolve.judge.format.rules.grid;

import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Value;
import org.jspecify.annotations.Nullable;

/** {@code diagonal(a, 0)}: a grid has this on its main diagonal. */
public final class Diagonal extends GridRule {
  private final Value filling;

  public Diagonal(Arguments arguments) throws FormatException {
    super(arguments);
    filling = filling(name, arguments);
  }

  @Override
  @Nullable Value cell(int column, int width, Values values) {
    return column == values.index(rows) ? filling : null;
  }
}
