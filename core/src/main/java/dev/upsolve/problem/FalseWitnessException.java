package dev.upsolve.problem;

/** Says why a witness does not attain its answer. */
public final class FalseWitnessException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Creates the exception from a clause about the witness. */
  public FalseWitnessException(String reason) {
    super("false witness: " + reason);
  }

  /** Throws unless {@code condition} holds. */
  public static void unless(boolean condition, String reason) {
    if (!condition) {
      throw new FalseWitnessException(reason);
    }
  }
}
