package dev.upsolve.judge.format.rules.grid;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.ValueRule;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A rule that fixes some cells of a grid, whose rows are arrays of numbers or strings. */
abstract class GridRule extends ValueRule {
  final Block rows;

  GridRule(Arguments arguments) throws FormatException {
    super(arguments.name(), arguments);
    rows = rowsOf(name, arguments);
  }

  /** Returns the repeat whose items are a grid's rows. */
  static Block rowsOf(Name name, Arguments arguments) throws FormatException {
    Block around = name.kind instanceof Kind.Numeric ? name.block.parent : name.block;
    boolean isRow =
        name.kind instanceof Kind.Letters
            || (name.kind instanceof Kind.Numeric
                && name.block.isArray()
                && !name.block.isOpenEnded());
    arguments.require(
        isRow && around != null && around.form == Block.Form.COUNTED && !around.isArray(),
        arguments.word + " takes an array or a string that has a repeat with a count");
    return requireNonNull(around);
  }

  /** Reads what a fixed cell holds. */
  static Value filling(Name name, Arguments arguments) throws FormatException {
    Value filling = arguments.valueOf(name);
    arguments.require(
        filling instanceof Decimal || filling.size().equals(Decimal.ONE),
        "a cell holds one letter");
    return filling;
  }

  /** Returns what a cell of the present row must hold, or null if it is free. */
  abstract @Nullable Value cell(int column, int width, Values values);

  @Override
  public Optional<String> check(Value value, Values values) {
    return imposedOn(value, values).compareTo(value) == 0
        ? Optional.empty()
        : Optional.of("this row breaks it");
  }

  @Override
  public Value repair(Value value, Range range, Values values) {
    return imposedOn(value, values);
  }

  private Value imposedOn(Value value, Values values) {
    if (value instanceof Decimal) {
      return Objects.requireNonNullElse(
          cell(values.index(name.block), values.count(name.block), values), value);
    }
    char[] letters = value.toString().toCharArray();
    for (int column = 0; column < letters.length; column++) {
      Value fixed = cell(column, letters.length, values);
      letters[column] = fixed == null ? letters[column] : fixed.toString().charAt(0);
    }
    return new Text(new String(letters));
  }
}
