package dev.upsolve.judge.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.upsolve.judge.files.Content;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Pattern;

/** Reads a stream a token at a time, in constant memory. A very long token comes in pieces. */
final class TokenReader implements Closeable {
  private static final int LONGEST_PIECE = 1 << 12;
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d++)?");

  private final InputStream in;
  private final boolean spaceCounts;
  private final byte[] buffer;
  private final byte[] token;
  private long bufferStart;
  private int position;
  private int limit;
  private int length;
  private boolean continues;

  // The white space before the token, less any that ends a line.
  private long breaks;
  private long blanks;
  private long tabs;

  /** If {@code spaceCounts}, each white space character is a token too. */
  TokenReader(Content content, boolean spaceCounts) throws IOException {
    this.spaceCounts = spaceCounts;
    buffer = new byte[(int) Math.min(content.size() + 1, 1 << 16)];
    token = new byte[Math.min(buffer.length, LONGEST_PIECE)];
    in = content.open();
  }

  /** Moves to the next token, and returns false if there is none. */
  boolean advance() throws IOException {
    length = 0;
    breaks = 0;
    blanks = 0;
    tabs = 0;
    while (hasByte() && isSpace(buffer[position])) {
      byte space = buffer[position++];
      if (spaceCounts) {
        token[length++] = space;
        return true;
      } else if (space == '\n') {
        breaks++;
        blanks = 0;
        tabs = 0;
      } else {
        blanks++;
        tabs += space == '\t' ? 1 : 0;
      }
    }
    while (length < token.length && hasByte() && !isSpace(buffer[position])) {
      token[length++] = buffer[position++];
    }
    continues = hasByte() && !isSpace(buffer[position]);
    return length > 0;
  }

  private static boolean isSpace(byte character) {
    return character <= ' ' && (character == ' ' || (character >= '\t' && character <= '\r'));
  }

  private boolean hasByte() throws IOException {
    return position < limit || refill();
  }

  private boolean refill() throws IOException {
    bufferStart += limit;
    position = 0;
    limit = Math.max(0, in.read(buffer));
    return limit > 0;
  }

  /** Returns where the token starts, or where the stream ends. */
  long offset() {
    return bufferStart + position - length;
  }

  boolean isSameAs(TokenReader other) {
    boolean same = length == other.length && continues == other.continues;
    for (int i = 0; same && i < length; i++) {
      same = token[i] == other.token[i];
    }
    return same;
  }

  boolean isSpacedAs(TokenReader other) {
    return breaks + blanks == other.breaks + other.blanks && tabs == other.tabs;
  }

  /** Whether the token is indented or padded, or is a sign that pictures are made of. */
  boolean looksDrawn() {
    boolean startsALine = breaks > 0 || offset() == blanks;
    return blanks > (startsALine ? 0 : 1) || "*#@|_/\\".indexOf(token[0]) >= 0;
  }

  /** Only ASCII letters have a case here, as on the judges. */
  boolean isSameButForCase(TokenReader other) {
    boolean same = length == other.length && continues == other.continues;
    for (int i = 0; same && i < length; i++) {
      same = lowerCase(token[i]) == lowerCase(other.token[i]);
    }
    return same;
  }

  private static int lowerCase(byte character) {
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
  }

  /** Returns the token's value, or NaN if it is no decimal number. */
  double number() {
    String text = ascii();
    return !continues && NUMBER.matcher(text).matches() ? Double.parseDouble(text) : Double.NaN;
  }

  boolean hasFraction() {
    return ascii().chars().anyMatch(character -> ".eE".indexOf(character) >= 0);
  }

  private String ascii() {
    return new String(token, 0, length, ISO_8859_1);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
