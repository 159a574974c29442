package dev.upsolve.input;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/**
 * Reads whole numbers from a stream, checking each against its {@link Limit}.
 *
 * <p>Any white space separates tokens, no-break spaces and byte-order marks included. Anything else
 * wrong throws an {@link InputException}. Not thread-safe.
 */
public class Tokenizer {
  private static final int SAFE_DIGITS = 18;
  private static final int LONGEST_NUMBER = 1000;

  final Cursor cursor;
  private final boolean typed;

  /** Creates a tokenizer that does its own buffering, and never closes the stream. */
  public Tokenizer(InputStream source) {
    this(source, false);
  }

  /** Creates a tokenizer that, if the input is {@code typed}, never waits to see that it ends. */
  public Tokenizer(InputStream source, boolean typed) {
    this.cursor = new Cursor(source);
    this.typed = typed;
  }

  /** Returns a tokenizer over a text. */
  public static Tokenizer over(String text) {
    return new Tokenizer(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
  }

  /** Reads a number. */
  public long nextLong(Limit limit) throws IOException {
    // Nearly always one separator, a few digits and another separator are in the buffer already.
    Cursor in = cursor;
    byte[] bytes = in.bytes;
    int at = in.position;
    byte before = bytes[at];
    if (before == ' ' || before == '\n') {
      int start = ++at;
      long value = 0;
      byte next;
      while ((next = bytes[at]) >= '0' && next <= '9') {
        value = value * 10 + (next - '0');
        at++;
      }
      boolean whole = (next == ' ' || next == '\n') && at > start && at - start <= SAFE_DIGITS;
      if (whole && value >= limit.min && value <= limit.max) {
        in.line += before == '\n' ? 1 : 0;
        in.position = at;
        return value;
      }
    }
    return nextUntidyLong(limit);
  }

  private long nextUntidyLong(Limit limit) throws IOException {
    cursor.skipSpace();
    long value = 0;
    int length = 0;
    while (isDigit(cursor.peek(length)) && value < Long.MAX_VALUE / 10 && length < LONGEST_NUMBER) {
      value = value * 10 + (cursor.peek(length++) - '0');
    }
    if (length == 0 || !cursor.endsToken(length) || value < limit.min || value > limit.max) {
      String range = limit.name + " from " + limit.min + " to " + limit.max;
      throw error("expected " + range + ", found " + cursor.token());
    }
    cursor.position += length;
    return value;
  }

  static boolean isDigit(int character) {
    return character >= '0' && character <= '9';
  }

  /** Reads a number whose limit fits in an {@code int}. */
  public final int nextInt(Limit limit) throws IOException {
    return (int) nextLong(limit);
  }

  /** Marks where the judge's layout ends a line. Only a strict tokenizer insists on it. */
  public void endLine() throws IOException {}

  /** Moves to the next token, and returns false if there is none. */
  boolean startToken() throws IOException {
    return cursor.skipSpace();
  }

  /** Whether tokens may be separated, and letters cased, in any way. */
  boolean isLenient() {
    return true;
  }

  /** Checks that no token is left. */
  public void expectEnd() throws IOException {
    cursor.exhausted |= typed;
    if (cursor.skipSpace()) {
      throw error("expected the end of the input, found " + cursor.token());
    }
  }

  /** Returns the line that reading has reached, numbered from 1. */
  public final long line() {
    return cursor.line;
  }

  /** Returns an error about the current line. */
  public final InputException error(String message) {
    return new InputException(cursor.line, message);
  }
}
