package dev.upsolve.problem;

import java.util.List;

/** The choices that attain an answer, as named numbers and lists. All numbering starts at 1. */
public record Witness(List<Witness.Field> fields) {
  /** One named part of a witness. */
  public sealed interface Field {
    /** Returns the field's JSON key. */
    String name();
  }

  /** A single number. */
  public record Scalar(String name, long value) implements Field {}

  /** A list of numbers. */
  @SuppressWarnings("ArrayRecordComponent") // Witnesses run to millions of numbers.
  public record Row(String name, int[] values) implements Field {}

  /** A list of lists of numbers. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Rows(String name, int[][] values) implements Field {}

  /** Returns a witness with these fields. */
  public static Witness of(Field... fields) {
    return new Witness(List.of(fields));
  }

  /** Returns the number with this name. */
  public long scalar(String name) {
    return field(name, Scalar.class).value();
  }

  /** Returns the list with this name. */
  public int[] row(String name) {
    return field(name, Row.class).values();
  }

  /** Returns the list of lists with this name. */
  public int[][] rows(String name) {
    return field(name, Rows.class).values();
  }

  private <F extends Field> F field(String name, Class<F> kind) {
    for (Field field : fields) {
      if (field.name().equals(name) && kind.isInstance(field)) {
        return kind.cast(field);
      }
    }
    throw new FalseWitnessException("it has no " + name);
  }
}
