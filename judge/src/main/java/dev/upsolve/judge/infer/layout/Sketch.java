package dev.upsolve.judge.infer.layout;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Makes the parts of a layout that belong to no format yet, so that many guesses can share them.
 */
final class Sketch {
  private static final Block NOWHERE = new Block(0, Block.Form.WHOLE, null, 0);

  private Sketch() {}

  static Node.Field value() {
    return new Node.Field(new Name(0, "", NOWHERE, 0), 0, 0);
  }

  static List<Node> values(int count) {
    return Stream.<Node>generate(Sketch::value).limit(count).toList();
  }

  /** Returns a field that takes the rest of its line, spaces and all. */
  static Node.Field text() {
    Node.Field text = value();
    text.name().kind = new Kind.Letters(" ");
    return text;
  }

  static boolean isText(Node node) {
    return node instanceof Node.Field field && field.name().kind instanceof Kind.Letters;
  }

  static Node.Line line(List<? extends Node> items) {
    return new Node.Line(List.copyOf(items), List.of(), 0);
  }

  static Block block(Block.Form form, Expr count, List<? extends Node> body) {
    Block block = new Block(0, form, NOWHERE, 0);
    block.count = count;
    block.body.addAll(body);
    return block;
  }

  static Block array(Block.Form form, Expr count) {
    Block array = block(form, count, List.of(value()));
    array.separator = ' ';
    return array;
  }

  static Block array(Expr count) {
    return array(Block.Form.COUNTED, count);
  }

  /** Returns the single values of some lines, by which later ones could be counted. */
  static List<Name> singles(List<Node> nodes) {
    List<Name> names = new ArrayList<>();
    for (Node node : nodes) {
      for (Node item : node instanceof Node.Line line ? line.items() : List.<Node>of()) {
        if (item instanceof Node.Field field && !isText(field)) {
          names.add(field.name());
        }
      }
    }
    return names;
  }
}
