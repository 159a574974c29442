package dev.upsolve.judge.format.rules.base;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.StatedBounds;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Relation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A rule about all the values that some names take in one array or block, checked when that ends.
 */
public abstract non-sealed class ListRule implements Rule {
  /** How an input breaks the rule, and at which of its first name's values. */
  public record Breach(int item, String reason) {
    public static Optional<Breach> at(int item, String reason) {
      return Optional.of(new Breach(item, reason));
    }
  }

  public final List<Name> names;
  public final StatedBounds stated;
  private final int line;

  protected ListRule(List<Name> names, Arguments arguments) {
    this.names = names;
    stated = arguments.stated;
    line = arguments.line();
  }

  @Override
  public int line() {
    return line;
  }

  protected Name first() {
    return names.get(0);
  }

  /** Returns the array or block that it ranges over. */
  public Block block() {
    return first().holder();
  }

  /** Checks the values of a block that has just ended. */
  public abstract Optional<Breach> check(Values values);

  /** Returns what it needs of the block's count. */
  public List<Comparison> impliedOfCount(FixedBounds bounds) {
    return List.of();
  }

  /** Returns what steers a new block's values so that they keep it. */
  public abstract Steering construct(Construction block);

  /** Returns the same for a block that has been edited. What that cannot mend is not proposed. */
  public Steering repair(Repair block) {
    return Steering.NONE;
  }

  /** Returns what it asks of its two names as the ends of edges, if it can be read so. */
  public Optional<EdgeTerms> edgeTerms() {
    return Optional.empty();
  }

  /** Whether it lets no value of a name come twice. */
  public boolean forbidsRepeats(Name name) {
    return false;
  }

  /** Whether no later value of a name can be below an earlier one. */
  public boolean keepsRising(Name name) {
    return false;
  }

  protected Comparison count(Relation relation, Expr limit) {
    return new Comparison(block().count, relation, limit);
  }

  /** Returns that each name is one of so many numbers, from {@code base} on. */
  protected List<Comparison> numbered(int base, Expr count) {
    return names.stream()
        .flatMap(
            name ->
                Stream.of(
                    new Comparison(Expr.of(base), Relation.AT_MOST, new Expr.Use(name)),
                    new Comparison(new Expr.Use(name), Relation.LESS, count.plus(Expr.of(base)))))
        .toList();
  }
}
