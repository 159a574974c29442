package dev.upsolve.judge.format.rules.graph;

import com.carrotsearch.hppc.ObjectIntHashMap;
import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.Construction;
import dev.upsolve.judge.format.rules.base.Graphs;
import dev.upsolve.judge.format.rules.base.ListRule;
import dev.upsolve.judge.format.rules.base.Rule;
import dev.upsolve.judge.format.rules.base.Steering;
import dev.upsolve.judge.format.rules.base.ValueRule;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Value;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@code reaches(s, t, u, v)}: the edges lead from node s to node t. Whichever comes last, t or the
 * edges, is made to suit the other.
 */
public record Reaches(Expr start, Expr goal, Name tail, Name head) {
  public static Rule read(Arguments arguments) throws FormatException {
    Expr start = arguments.expression();
    Expr goal = arguments.expression();
    List<Name> ends = arguments.integers(2);
    Reaches path = new Reaches(start, goal, ends.get(0), ends.get(1));
    if (goal instanceof Expr.Use use
        && use.name().block.equals(path.tail.block.parent)
        && use.name().id > path.head.id) {
      arguments.require(
          path.isKnownAt(start, use.name()), "the start of a path must come before its goal");
      return path.new OfGoal(use.name(), arguments);
    }
    arguments.require(
        path.isKnownAt(start, path.tail) && path.isKnownAt(goal, path.tail),
        "the ends of a path must come before the edges, or else its goal must be a single value"
            + " after them");
    return path.new OfEdges(ends, arguments);
  }

  private boolean isKnownAt(Expr node, Name later) {
    return node.leaves()
        .allMatch(
            leaf ->
                leaf instanceof Expr.Constant
                    || (leaf instanceof Expr.Use use
                        && use.name().id < later.id
                        && use.name().block.form != Block.Form.ONE_OF
                        && !use.name().block.equals(tail.block)
                        && use.name().block.holds(tail.block)));
  }

  /** Returns the start, and each node that the edges so far lead to from it. */
  private List<Value> reached(Values values) {
    ObjectIntHashMap<Value> numbers = new ObjectIntHashMap<>();
    numbers.put(start.in(values), 0);
    List<Value> labels = values.within(head, head.block);
    int[] heads = GraphRule.numbered(labels, numbers);
    int[] tails =
        GraphRule.numbered(values.within(tail, tail.block).subList(0, heads.length), numbers);
    int[] origins = Graphs.spread(numbers.size(), tails, heads, node -> node == 0);
    return Stream.concat(
            Stream.of(start.in(values)),
            IntStream.range(0, heads.length)
                .filter(edge -> origins[heads[edge]] == 0)
                .mapToObj(labels::get))
        .distinct()
        .toList();
  }

  private Optional<String> breach(Value wanted, Values values) {
    return reached(values).contains(wanted)
        ? Optional.empty()
        : Optional.of("no path leads from " + start.in(values) + " to " + wanted);
  }

  private final class OfGoal extends ValueRule {
    OfGoal(Name name, Arguments arguments) {
      super(name, arguments);
    }

    @Override
    public Optional<String> check(Value value, Values values) {
      return breach(value, values);
    }

    @Override
    public Value repair(Value value, Range range, Values values) {
      List<Value> reached = reached(values);
      return reached.contains(value) ? value : reached.get(reached.size() - 1);
    }

    @Override
    public Value construct(Value drawn, Range range, Values values, Choices choices) {
      List<Value> reached = reached(values);
      return reached.contains(drawn) ? drawn : choices.among(reached);
    }
  }

  private final class OfEdges extends ListRule {
    OfEdges(List<Name> ends, Arguments arguments) {
      super(ends, arguments);
    }

    @Override
    public Optional<Breach> check(Values values) {
      return breach(goal.in(values), values)
          .map(reason -> new Breach(values.within(tail, block()).size() - 1, reason));
    }

    /** The last edge goes to the goal, unless the others do. */
    @Override
    public Steering construct(Construction block) {
      Values values = block.values();
      return new Steering() {
        @Override
        public @Nullable Value propose(Name name, Range range) {
          if (values.remaining(block()) > 0 || reached(values).contains(goal.in(values))) {
            return null;
          }
          return name.equals(head) ? goal.in(values) : block.choices().among(reached(values));
        }
      };
    }
  }
}
