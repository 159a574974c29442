package dev.upsolve.problems.stonegroups;

import dev.upsolve.input.Limit;
import dev.upsolve.input.Tokenizer;
import dev.upsolve.problem.Format;
import java.io.IOException;

/** Reads {@code A B C}. */
public final class PilesFormat implements Format<Piles> {
  static final Limit PILE = new Limit("a pile", 1, 500, 1, 1_000_000_000_000_000_000L);

  @Override
  public Piles read(Tokenizer in) throws IOException {
    Piles piles = new Piles(in.nextLong(PILE), in.nextLong(PILE), in.nextLong(PILE));
    in.endLine();
    return piles;
  }
}
