package dev.upsolve.judge.infer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.format.Format;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A guess that fits every sample, with a variable for each of its slots. */
final class Layout {

  private static final Pattern JOINED_NUMBERS = Pattern.compile("\\d{1,9}([:./,-]\\d{1,9})+");

  final Guess guess;
  final List<Variable> variables = new ArrayList<>();

  /** Its lines in order. Alternatives count as one, under the first of them. */
  final List<Shape.Line> lines = new ArrayList<>();

  final List<Shape.Choice> choices = new ArrayList<>();

  private final Map<Shape.Line, List<Object>> repeats = new HashMap<>();
  private final Map<Shape.Slot, Column> columns;
  private final Map<Shape.Slot, List<Variable>> bySlot = new HashMap<>();
  private final Map<Shape.Slot, List<String>> separators = new HashMap<>();

  private Layout(Guess guess, Map<Shape.Slot, Column> columns) {
    this.guess = guess;
    this.columns = columns;
    declare(guess.shapes(), List.of());
  }

  /** Returns nothing unless the guess reads every sample, to its end if it is {@code whole}. */
  static Optional<Layout> of(Guess guess, List<Rows> samples, boolean whole) {
    Map<Shape.Slot, Column> columns = new HashMap<>();
    for (Rows sample : samples) {
      Cursor at =
          new Cursor(
              sample,
              (slot, value) -> columns.computeIfAbsent(slot, unused -> new Column()).add(value));
      if (!at.reads(guess.shapes()) || (whole && at.left() > 0)) {
        return Optional.empty();
      }
    }
    return Optional.of(new Layout(guess, columns));
  }

  /** Returns how unlikely it is. */
  double cost() {
    return guess.cost() + new Plausibility(this).cost();
  }

  private void declare(List<Shape> shapes, List<Object> holders) {
    for (Shape shape : shapes) {
      if (shape instanceof Shape.Repeat repeat) {
        repeat.count().ifPresent(this::noteCount);
        declare(repeat.body(), plus(holders, repeat));
      } else if (shape instanceof Shape.Choice choice) {
        lines.add(choice.lines().get(0));
        repeats.put(choice.lines().get(0), holders);
        choices.add(choice);
        choice.lines().forEach(line -> declare(line, holders));
      } else if (shape instanceof Shape.Line line) {
        lines.add(line);
        repeats.put(line, holders);
        declare(line, holders);
      }
    }
  }

  private void declare(Shape.Line line, List<Object> holders) {
    for (Shape.Slot slot : line.slots()) {
      Optional<Shape.Count> count =
          line.tail().filter(tail -> tail.slot().equals(slot)).flatMap(Shape.Tail::count);
      count.ifPresent(this::noteCount);
      Column whole = columns.getOrDefault(slot, new Column());
      List<Variable> parts = new ArrayList<>();
      for (Column column : count.isPresent() ? List.of(whole) : split(slot, whole)) {
        Variable variable =
            new Variable(column, line, slot, count.isPresent() ? plus(holders, slot) : holders);
        if (separators.containsKey(slot)) {
          variable.width = widthOf(slot, parts.size());
          variable.joiner = separators.get(slot).get(0);
        }
        parts.add(variable);
      }
      bySlot.put(slot, parts);
      variables.addAll(parts);
    }
  }

  /** A time or an address is several numbers, if every value joins them in the same way. */
  private List<Column> split(Shape.Slot slot, Column whole) {
    boolean joined =
        !whole.isNumeric()
            && whole.count == whole.kept.size()
            && whole.kept.stream().allMatch(value -> JOINED_NUMBERS.matcher(value).matches());
    List<String> joins =
        whole.kept.stream().map(value -> value.replaceAll("\\d", "")).distinct().toList();
    if (!joined || joins.size() != 1) {
      return List.of(whole);
    }
    separators.put(slot, List.of(joins.get(0).split("", 0)));
    List<Column> parts = Stream.generate(Column::new).limit(joins.get(0).length() + 1L).toList();
    for (int i = 0; i < parts.size(); i++) {
      for (String piece : pieces(slot, i)) {
        parts.get(i).add(Integer.valueOf(piece).toString());
      }
    }
    return parts;
  }

