package dev.upsolve.judge.format;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A rule that fixes some cells of a grid, whose rows are arrays of numbers or strings. Writing
 * imposes it on each value, and reading checks that imposing it changes nothing.
 *
 * @param filling what the fixed cells hold, unless they mirror others
 */
record GridRule(Form form, Name name, Optional<Object> filling, int line) {
  enum Form {
    SYMMETRIC,
    DIAGONAL,
    BORDER;

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Reads what follows the rule's word. */
  static GridRule parse(Form form, ExprParser parser) throws FormatException {
    Lexer in = parser.in();
    in.expect("(");
    Name name = parser.name();
    Block rows = name.kind instanceof Kind.Numeric ? name.block.parent : name.block;
    boolean isRow =
        name.kind instanceof Kind.Letters
            || (name.kind instanceof Kind.Numeric && name.block.form == Block.Form.ARRAY);
    if (!isRow || rows == null || rows.form != Block.Form.COUNTED) {
      throw in.error(form.word() + " takes an array or a string that has a repeat with a count");
    }
    Optional<Object> filling = Optional.empty();
    if (form != Form.SYMMETRIC) {
      in.expect(",");
      filling = Optional.of(parser.valueOf(name));
    }
    if (filling.filter(value -> value instanceof String text && text.length() != 1).isPresent()) {
      throw in.error("a cell holds one letter");
    }
    in.expect(")");
    return new GridRule(form, name, filling, in.line);
  }

  /** Returns the name's next value as the rule would have it. */
  Object imposedOn(Object value, Values values) {
    if (value instanceof String row) {
      StringBuilder letters = new StringBuilder(row.length());
      for (int column = 0; column < row.length(); column++) {
        letters.append(cell(column, row.length(), name.block, values).orElse(row.charAt(column)));
      }
      return letters.toString();
    }
    int column = values.index(name.block);
    int width = column + values.remaining(name.block) + 1;
    return cell(column, width, requireNonNull(name.block.parent), values).orElse(value);
  }

  private Optional<Object> cell(int column, int width, Block rows, Values values) {
    int row = values.index(rows);
    return switch (form) {
      case DIAGONAL -> row == column ? filling : Optional.empty();
      case BORDER ->
          row == 0 || column == 0 || values.remaining(rows) == 0 || column == width - 1
              ? filling
              : Optional.empty();
      case SYMMETRIC ->
          column < row && row < width
              ? mirrorOf(row, column, width, values.within(name, rows))
              : Optional.empty();
    };
  }

  /** Rows of uneven length may lack the cell. */
  private Optional<Object> mirrorOf(int row, int column, int width, List<Object> written) {
    if (name.kind instanceof Kind.Letters) {
      String letters = written.get(column).toString();
      return row < letters.length() ? Optional.of(letters.charAt(row)) : Optional.empty();
    }
    long place = (long) column * width + row;
    return place < written.size() ? Optional.of(written.get((int) place)) : Optional.empty();
  }

  @Override
  public String toString() {
    return form.word() + "(" + name + filling.map(v -> ", " + Lexer.spell(v)).orElse("") + ")";
  }
}
