package dev.upsolve.judge.format;

import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays out in advance the values of a block that must be sorted, a permutation or a graph. */
record Structured(Plan plan, Values values, Choices choices) {
  /** Draws one value of a field. */
  interface Source {
    Object draw() throws FormatException;
  }

  /** A number in order stays beyond the one before, and leaves room for distinct ones after. */
  Range narrowed(Name name, Range range) {
    Optional<Structure.Form> order = orderOf(name);
    if (!(name.kind instanceof Kind.Numeric) || order.isEmpty()) {
      return range;
    }
    Block block = name.holder();
    BigDecimal gap = plan.has(Structure.Form.DISTINCT, name) ? name.step() : BigDecimal.ZERO;
    BigDecimal room = gap.multiply(BigDecimal.valueOf(values.remaining(block)));
    boolean isFirst = !values.hasAny(name, block);
    if (order.get() == Structure.Form.SORTED) {
      return new Range(
          isFirst ? range.low() : range.low().max(Values.sizeOf(values.current(name)).add(gap)),
          range.high().subtract(room));
    }
    return new Range(
        range.low().add(room),
        isFirst
            ? range.high()
            : range.high().min(Values.sizeOf(values.current(name)).subtract(gap)));
  }

  private Optional<Structure.Form> orderOf(Name name) {
    return plan.has(Structure.Form.SORTED, name)
        ? Optional.of(Structure.Form.SORTED)
        : plan.has(Structure.Form.DESCENDING, name)
            ? Optional.of(Structure.Form.DESCENDING)
            : Optional.empty();
  }

  /** Returns the values in store for a field, and for its partner in a graph; often none. */
  Map<Name, List<?>> layOut(Node.Field field, Range range, Source source)
      throws InputWriter.DeadEnd, FormatException {
    Name name = field.name();
    Block block = name.holder();
    int count = values.index(block) + values.remaining(block) + 1;
    for (Structure structure : plan.at(block).structures) {
      if (structure.form().isGraph() && structure.names().contains(name)) {
        return graph(structure, range, count);
      } else if (structure.form() == Structure.Form.PERMUTATION && structure.first().equals(name)) {
        return Map.of(name, permutation(count, plan.base(structure)));
      }
    }
    List<Object> sorted = new ArrayList<>();
    Optional<Structure.Form> order = orderOf(name);
    for (int i = 0; i < count && order.isPresent(); i++) {
      sorted.add(source.draw());
    }
    order.ifPresent(form -> sorted.sort(form.order()));
    return Map.of(name, sorted);
  }

  /** It is random, or in order, or reversed, or in order but for one swap. */
  private List<BigDecimal> permutation(int count, int base) {
    int manner = choices.below(6);
    int[] order =
        manner < 3
            ? choices.permutation(count)
            : IntStream.range(0, count).map(i -> manner == 3 ? count - 1 - i : i).toArray();
    List<BigDecimal> numbers =
        Arrays.stream(order)
            .mapToObj(i -> BigDecimal.valueOf(i + (long) base))
            .collect(Collectors.toCollection(ArrayList::new));
    if (manner == 4) {
      Collections.swap(numbers, choices.below(count), choices.below(count));
    }
    return numbers;
  }

  private Map<Name, List<?>> graph(Structure any, Range range, int count)
      throws InputWriter.DeadEnd {
    Name tail = any.first();
    Name head = any.names().get(1);
    List<Structure> rules =
        plan.at(any.block()).structures.stream()
            .filter(s -> Set.copyOf(s.names()).equals(Set.of(tail, head)))
            .toList();
    Optional<Relation> order = plan.relationOf(tail, head);
    Optional<Structure> counted = rules.stream().filter(s -> s.nodes().isPresent()).findFirst();
    // Under u < v the range of the earlier end lacks one label, at one side.
    Optional<Relation> fromEarlier = order.map(o -> tail.id < head.id ? o : o.mirrored());
    BigDecimal base =
        counted.isPresent()
            ? BigDecimal.valueOf(plan.base(counted.get()))
            : range
                .low()
                .subtract(
                    fromEarlier.equals(Optional.of(Relation.GREATER))
                        ? BigDecimal.ONE
                        : BigDecimal.ZERO);
    BigDecimal top =
        range
            .high()
            .add(fromEarlier.equals(Optional.of(Relation.LESS)) ? BigDecimal.ONE : BigDecimal.ZERO);
    int nodes =
        Numbers.toInt(
            counted.isPresent()
                ? counted.get().nodes().orElseThrow().in(values)
                : top.subtract(base).add(BigDecimal.ONE));
    Optional<List<int[]>> edges =
        counted.isPresent() && nodes > count + 1
            ? Optional.empty()
            : new GraphMaker(
                    nodes, rules.stream().map(Structure::form).collect(toSet()), order, choices)
                .make(count);
    List<int[]> made = edges.orElseThrow(() -> new InputWriter.DeadEnd(any.line()));
    return Map.of(
        tail, made.stream().map(edge -> base.add(BigDecimal.valueOf(edge[0]))).toList(),
        head, made.stream().map(edge -> base.add(BigDecimal.valueOf(edge[1]))).toList());
  }
}