  private List<String> pieces(Shape.Slot slot, int part) {
    return requireNonNull(columns.get(slot)).kept.stream()
        .map(value -> value.split("\\D", -1)[part])
        .toList();
  }

  /** Two digits beside a colon are padded, though no sample may show it. */
  private int widthOf(Shape.Slot slot, int part) {
    List<String> pieces = pieces(slot, part);
    boolean even = pieces.stream().map(String::length).distinct().count() == 1;
    boolean padded =
        pieces.stream().anyMatch(piece -> piece.matches("0\\d+"))
            || requireNonNull(separators.get(slot)).contains(":");
    return even && padded ? pieces.get(0).length() : 0;
  }

  private void noteCount(Shape.Count count) {
    count.slot().ifPresent(slot -> of(slot).counts = true);
  }

  private static List<Object> plus(List<Object> holders, Object inner) {
    return Stream.concat(holders.stream(), Stream.of(inner)).toList();
  }

  Variable of(Shape.Slot slot) {
    return requireNonNull(bySlot.get(slot)).get(0);
  }

  /** Whether it seems to be the number of test cases: it stands alone, and counts all the rest. */
  boolean countsCases(Variable variable) {
    List<Shape> shapes = guess.shapes();
    return shapes.size() == 2
        && variablesOn(lines.get(0)).equals(List.of(variable))
        && shapes.get(1) instanceof Shape.Repeat cases
        && cases.body().size() > 1;
  }

  List<Variable> variablesOn(Shape.Line line) {
    return variables.stream().filter(variable -> variable.line.equals(line)).toList();
  }

  /** Returns what counts a variable's array, or else its innermost repeat. */
  Optional<Shape.Count> countOf(Variable variable) {
    if (variable.isArray) {
      return variable.line.tail().flatMap(Shape.Tail::count);
    }
    return repeatOf(variable).flatMap(Shape.Repeat::count);
  }

  /** Returns the repeats that hold a line, the outermost first. */
  List<Shape.Repeat> repeatsAround(Shape.Line line) {
    return requireNonNull(repeats.get(line)).stream().map(Shape.Repeat.class::cast).toList();
  }

  Optional<Shape.Repeat> repeatOf(Variable variable) {
    return variable.holders.stream()
        .filter(Shape.Repeat.class::isInstance)
        .map(Shape.Repeat.class::cast)
        .reduce((outer, inner) -> inner);
  }

  /** Returns it in the format language. */
  String text() {
    return text(guess.shapes());
  }

  private String text(List<? extends Shape> shapes) {
    StringBuilder text = new StringBuilder();
    for (Shape shape : shapes) {
      if (shape instanceof Shape.Repeat repeat) {
        String how =
            repeat
                .count()
                .map(this::text)
                .orElse(
                    repeat
                        .terminator()
                        .map(last -> "until " + Format.quote(last))
                        .orElse("to end"));
        text.append("repeat ").append(how).append(":\n").append(text(repeat.body()).indent(2));
      } else if (shape instanceof Shape.Choice choice) {
        text.append("one of:\n").append(text(choice.lines()).indent(2));
      } else if (shape instanceof Shape.Line line) {
        String items =
            Stream.concat(
                    line.keyword().map(Format::quote).stream(),
                    line.slots().stream().map(this::text))
                .collect(joining(" "));
        text.append(items.isEmpty() ? "\"\"" : items);
        text.append(
                line.tail()
                    .flatMap(Shape.Tail::count)
                    .map(count -> "[" + text(count) + "]")
                    .orElse(""))
            .append('\n');
      }
    }
    return text.toString();
  }

  String text(Shape.Count count) {
    return count.text(slot -> of(slot).name);
  }

  private String text(Shape.Slot slot) {
    List<Variable> parts = requireNonNull(bySlot.get(slot));
    return IntStream.range(0, parts.size())
        .mapToObj(
            i ->
                (i == 0 ? "" : Format.quote(requireNonNull(separators.get(slot)).get(i - 1)))
                    + parts.get(i).name)
        .collect(joining());
  }
}
