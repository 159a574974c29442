package dev.upsolve.judge.format.tree;

import dev.upsolve.judge.Suggestion;
import dev.upsolve.judge.format.value.Operator;
import dev.upsolve.judge.format.value.Value;
import dev.upsolve.judge.work.Deadline;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that a format declares. The numbers that it gives out index an input's values. */
public final class Symbols {
  private static final int MOST_NAMES = 200;
  private static final Set<String> KEYWORDS = Set.of("repeat", "where", "as", "or", "until");

  public final List<Name> names = new ArrayList<>();
  public final List<Block> blocks = new ArrayList<>();
  public final List<Node.Field> fields = new ArrayList<>();

  /** The words that start a rule, for the advice on a misspelt one. */
  public final List<String> ruleWords;

  private final List<Expr.Aggregate> aggregates = new ArrayList<>();
  private final Map<String, Name> byText = new LinkedHashMap<>();

  /** When any work on an input is given up. */
  public final Deadline cutoff;

  public Symbols() {
    this(List.of(), Deadline.NEVER);
  }

  public Symbols(List<String> ruleWords, Deadline cutoff) {
    this.cutoff = cutoff;
    this.ruleWords = ruleWords;
  }

  public Block newBlock(Block.Form form, @Nullable Block parent, int line) {
    Block block = new Block(blocks.size(), form, parent, line);
    blocks.add(block);
    return block;
  }

  /** Alternatives may share a name, and its rules. */
  public Node.Field newField(String text, Block block, int line) throws FormatException {
    Name name = byText.get(text);
    if (KEYWORDS.contains(text)) {
      throw new FormatException(line, "expected a name, found the keyword " + text);
    } else if (name == null) {
      name = newName(text, block, line);
      byText.put(text, name);
    } else if (!name.block.equals(block) || block.form != Block.Form.ONE_OF || name.line == line) {
      throw new FormatException(line, text + " is already a name, from line " + name.line);
    }
    Node.Field field = new Node.Field(name, fields.size(), block.slots++);
    fields.add(field);
    return field;
  }

  private Name newName(String text, Block block, int line) throws FormatException {
    if (names.size() == MOST_NAMES) {
      throw new FormatException(
          line, "a format may have at most " + MOST_NAMES + " names and sums");
    }
    Name name = new Name(names.size(), text, block, line);
    names.add(name);
    return name;
  }

  public Name find(String text, int line) throws FormatException {
    Name name = byText.get(text);
    if (name == null) {
      String advice =
          byText.keySet().stream()
              .filter(text::equalsIgnoreCase)
              .findFirst()
              .or(() -> Suggestion.nearest(text, byText.keySet()))
              .map(near -> "; did you mean " + near + "?")
              .orElse("");
      throw new FormatException(line, "nothing before this is called " + text + advice);
    }
    return name;
  }

  /** Returns the one aggregate of this meaning. */
  public Expr.Aggregate aggregate(
      Operator fold, Expr term, Optional<Value> counted, Block block, int line)
      throws FormatException {
    for (Expr.Aggregate known : aggregates) {
      if (known.equals(new Expr.Aggregate(fold, term, counted, block, known.running()))) {
        return known;
      }
    }
    Expr.Aggregate added = new Expr.Aggregate(fold, term, counted, block, newName("", block, line));
    aggregates.add(added);
    added.last().aggregates.add(added);
    return added;
  }

  /**
   * Returns a hidden name that gets, with each value of a name, how many another has had in a
   * block.
   */
  public Name tally(Name name, Name counted, Block block, int line) throws FormatException {
    Name hidden = newName("", block, line);
    name.tallies.add(new Name.Tally(hidden, counted, block));
    return hidden;
  }
}
