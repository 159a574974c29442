package dev.upsolve.judge.format.rules;

import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.ValueRule;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Value;
import java.util.List;
import java.util.Optional;

/** {@code among(y, x)}: each y is one of the x's of the latest list of them. */
final class Among extends ValueRule {
  private final Name listed;

  Among(Arguments arguments) throws FormatException {
    super(arguments.name(), arguments);
    listed = arguments.name();
    arguments.require(
        listed.id < name.id && listed.kind.equals(name.kind),
        "among takes a name, and an earlier one of the same kind");
  }

  @Override
  public Optional<String> check(Value value, Values values) {
    return values.isWithin(value, listed, listed.holder())
        ? Optional.empty()
        : Optional.of("no " + listed + " is " + value);
  }

  @Override
  public Value repair(Value value, Range range, Values values) {
    List<Value> all = values.within(listed, listed.holder());
    return all.isEmpty() || check(value, values).isEmpty() ? value : all.get(0);
  }

  @Override
  public Value construct(Value drawn, Range range, Values values, Choices choices) {
    List<Value> all = values.within(listed, listed.holder());
    return all.isEmpty() ? drawn : choices.among(all);
  }
}
