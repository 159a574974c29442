package dev.upsolve.judge.infer.layout;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.Symbols;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** A format's tree that fits every sample, with a variable for each of its names. */
public final class Layout {
  public final Block whole;
  public final List<Variable> variables;
  public final List<InputLine> lines;
  final Guess guess;

  private final Symbols symbols;
  private final Map<Expr, List<Variable>> users = new HashMap<>();
  private final Set<String> taken =
      new HashSet<>(Set.of("repeat", "where", "as", "or", "until", "one", "to", "min", "max"));

  private Layout(Guess guess, TreeBuilder tree) {
    this.guess = guess;
    whole = tree.whole;
    variables = tree.variables;
    lines = tree.lines;
    symbols = tree.symbols;
  }

  /** Returns nothing unless the guess reads every sample, to its end if it is {@code whole}. */
  static Optional<Layout> of(Guess guess, List<Rows> samples, boolean whole) {
    Map<Name, Column> columns = new HashMap<>();
    for (Rows sample : samples) {
      Cursor at =
          new Cursor(
              sample,
              (name, value) -> columns.computeIfAbsent(name, unused -> new Column()).add(value));
      if (!at.reads(guess.nodes()) || (whole && at.left() > 0)) {
        return Optional.empty();
      }
    }
    try {
      return Optional.of(new Layout(guess, new TreeBuilder(guess.nodes(), columns)));
    } catch (FormatException tooManyNames) {
      return Optional.empty();
    }
  }

  /** Returns how unlikely the samples make it. */
  public double cost() {
    return guess.cost() + new Plausibility(this).cost();
  }

  /** Returns the variables that a formula uses. */
  public List<Variable> variablesIn(Expr formula) {
    return users.computeIfAbsent(
        formula,
        unused ->
            variables.stream()
                .filter(
                    variable ->
                        formula.uses(variable.name)
                            || formula.aggregates().anyMatch(all -> all.term().uses(variable.name)))
                .toList());
  }

  /** Returns its repeats, each before those that it holds. */
  public List<Block> repeats() {
    return symbols.blocks.stream()
        .filter(
            block -> !block.isArray() && (block.form == Block.Form.COUNTED || block.isOpenEnded()))
        .toList();
  }

  /** Returns its repeats and arrays that have no count. */
  public List<Block> openEnded() {
    return symbols.blocks.stream().filter(Block::isOpenEnded).toList();
  }

  /** Whether it seems to be the number of test cases: it stands alone, and counts all the rest. */
  public boolean countsCases(Variable variable) {
    return whole.body.size() == 2
        && lines.get(0).variables.equals(List.of(variable))
        && variable.counts
        && whole.body.get(1) instanceof Block cases
        && Nesting.isLong(cases.body);
  }

  /** Gives a name the wanted text, or the nearest that is free. */
  public void rename(Name name, String wanted) {
    name.text = wanted;
    for (int number = 2; !taken.add(name.text); number++) {
      name.text = wanted + "_" + number;
    }
  }

  /** Gives whatever has not been renamed the name that a statement would. */
  public void nameTheRest() {
    for (Variable variable : variables) {
      String repeated =
          variable.isArray() ? "abcde" : variable.isRepeated() ? "xyzuvw" : "abcdefgh";
      nameFrom(
          variable.name,
          countsCases(variable)
              ? "tnmq"
              : variable.counts ? "nmqkh" : variable.isText() ? "swrpt" : repeated);
    }
    symbols.names.forEach(counter -> nameFrom(counter, "ijk"));
  }

  private void nameFrom(Name name, String usual) {
    if (name.text.startsWith("_")) {
      rename(
          name,
          usual
              .chars()
              .mapToObj(Character::toString)
              .filter(letter -> !taken.contains(letter))
              .findFirst()
              .orElse(usual.substring(0, 1)));
    }
  }

  /** Tries something that may give a list its counter, and takes that back if it fails. */
  public boolean tryWithCounter(Block list, BooleanSupplier attempt) {
    Optional<Node.Field> before = list.counter;
    boolean holds = attempt.getAsBoolean();
    if (!holds) {
      list.counter = before;
    }
    return holds;
  }

  /** Returns the counter of a list, which is printed from then on. */
  public Name counterOf(Block list) {
    if (list.counter.isEmpty()) {
      Name counter = new Name(0, "_", list, 0);
      nameFrom(counter, "ijk");
      list.counter = Optional.of(new Node.Field(counter, 0, 0));
    }
    return list.counter.orElseThrow().name();
  }
}
