package dev.upsolve.technique;

/** Exact integer roots of any non-negative {@code long}, in O(1). */
public final class IntegerRoots {
  private IntegerRoots() {}

  /** Returns the largest r with r * r at most {@code value}. */
  public static long floorSqrt(long value) {
    Checks.between("value", value, 0, Long.MAX_VALUE);
    // Rounding can only push the estimate one too high. It is at most 3037000499, whose square
    // fits.
    long root = (long) Math.sqrt((double) value);
    return root * root > value ? root - 1 : root;
  }

  /** Returns the largest r with 1 + 2 + ... + r at most {@code value}. */
  public static long floorTriangularRoot(long value) {
    Checks.between("value", value, 0, Long.MAX_VALUE);
    // The answer is within one below sqrt(2 value), so r is at most 2^32 and r(r + 1)/2 is
    // below 2^64: it fits as an unsigned number.
    long root = (long) Math.sqrt(2.0 * value);
    long triangle = root % 2 == 0 ? root / 2 * (root + 1) : (root + 1) / 2 * root;
    return Long.compareUnsigned(triangle, value) > 0 ? root - 1 : root;
  }
}
