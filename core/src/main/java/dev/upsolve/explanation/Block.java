package dev.upsolve.explanation;

import java.util.List;

/** One piece of a step. */
public sealed interface Block {
  /** A paragraph. */
  record Text(String text) implements Block {}

  /** A list of short paragraphs. */
  record Items(List<String> items) implements Block {}

  /** The text that the judge expects. */
  record Answer(String text) implements Block {}

  /** A sentence that says what a summary omits. */
  record LeftOut(String text) implements Block {}

  /** Rows of cells under a header. A row of a single cell marks a gap, and spans the table. */
  record Table(List<String> header, List<List<String>> rows) implements Block {}

  /** A figure with a caption that says how to read it. */
  record Picture(String caption, Figure figure) implements Block {}

  /** Pictures that a reader steps through. */
  record Sequence(List<Picture> frames) implements Block {}
}
