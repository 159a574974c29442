package dev.upsolve.judge.format.rules.base;

import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Value;
import java.util.Optional;

/** A rule about each value of one name, which is checked as soon as that is read. */
public abstract non-sealed class ValueRule implements Rule {
  public final Name name;
  private final int line;

  protected ValueRule(Name name, Arguments arguments) {
    this.name = name;
    line = arguments.line();
  }

  @Override
  public int line() {
    return line;
  }

  /** Says how the name's next value breaks it, if it does. */
  public abstract Optional<String> check(Value value, Values values);

  /** Returns a value like this one that keeps it. A string's length stays within the range. */
  public abstract Value repair(Value value, Range range, Values values) throws FormatException;

  /** Returns the same for a value that was just drawn, where chance may have a part. */
  public Value construct(Value drawn, Range range, Values values, Choices choices)
      throws FormatException {
    return repair(drawn, range, values);
  }

  /** Returns a value that it will put in the grid, and that the next draw must leave room for. */
  public Optional<Value> pinnedAhead(Values values) {
    return Optional.empty();
  }
}
