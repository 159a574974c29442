package dev.upsolve.problems.flipandshift;

import dev.upsolve.input.BitReader;
import dev.upsolve.input.Limit;
import dev.upsolve.input.Tokenizer;
import dev.upsolve.problem.Format;
import java.io.IOException;

/** Reads T, then T rings, each its length followed by its disks. */
public final class RingFormat implements Format<Ring> {
  // The judge states no limit on T.
  static final Limit RINGS = new Limit("T", 1, 10_000_000, 1, 10_000_000);
  static final Limit LENGTH = new Limit("a ring's length", 10, 30, 3, 1000);
  static final Limit DISK = new Limit("a disk", 0, 1, 0, 1);

  @Override
  public int readCount(Tokenizer in) throws IOException {
    int rings = in.nextInt(RINGS);
    in.endLine();
    return rings;
  }

  @Override
  public Ring read(Tokenizer in) throws IOException {
    int length = in.nextInt(LENGTH);
    Ring ring = new Ring(length, BitReader.read(in, DISK, length));
    in.endLine();
    return ring;
  }
}
