package dev.upsolve.explanation;

import java.util.List;

/** One headed part of an explanation. */
public record Step(String heading, List<Block> blocks) {
  /** Returns a step with these blocks. */
  public static Step of(String heading, Block... blocks) {
    return new Step(heading, List.of(blocks));
  }
}
