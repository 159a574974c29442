package dev.upsolve.judge.infer;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** A name of an inferred format. */
final class Variable {
  final Column column;
  final Shape.Line line;
  final Shape.Slot slot;

  /** The repeats and the array that hold it, the outermost first. */
  final List<Object> holders;

  final boolean isArray;
  final boolean isAlternative;
  String name = "";

  /** Whether something is counted by it. */
  boolean counts;

  /** Whether its values are strings, though they may be all digits. */
  boolean isText;

  /** If not 0, its numbers are padded with zeros to so many digits. */
  int width;

  /** If not empty, it is a part of a time or an address, and this joins the first two parts. */
  String joiner = "";

  Variable(Column column, Shape.Line line, Shape.Slot slot, List<Object> holders) {
    this.slot = slot;
    this.column = column;
    this.line = line;
    this.holders = holders;
    isArray = holders.contains(slot);
    isAlternative = line.keyword().isPresent();
    isText = !column.isNumeric();
  }

  boolean isInteger() {
    return !isText && column.places == 0;
  }

  /** Whether its values look like codes, such as the 0, 1 and 2 of a grid, and not amounts. */
  boolean isCode() {
    long kinds = column.kinds();
    boolean areBits = column.hasOnly("01") && column.count > 2;
    boolean areFew = (kinds <= 4 || isRow()) && column.count >= 3 * kinds;
    return isInteger()
        && !counts
        && !isAlternative
        && isRepeated()
        && column.longest == 1
        && (areBits || areFew);
  }

  /** Whether it is an array that is all there is to each item of a repeat, as in a grid. */
  boolean isRow() {
    return isArray
        && line.slots().size() == 1
        && holders.size() > 1
        && holders.get(holders.size() - 2) instanceof Shape.Repeat rows
        && rows.body().size() == 1;
  }

  boolean isRepeated() {
    return !holders.isEmpty();
  }

  /** Returns what its bounds are about: its value, or its length. */
  String measure() {
    return isText ? "len(" + name + ")" : name;
  }

  BigDecimal least() {
    return isText ? BigDecimal.valueOf(Math.min(column.shortest, column.longest)) : column.least();
  }

  BigDecimal greatest() {
    return isText ? BigDecimal.valueOf(column.longest) : column.greatest();
  }

  /** Whether it has one value wherever a later variable gets one. */
  boolean isVisibleFrom(Variable later) {
    return (!isAlternative || line.equals(later.line))
        && holders.size() <= later.holders.size()
        && IntStream.range(0, holders.size())
            .allMatch(i -> holders.get(i).equals(later.holders.get(i)));
  }
}
