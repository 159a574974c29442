package dev.upsolve.judge.format.edit;

import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import dev.upsolve.judge.shrink.Neighbour;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proposes the inputs that are one step from a parsed one, those first that would tell the most.
 */
record Neighbours(Plan plan, Survey survey, Function<Edit, Optional<String>> writer) {
  List<Neighbour> of(String input) {
    List<Slot> values = survey.slots.stream().filter(slot -> !slot.name().isCounter()).toList();
    List<Neighbour> untied = new ArrayList<>();
    List<Neighbour> smaller = new ArrayList<>();
    List<Neighbour> others = new ArrayList<>();
    for (Slot slot : values) {
      boolean isSize = plan.sizing.contains(slot.name());
      List<Slot> all = values.stream().filter(other -> other.name().equals(slot.name())).toList();
      for (Value value : stepsFrom(slot)) {
        Optional<String> changed =
            writer
                .apply(Edit.replacing(slot, value))
                .filter(
                    text ->
                        isSize ? text.length() < input.length() : differInOneToken(text, input));
        if (changed.isEmpty()) {
          continue;
        }
        if (!isSize
            && holding(slot.value(), values) == 2
            && holding(value, values) == 0
            && value instanceof Decimal) {
          Edit both = new Edit();
          values.stream()
              .filter(other -> holds(other, slot.value()))
              .forEach(other -> both.and(other, value));
          writer
              .apply(both)
              .ifPresent(
                  moved ->
                      untied.add(
                          new Neighbour(
                              "if the two " + slot.value() + "s differ",
                              changed.get(),
                              Optional.of(moved))));
        }
        if (all.size() == 1) {
          smaller.add(new Neighbour("with " + slot.name() + " = " + value, changed.get()));
        } else {
          others.add(
              new Neighbour(
                  "if the " + ordinal(all.indexOf(slot) + 1) + " " + slot.name() + " is " + value,
                  changed.get()));
        }
      }
    }
    return Stream.of(untied, smaller, others).flatMap(List::stream).toList();
  }

  private long holding(Value value, List<Slot> values) {
    return values.stream().filter(slot -> holds(slot, value)).count();
  }

  private boolean holds(Slot slot, Value value) {
    return plan.isFreeNumber(slot.name()) && slot.value().equals(value);
  }

  private static List<Value> stepsFrom(Slot slot) {
    String text = slot.value().toString();
    if (slot.value() instanceof Decimal number) {
      return List.of(number.subtract(slot.name().step()), number.add(slot.name().step()));
    } else if (slot.name().kind instanceof Kind.Words words) {
      return words.words().stream().limit(3).<Value>map(Text::new).toList();
    }
    String start = text.substring(0, Math.max(0, text.length() - 1));
    String alphabet = ((Kind.Letters) slot.name().kind).alphabet();
    return Stream.concat(
            Stream.of(start).filter(shorter -> !shorter.isEmpty()),
            alphabet.chars().limit(2).mapToObj(letter -> start + (char) letter))
        .<Value>map(Text::new)
        .toList();
  }

  /** A rule may have moved other values, or this one back. */
  private static boolean differInOneToken(String one, String other) {
    String[] ones = one.split("\\s+", -1);
    String[] others = other.split("\\s+", -1);
    return ones.length == others.length
        && IntStream.range(0, ones.length).filter(i -> !ones[i].equals(others[i])).count() == 1;
  }

  private static String ordinal(int number) {
    int last = number % 100 / 10 == 1 ? 0 : number % 10;
    return number + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
  }
}
