package dev.upsolve.problem;

import dev.upsolve.input.Tokenizer;
import java.io.IOException;

/**
 * Reads a problem's input, checking every limit before it allocates anything.
 *
 * @param <I> one case, which gets one answer
 */
public interface Format<I> {
  /** Reads whatever precedes the cases, and returns how many follow. */
  default int readCount(Tokenizer in) throws IOException {
    return 1;
  }

  /** Reads one case. */
  I read(Tokenizer in) throws IOException;
}
