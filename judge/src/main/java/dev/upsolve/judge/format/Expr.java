package dev.upsolve.judge.format;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A number that depends on an input's values. Each prints as it would be written. */
sealed interface Expr {
  Expr ZERO = of(0);
  Expr ONE = of(1);

  /** Returns its value, or throws {@link ArithmeticException} if it has none. */
  BigDecimal in(Values values);

  /** Returns it with each leaf replaced. */
  default Expr map(UnaryOperator<Expr> replacement) {
    return replacement.apply(this);
  }

  /** Returns its leaves. An aggregate is one. */
  default Stream<Expr> leaves() {
    return Stream.of(this);
  }

  /** Returns the names that it uses outside aggregates. */
  default Stream<Name> names() {
    return leaves()
        .flatMap(leaf -> leaf instanceof Use use ? Stream.of(use.name()) : Stream.empty());
  }

  default Stream<Aggregate> aggregates() {
    return leaves()
        .flatMap(leaf -> leaf instanceof Aggregate all ? Stream.of(all) : Stream.empty());
  }

  default boolean uses(Name name) {
    return names().anyMatch(name::equals);
  }

  default boolean isConstant() {
    return leaves().allMatch(Constant.class::isInstance);
  }

  default Expr replacing(Name name, Expr by) {
    return map(leaf -> leaf.uses(name) ? by : leaf);
  }

  /** Returns this joined to another, worked out at once where that is plain. */
  default Expr then(Operator operator, Expr right) {
    boolean addsNothing =
        (operator == Operator.PLUS || operator == Operator.MINUS) && right.equals(ZERO);
    if (addsNothing || (operator == Operator.TIMES && (right.equals(ONE) || equals(ZERO)))) {
      return this;
    } else if (operator == Operator.TIMES && right.equals(ZERO)) {
      return ZERO;
    }
    return this instanceof Constant one && right instanceof Constant other
        ? new Constant(operator.apply(one.value(), other.value()))
        : new Binary(this, operator, right);
  }

  default Expr plus(Expr right) {
    return then(Operator.PLUS, right);
  }

  default Expr minus(Expr right) {
    return then(Operator.MINUS, right);
  }

  default Expr times(Expr right) {
    return then(Operator.TIMES, right);
  }

  static Expr of(long value) {
    return new Constant(BigDecimal.valueOf(value));
  }

  /** A number. */
  record Constant(BigDecimal value) implements Expr {
    @Override
    public BigDecimal in(Values values) {
      return value;
    }

    @Override
    public String toString() {
      return value.toPlainString();
    }
  }

  /** A name's present value, or its length if that is a string. */
  record Use(Name name) implements Expr {
    @Override
    public BigDecimal in(Values values) {
      return Values.sizeOf(values.current(name));
    }

    @Override
    public String toString() {
      return name.kind instanceof Kind.Numeric ? name.text : "len(" + name + ")";
    }
  }

  /** The value of an earlier array that is in the same place as {@code beside} has reached. */
  record Twin(Name name, Block beside) implements Expr {
    @Override
    public BigDecimal in(Values values) {
      return Values.sizeOf(values.at(name, name.block, values.index(beside)));
    }

    @Override
    public String toString() {
      return new Use(name).toString();
    }
  }

  /** How many items of a block come after the present one. */
  record Remaining(Block block) implements Expr {
    @Override
    public BigDecimal in(Values values) {
      return BigDecimal.valueOf(values.remaining(block));
    }
  }

  /** Two operands. A negation is a subtraction from 0. */
  record Binary(Expr left, Operator operator, Expr right) implements Expr {
    @Override
    public BigDecimal in(Values values) {
      return operator.apply(left.in(values), right.in(values));
    }

    @Override
    public Expr map(UnaryOperator<Expr> replacement) {
      return left.map(replacement).then(operator, right.map(replacement));
    }

    @Override
    public Stream<Expr> leaves() {
      return Stream.concat(left.leaves(), right.leaves());
    }

    private boolean isNegation() {
      return operator == Operator.MINUS && left.equals(ZERO);
    }

    private static String within(Expr operand, int precedence) {
      int own =
          operand instanceof Binary inner ? inner.isNegation() ? 3 : inner.operator.precedence : 0;
      return own > 0 && own < precedence ? "(" + operand + ")" : operand.toString();
    }

    @Override
    public String toString() {
      int own = operator.precedence;
      if (own == 0) {
        return operator.symbol + "(" + left + ", " + right + ")";
      } else if (isNegation()) {
        return "-" + within(right, 3);
      }
      return operator == Operator.POWER
          ? within(left, own + 1) + "^" + within(right, own - 1)
          : within(left, own) + " " + operator.symbol + " " + within(right, own + 1);
    }
  }

  /** An absolute value. */
  record Absolute(Expr inner) implements Expr {
    @Override
    public BigDecimal in(Values values) {
      return inner.in(values).abs();
    }

    @Override
    public Expr map(UnaryOperator<Expr> replacement) {
      return new Absolute(inner.map(replacement));
    }

    @Override
    public Stream<Expr> leaves() {
      return inner.leaves();
    }

    @Override
    public String toString() {
      return "abs(" + inner + ")";
    }
  }

  /**
   * A sum, count, least or greatest over a block, as far as it has come.
   *
   * @param counted for a count: the letters, the word or the number that it counts
   * @param running a hidden name, which gets the result so far with each new term
   */
  record Aggregate(Operator fold, Expr term, Optional<Object> counted, Block block, Name running)
      implements Expr {
    /** The least or greatest of nothing. A comparison with it holds. */
    static final class Empty extends ArithmeticException {
      private static final long serialVersionUID = 1;
    }

    @Override
    public BigDecimal in(Values values) {
      if (values.hasAny(running, block)) {
        return (BigDecimal) values.current(running);
      } else if (fold == Operator.PLUS) {
        return BigDecimal.ZERO;
      }
      throw new Empty();
    }

    /** Returns the name whose value completes a term. */
    Name last() {
      return term.names().max(Comparator.comparingInt(name -> name.id)).orElseThrow();
    }

    /** Returns how much one value adds to a count. */
    int matches(Name name, Object value) {
      Object wanted = counted.orElseThrow();
      if (name.kind instanceof Kind.Letters) {
        return (int)
            value.toString().chars().filter(c -> wanted.toString().indexOf(c) >= 0).count();
      }
      return value.equals(wanted) ? 1 : 0;
    }

    @Override
    public String toString() {
      if (counted.isEmpty()) {
        return (fold == Operator.PLUS ? "sum" : fold.symbol) + "(" + term + ")";
      }
      String count = "count(" + last() + ", " + Lexer.spell(counted.get()) + ")";
      return block.equals(last().holder()) ? count : "sum(" + count + ")";
    }
  }
}
