package dev.upsolve.input;

import java.io.IOException;
import java.io.InputStream;

/**
 * A tokenizer that takes only what a judge would send: the judge's limits, one space between
 * tokens, a line feed after each line, no leading zeros and letters in their stated case.
 */
public final class StrictTokenizer extends Tokenizer {
  private boolean atLineStart = true;

  /** Creates a tokenizer that does its own buffering, and never closes the stream. */
  public StrictTokenizer(InputStream source) {
    super(source);
  }

  @Override
  public long nextLong(Limit limit) throws IOException {
    separate(limit.name);
    if (cursor.peek(0) == '0' && isDigit(cursor.peek(1))) {
      throw error("expected " + limit.name + " with no leading zero, found " + cursor.token());
    }
    return super.nextLong(limit.judged());
  }

  @Override
  boolean startToken() throws IOException {
    separate("a row");
    return true;
  }

  private void separate(String expected) throws IOException {
    if (!atLineStart) {
      expect(' ', "a space and " + expected);
    }
    atLineStart = false;
    if (cursor.endsToken(0)) {
      throw unexpected(expected);
    }
  }

  @Override
  boolean isLenient() {
    return false;
  }

  @Override
  public void endLine() throws IOException {
    expect('\n', "the end of the line");
    cursor.line++;
    atLineStart = true;
  }

  @Override
  public void expectEnd() throws IOException {
    if (cursor.peek(0) != Cursor.END) {
      throw unexpected("the end of the input");
    }
  }

  private void expect(char separator, String expected) throws IOException {
    if (cursor.peek(0) != separator) {
      throw unexpected(expected);
    }
    cursor.position++;
  }

  private InputException unexpected(String expected) throws IOException {
    return error("expected " + expected + ", found " + whatIsNext());
  }

  private String whatIsNext() throws IOException {
    int next = cursor.peek(0);
    if (next == '\n') {
      return atLineStart ? "an empty line" : "the end of the line";
    } else if (next == '\r') {
      return "a carriage return";
    } else if (next == '\t') {
      return "a tab";
    } else if (next == ' ') {
      return "a space";
    }
    boolean otherSpace = next != Cursor.END && cursor.endsToken(0);
    return otherSpace ? cursor.quote(cursor.characterWidth(0)) : cursor.token();
  }
}
