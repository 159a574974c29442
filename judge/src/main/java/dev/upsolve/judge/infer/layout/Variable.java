package dev.upsolve.judge.infer.layout;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.value.Decimal;
import java.util.Optional;

/** A name of an inferred layout, and its values in the samples. */
public final class Variable {
  public final Name name;
  public final Column column;
  public final InputLine line;

  /** Whether something is counted by it. */
  public boolean counts;

  /**
   * If not empty, it is a part of a token such as a time, and these are the token's other
   * characters.
   */
  public String joiner = "";

  Variable(Name name, Column column, InputLine line) {
    this.name = name;
    this.column = column;
    this.line = line;
    name.kind = column.isNumeric() ? new Kind.Numeric(column.places, 0) : new Kind.Letters("");
  }

  /** Whether its values are strings, though they may be all digits. */
  public boolean isText() {
    return !(name.kind instanceof Kind.Numeric);
  }

  public boolean isInteger() {
    return !isText() && column.places == 0;
  }

  public boolean isArray() {
    return name.block.isArray();
  }

  public boolean isAlternative() {
    return line.keyword.isPresent();
  }

  public boolean isRepeated() {
    return depth() > 0;
  }

  /** Whether it is an item of a list, and not the size of one. */
  public boolean isListed() {
    return isRepeated() && !counts;
  }

  /** Returns how many arrays and repeats hold it. */
  public int depth() {
    return line.repeats().size() + (isArray() ? 1 : 0);
  }

  /** Returns what counts its array, or else its innermost repeat. */
  public Optional<Expr> count() {
    return Optional.of(name.holder())
        .filter(list -> list.form == Block.Form.COUNTED)
        .map(list -> list.count);
  }

  /** Whether its values look like codes, such as the 0, 1 and 2 of a grid, and not amounts. */
  public boolean isCode() {
    int kinds = column.kinds().size();
    boolean areBits = column.hasOnly("01") && column.count > 4;
    boolean areFew = (greatest().toLong() <= 3 || isRow()) && column.count >= 3 * kinds;
    return isInteger()
        && !counts
        && !isAlternative()
        && isRepeated()
        && greatest().toLong() < 10
        && least().toLong() >= -1
        && (areBits || areFew);
  }

  /** Whether it is an array that is all there is to each item of a repeat, as in a grid. */
  public boolean isRow() {
    return isArray()
        && line.variables.size() == 1
        && line.block.parent != null
        && line.block.body.size() == 1;
  }

  /** Returns what its bounds are about: its value, or its length. */
  public Expr measure() {
    return new Expr.Use(name);
  }

  public Decimal least() {
    return isText() ? Decimal.of(Math.min(column.shortest, column.longest)) : column.range().low();
  }

  public Decimal greatest() {
    return isText() ? Decimal.of(column.longest) : column.range().high();
  }

  /** Whether it comes before another, and has one value wherever that gets one. */
  public boolean isKnownAt(Variable later) {
    return name.id < later.name.id
        && name.block.holds(later.name.block)
        && (!isAlternative() || line.equals(later.line));
  }

  @Override
  public String toString() {
    return name.text;
  }
}
