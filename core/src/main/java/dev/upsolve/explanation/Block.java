package dev.upsolve.explanation;

import java.util.List;
import java.util.Locale;

/** One piece of a step. */
public sealed interface Block {
  /** A paragraph. */
  record Text(String text) implements Block {}

  /** The text that the judge expects. */
  record Answer(String text) implements Block {}

  /** Says what a summary omits. The text follows the words "Left out:". */
  record LeftOut(String text) implements Block {}

  /** Rows of cells under a header. */
  record Table(List<String> header, List<List<String>> rows) implements Block {}

  /** A figure with a caption that says how to read it. */
  record Picture(String caption, Figure figure) implements Block {}

  /** Pictures that a reader steps through. */
  record Sequence(List<Picture> frames) implements Block {}

  /** Returns a paragraph from a format string, in the root locale. */
  @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
  static Text text(String format, Object... arguments) {
    return new Text(String.format(Locale.ROOT, format, arguments));
  }
}
