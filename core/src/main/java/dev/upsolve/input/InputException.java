package dev.upsolve.input;

import java.io.IOException;

/** Says what is wrong with an input, and on which line. */
public final class InputException extends IOException {
  private static final long serialVersionUID = 1;

  private final long line;

  /** Creates an error about a line, numbered from 1. */
  public InputException(long line, String message) {
    super(message);
    this.line = line;
  }

  /** Returns the line, numbered from 1. */
  public long line() {
    return line;
  }

  /** Returns the error in the form {@code file:line: message}. */
  public String in(String file) {
    return file + ":" + line + ": " + getMessage();
  }
}
