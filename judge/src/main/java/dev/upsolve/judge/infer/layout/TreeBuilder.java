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
import java.util.stream.Stream;

/**
 * Gives a sketch the names and blocks of a format of its own, and splits tokens such as 12:30 into
 * their numbers.
 */
final class TreeBuilder {
  final Symbols symbols = new Symbols();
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
        pieces =
            pieces(field.name(), line, item.equals(sketch.items().get(sketch.items().size() - 1)));
      }
      items.addAll(pieces);
      glued.addAll(Collections.nCopies(pieces.size() - 1, true));
      glued.add(false);
    }
    return new Node.Line(items, glued, 0);
  }

  private List<Node> pieces(Name sketch, InputLine line, boolean endsItsLine)
      throws FormatException {
    Column column = columnOf(sketch);
    Optional<NumberList> list = NumberList.in(column);
    Optional<Variable> size = list.flatMap(known -> counting(known, line));
    if (size.isPresent() || list.filter(known -> known.isBracketed() || endsItsLine).isPresent()) {
      return list(list.orElseThrow(), size, sketch, line);
    }
    List<Node> pieces = new ArrayList<>();
    for (JoinedNumbers.Part part : JoinedNumbers.in(column)) {
      if (!part.before().isEmpty()) {
        pieces.add(new Node.Literal(part.before()));
      }
      Node.Field field = variable(sketch, part.column(), line.block, line);
      pieces.add(field);
      field.name().kind = new Kind.Numeric(0, part.width());
      variables.get(variables.size() - 1).joiner = part.joiner();
    }
    return pieces.isEmpty() ? List.of(variable(sketch, column, line.block, line)) : pieces;
  }

  /** Returns an earlier value that is a list's length in every sample. */
  private Optional<Variable> counting(NumberList list, InputLine line) {
    return variables.stream()
        .filter(earlier -> earlier.name.block.equals(line.block))
        .filter(earlier -> earlier.column.kept.equals(list.lengths()))
        .findFirst();
  }

  private List<Node> list(NumberList list, Optional<Variable> size, Name sketch, InputLine line)
      throws FormatException {
    boolean isClosed = size.isEmpty() && list.isBracketed();
    Block array =
        symbols.newBlock(
            size.isPresent() ? Block.Form.COUNTED : isClosed ? Block.Form.UNTIL : Block.Form.TO_END,
            line.block,
            0);
    array.separator = ',';
    array.terminator = isClosed ? "]" : "";
    array.body.add(variable(sketch, list.numbers(), array, line));
    size.ifPresent(
        known -> {
          array.count = known.measure();
          known.counts = true;
        });
    return list.isBracketed()
        ? List.<Node>of(new Node.Literal("["), array, new Node.Literal("]"))
            .subList(0, isClosed ? 2 : 3)
        : List.of(array);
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
