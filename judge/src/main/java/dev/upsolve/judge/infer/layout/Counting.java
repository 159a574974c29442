package dev.upsolve.judge.infer.layout;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.value.Operator;
import java.util.ArrayList;
import java.util.List;

/** A way to count items, and how unusual it is. */
record Counting(Expr count, double cost) {
  private static final int MOST_PAIRED = 4;
  private static final int HIGHEST_POWER = 24;

  /** Returns the ways to count by these names. An earlier name wins a tie. */
  static List<Counting> by(List<Name> names, Hints hints) {
    double rarity = Weight.RARE_COUNT.cost + Weight.UNSTATED_FORMULA.when(hints.countsPlainly());
    List<Counting> ways = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      Expr name = new Expr.Use(names.get(i));
      Expr power = Expr.of(2).then(Operator.POWER, name);
      ways.add(new Counting(name, Weight.LATER_NAME.cost * i));
      ways.add(new Counting(name.minus(Expr.ONE), Weight.ONE_FEWER.cost));
      ways.add(new Counting(name.plus(Expr.ONE), Weight.ONE_MORE.cost));
      ways.add(new Counting(Expr.of(2).times(name), Weight.DOUBLE.cost));
      List<Expr> rare =
          new ArrayList<>(
              List.of(
                  name.minus(Expr.of(2)), Expr.of(3).times(name), power, power.minus(Expr.ONE)));
      for (int j = 0; j < i && i < MOST_PAIRED; j++) {
        Expr earlier = new Expr.Use(names.get(j));
        rare.addAll(List.of(earlier.plus(name), earlier.times(name)));
      }
      rare.forEach(count -> ways.add(new Counting(count, rarity)));
    }
    return ways;
  }

  /** Returns a negative number if a name in it holds no count. */
  static long valueOf(Expr count, Counts counts) {
    if (count instanceof Expr.Binary binary) {
      long left = valueOf(binary.left(), counts);
      long right = valueOf(binary.right(), counts);
      return left < 0 || right < 0
          ? -1
          : switch (binary.operator()) {
            case PLUS -> left + right;
            case MINUS -> left - right;
            case TIMES -> left * right;
            default -> right > HIGHEST_POWER ? -1 : 1L << right;
          };
    }
    return count instanceof Expr.Use use
        ? counts.of(use.name())
        : ((Expr.Constant) count).value().toLong();
  }

  boolean isPlain() {
    return count instanceof Expr.Use;
  }
}
