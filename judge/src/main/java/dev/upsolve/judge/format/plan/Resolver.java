package dev.upsolve.judge.format.plan;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Bound;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Condition;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Symbols;
import dev.upsolve.judge.format.value.Operator;
import dev.upsolve.judge.format.value.Relation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Says what a name means once its array or block has ended. Beside one of the same count, it is the
 * value in the same place. Anywhere else it is each of its values.
 */
record Resolver(Symbols symbols) {
  Condition resolve(Condition condition, Block here) throws FormatException {
    Condition paired = condition.withLinks(link -> link.map(leaf -> paired(leaf, here)));
    List<Name> ended = paired.names().filter(name -> !name.block.holds(here)).distinct().toList();
    if (ended.isEmpty()) {
      return paired;
    }
    Name first = ended.get(0);
    if (ended.stream().anyMatch(name -> !name.block.equals(first.block))
        || (ended.size() > 1 && first.block.form == Block.Form.ONE_OF)) {
      throw new FormatException(
          condition.line(), "one comparison cannot range over all of " + ended + " at once");
    }
    // Comparing with the extreme value saves a pass over all of them for each later one.
    for (Comparison link :
        paired.plain().stream().flatMap(l -> Stream.of(l, l.mirrored())).toList()) {
      Relation relation = link.relation();
      if (relation.capsLeft() != relation.floorsLeft()
          && link.right().names().noneMatch(ended::contains)) {
        Optional<Expr> extreme = extreme(link.left(), relation.capsLeft(), here, condition.line());
        if (extreme.isPresent()) {
          return paired.withLinks(unused -> new Comparison(extreme.get(), relation, link.right()));
        }
      }
    }
    return new Condition(
        paired.ways(),
        paired.line(),
        paired.stated(),
        ended,
        Optional.of(outermostEnded(first, here)));
  }

  /** Returns nothing for a bound that would take a pass over an earlier block to work out. */
  Optional<Bound> resolve(Bound bound, Block here) throws FormatException {
    Expr value = bound.value().map(leaf -> paired(leaf, here));
    Optional<Expr> known =
        value.names().allMatch(name -> name.block.holds(here))
            ? Optional.of(value)
            : extreme(value, !bound.upper(), here, bound.line());
    return known.map(limit -> new Bound(limit, bound.upper(), bound.line()));
  }

  /** Whether all its names have one value here. */
  boolean isPlain(Condition condition, Block here) {
    return condition
        .sides()
        .flatMap(side -> side.map(leaf -> paired(leaf, here)).names())
        .allMatch(name -> name.block.holds(here));
  }

  private static Expr paired(Expr leaf, Block here) {
    if (leaf instanceof Expr.Use use && !use.name().block.holds(here)) {
      Block own = use.name().block;
      boolean counted = own.form == Block.Form.COUNTED && here.form == Block.Form.COUNTED;
      if (counted && own.count.equals(here.count) && Objects.equals(own.parent, here.parent)) {
        return new Expr.Twin(use.name(), here);
      }
    }
    return leaf;
  }

  private Optional<Expr> extreme(Expr term, boolean greatest, Block here, int line)
      throws FormatException {
    List<Name> names = term.names().distinct().toList();
    boolean onlyNames =
        term.leaves().allMatch(leaf -> leaf instanceof Expr.Use || leaf instanceof Expr.Constant);
    if (!onlyNames || names.size() != 1 || names.get(0).block.holds(here)) {
      return Optional.empty();
    }
    Block over = outermostEnded(names.get(0), here);
    return Optional.of(
        symbols.aggregate(
            greatest ? Operator.MAX : Operator.MIN, term, Optional.empty(), over, line));
  }

  private static Block outermostEnded(Name name, Block here) {
    Block block = name.block;
    while (block.parent != null && !block.parent.holds(here)) {
      block = block.parent;
    }
    return block;
  }
}
