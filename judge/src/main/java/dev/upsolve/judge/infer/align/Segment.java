package dev.upsolve.judge.infer.align;

import dev.upsolve.judge.statement.Sentence;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a statement says about one line of the input, or one run of like lines.
 *
 * @param turn how it opens
 * @param number that of its first line, if it says
 * @param lines how many such lines there are, if it says
 * @param items what it says a line has so many of
 */
public record Segment(
    List<Part> parts,
    Turn turn,
    List<Candidate> candidates,
    Optional<Formula> number,
    Optional<Formula> lines,
    List<Formula> items) {
  /** A sentence, or the part of one that is about this line. */
  public record Part(Sentence sentence, String text) {}

  /** Whether its first words turn to another line. */
  enum Turn {
    NONE,
    SOME_LINE,
    NEXT_LINE,
    LAST_LINE
  }

  /**
   * A name that a value of the line may have.
   *
   * @param sureness from 0 to 1
   * @param isList whether it is called an array, a set or the like
   */
  record Candidate(Mention mention, double sureness, boolean isList) {}

  /** Returns all that it says there are so many of. */
  Stream<Formula> counts() {
    return Stream.of(
            lines.stream(),
            items.stream(),
            candidates.stream().flatMap(name -> name.mention().count().stream()))
        .flatMap(some -> some);
  }

  /** Returns its first sentence, which says what the line holds. */
  public String opening() {
    return parts.isEmpty() ? "" : parts.get(0).text();
  }
}
