package dev.upsolve.judge.format.tree;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.format.value.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What comes some number of times: an array, a repeat, a choice of lines, or the whole input. */
public final class Block implements Node {
  /** What says how often it comes. */
  public enum Form {
    WHOLE,
    COUNTED,
    UNTIL,
    TO_END,
    ONE_OF
  }

  public final int id;
  public final Form form;
  public final @Nullable Block parent;
  public final int line;

  public final List<Node> body = new ArrayList<>();

  /** For a block that is open-ended, this is the fewest items that are generated. */
  public Expr count = Expr.ONE;

  /** What stands between the values of an array. Any other block has lines. */
  public char separator = '\n';

  public String terminator = "";
  public Optional<Field> counter = Optional.empty();

  /** How many fields are directly in it. */
  public int slots;

  public Block(int id, Form form, @Nullable Block parent, int line) {
    this.id = id;
    this.form = form;
    this.parent = parent;
    this.line = line;
  }

  public boolean isArray() {
    return separator != '\n';
  }

  public boolean isOpenEnded() {
    return form == Form.UNTIL || form == Form.TO_END;
  }

  /** Whether another block is this one, or inside it. */
  public boolean holds(Block other) {
    return other.equals(this) || (other.parent != null && holds(other.parent));
  }

  @Override
  public Stream<Field> fields() {
    return Stream.concat(counter.stream(), body.stream().flatMap(Node::fields));
  }

  @Override
  public String toString() {
    String by = isArray() && separator != ' ' ? " by " + Text.quote(String.valueOf(separator)) : "";
    String extent =
        switch (form) {
              case UNTIL -> "until " + Text.quote(terminator);
              case TO_END -> "to end";
              default -> count.toString();
            }
            + by
            + counter.map(field -> " as " + field).orElse("");
    String lines =
        body.stream().map(node -> node.toString().stripTrailing() + "\n").collect(joining());
    return switch (form) {
      case WHOLE -> lines;
      case ONE_OF -> "one of:\n" + lines.indent(2);
      default ->
          isArray()
              ? body.get(0) + "[" + extent + "]"
              : "repeat " + extent + ":\n" + lines.indent(2);
    };
  }
}
