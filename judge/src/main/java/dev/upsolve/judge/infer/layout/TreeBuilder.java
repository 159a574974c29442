package dev.upsolve.judge.infer.layout;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.Symbols;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gives a sketch the names and blocks of a format of its own, and splits tokens such as 12:30 into
 * numbers.
 */
final class TreeBuilder {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
  private static final Pattern SEPARATORS = Pattern.compile("0([:./,+-]0)+");

  final Symbols symbols = new Symbols(List.of());
  final Block whole = symbols.newBlock(Block.Form.WHOLE, null, 0);
  final List<Variable> variables = new ArrayList<>();
  final List<InputLine> lines = new ArrayList<>();

  private final Map<Name, Column> columns;
  private final Map<Name, Name> copies = new HashMap<>();

  TreeBuilder(List<Node> sketch, Map<Name, Column> columns) throws FormatException {
    this.columns = columns;
    fill(whole, sketch, List.of(Expr.ONE));
  }

  private void fill(Block block, List<Node> sketches, List<Expr> firstNumbers)
      throws FormatException {
    List<Expr> numbers = firstNumbers;
    for (Node sketch : sketches) {
      Optional<Expr> height = Optional.of(Expr.ONE);
      if (sketch instanceof Block inner && inner.form != Block.Form.ONE_OF) {
        Block repeat = copy(inner, block);
        block.body.add(repeat);
        fill(repeat, inner.body, Stream.concat(numbers.stream(), Stream.of(Expr.ONE)).toList());
        height =
            Optional.of(repeat.count)
                .filter(unused -> !repeat.isOpenEnded() && !Nesting.isLong(inner.body));
      } else {
        InputLine line = new InputLine(block, Optional.empty(), numbers);
        lines.add(line);
        block.body.add(
            sketch instanceof Block choice ? choice(choice, line) : line((Node.Line) sketch, line));
      }
      numbers = height.isEmpty() ? List.of() : after(numbers, height.get());
    }
  }

  private static List<Expr> after(List<Expr> numbers, Expr height) {
    return numbers.stream().map(number -> number.plus(height)).toList();
  }

  private Block copy(Block sketch, Block parent) throws FormatException {
    Block block = symbols.newBlock(sketch.form, parent, 0);
    block.separator = sketch.separator;
    block.terminator = sketch.terminator;
    block.count =
        sketch.count.map(
            leaf ->
                leaf instanceof Expr.Use use
                    ? new Expr.Use(requireNonNull(copies.get(use.name())))
                    : leaf);
    variables.forEach(variable -> variable.counts |= block.count.uses(variable.name));
    if (sketch.counter.isPresent()) {
      block.counter = Optional.of(field(sketch.counter.get().name(), block));
    }
    return block;
  }

  private Block choice(Block sketch, InputLine all) throws FormatException {
    Block choice = copy(sketch, all.block);
    for (Node node : sketch.body) {
      Node.Line way = (Node.Line) node;
      InputLine own =
          new InputLine(
              choice, Optional.of(((Node.Literal) way.items().get(0)).text()), all.numbers);
      choice.body.add(line(way, own));
      all.alternatives.add(own);
      all.variables.addAll(own.variables);
    }
    return choice;
  }

  private Node.Line line(Node.Line sketch, InputLine line) throws FormatException {
    List<Node> items = new ArrayList<>();
    List<Boolean> glued = new ArrayList<>();
    for (Node item : sketch.items().isEmpty() ? List.of(new Node.Literal("")) : sketch.items()) {
      List<Node> pieces = List.of(item);
      if (item instanceof Block array) {
        Block copy = copy(array, line.block);
        Name name = ((Node.Field) array.body.get(0)).name();
        copy.body.add(variable(name, columnOf(name), copy, line));
        pieces = List.of(copy);
      } else if (item instanceof Node.Field field) {
        pieces = pieces(field.name(), line);
      }
      items.addAll(pieces);
      glued.addAll(Collections.nCopies(pieces.size() - 1, true));
      glued.add(false);
    }
    return new Node.Line(items, glued, 0);
  }

  /** A token is several numbers if every sample has the same characters around them. */
  private List<Node> pieces(Name sketch, InputLine line) throws FormatException {
    Column column = columnOf(sketch);
    List<String> frames =
        column.isNumeric() || column.isDigits() || column.count > column.kept.size()
            ? List.of()
            : column.kept.stream()
                .map(value -> NUMBER.matcher(value).replaceAll("0"))
                .distinct()
                .toList();
    String frame = frames.size() == 1 ? frames.get(0) : "";
    if (!SEPARATORS.matcher(frame).matches()
        && !(column.kinds().size() > 2 && frame.matches("[^\\d ]+0"))) {
      return List.of(variable(sketch, column, line.block, line));
    }
    List<Node> pieces = new ArrayList<>();
    String[] between = frame.split("0", -1);
    for (int part = 0; part < between.length - 1; part++) {
      int skipped = part;
      List<String> values =
          column.kept.stream()
              .map(value -> NUMBER.matcher(value).results().toList().get(skipped).group())
              .toList();
      Column own = new Column();
      values.forEach(value -> own.add(Integer.valueOf(value).toString()));
      if (!between[part].isEmpty()) {
        pieces.add(new Node.Literal(between[part]));
      }
      Node.Field field = variable(sketch, own, line.block, line);
      pieces.add(field);
      field.name().kind = new Kind.Numeric(0, paddedWidth(values, frame));
      variables.get(variables.size() - 1).joiner = frame.replace("0", "");
    }
    return pieces;
  }

  /** Two digits beside a colon are padded, though no sample may show it. */
  private static int paddedWidth(List<String> values, String frame) {
    boolean even = values.stream().map(String::length).distinct().count() == 1;
    return even
            && (frame.contains(":") || values.stream().anyMatch(value -> value.matches("0\\d+")))
        ? values.get(0).length()
        : 0;
  }

  private Column columnOf(Name sketch) {
    return columns.getOrDefault(sketch, new Column());
  }

  private Node.Field variable(Name sketch, Column column, Block block, InputLine line)
      throws FormatException {
    Node.Field field = field(sketch, block);
    Variable variable = new Variable(field.name(), column, line);
    variables.add(variable);
    line.variables.add(variable);
    return field;
  }

  private Node.Field field(Name sketch, Block block) throws FormatException {
    Node.Field field = symbols.newField("_" + symbols.names.size(), block, 0);
    copies.put(sketch, field.name());
    return field;
  }
}
