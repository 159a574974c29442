package dev.upsolve.problems.flipandshift;

/** A ring of disks, as a bit set of the black ones. Positions are numbered from 0 here. */
public final class Ring {
  final int length;
  final long[] words;

  Ring(int length, long[] words) {
    this.length = length;
    this.words = words;
  }

  boolean isBlack(int position) {
    return (words[position / 64] >>> position & 1) != 0;
  }

  /** Returns for each position whether its disk is black. */
  boolean[] disks() {
    boolean[] disks = new boolean[length];
    for (int position = 0; position < length; position++) {
      disks[position] = isBlack(position);
    }
    return disks;
  }
}
