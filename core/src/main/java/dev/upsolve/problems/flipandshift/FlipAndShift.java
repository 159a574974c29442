package dev.upsolve.problems.flipandshift;

/** Solves Flip and Shift. Thread-safe. */
public final class FlipAndShift {
  private FlipAndShift() {}

  /**
   * Decides whether one ring's colours can each be gathered into an arc.
   *
   * @param disks 1 for black and 0 for white, in order round the ring
   * @throws IllegalArgumentException unless there are 3 to 1000 disks, each 0 or 1
   */
  public static Gathering solve(int... disks) {
    RingFormat.LENGTH.require(disks.length);
    long[] words = new long[(disks.length + 63) / 64];
    for (int position = 0; position < disks.length; position++) {
      words[position / 64] |= RingFormat.DISK.require(disks[position]) << position;
    }
    return new ParitySolver().solve(new Ring(disks.length, words));
  }
}
