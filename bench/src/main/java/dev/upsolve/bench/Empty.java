package dev.upsolve.bench;

/** The floor for any Java program. */
public final class Empty {
  private Empty() {}

  /** Prints one line. */
  public static void main(String[] arguments) {
    System.out.println("1");
  }
}
