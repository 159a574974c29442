package dev.upsolve.judge.format.rules.grid;

import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Value;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * {@code first_cell(row, ".")} and {@code last_cell(a, 0)}: a grid has this at its top left, or at
 * its bottom right.
 */
public final class Corner extends GridRule {
  private final Value filling;
  private final boolean isFirst;

  public Corner(Arguments arguments, boolean isFirst) throws FormatException {
    super(arguments);
    this.isFirst = isFirst;
    filling = filling(name, arguments);
  }

  @Override
  @Nullable Value cell(int column, int width, Values values) {
    boolean isCorner =
        isFirst
            ? values.index(rows) == 0 && column == 0
            : values.remaining(rows) == 0 && column == width - 1;
    return isCorner ? filling : null;
  }

  @Override
  public Optional<Value> pinnedAhead(Values values) {
    boolean isAhead =
        name.kind instanceof Kind.Letters
            ? !isFirst || values.index(rows) == 0
            : !isFirst && values.remaining(rows) + values.remaining(name.block) > 0;
    return isAhead ? Optional.of(filling) : Optional.empty();
  }
}
