package dev.upsolve.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** A position in a stream of UTF-8 bytes, which reads no further ahead than it is asked to. */
final class Cursor {
  static final int END = -1;
  private static final int CAPACITY = 1 << 16;
  private static final int LONGEST_QUOTE = 40;

  // A zero always follows the last byte, and stops any scan. The slack lets a scan load a whole
  // word there.
  final byte[] bytes = new byte[CAPACITY + Long.BYTES];
  int position;
  int limit;
  long line = 1;
  boolean exhausted;
  private final InputStream source;

  Cursor(InputStream source) {
    this.source = source;
  }

  /** Returns the byte a short way ahead, or END. */
  int peek(int offset) throws IOException {
    while (position + offset >= limit) {
      if (!refill()) {
        return END;
      }
    }
    return bytes[position + offset] & 0xFF;
  }

  private boolean refill() throws IOException {
    if (exhausted) {
      return false;
    }
    limit -= position;
    System.arraycopy(bytes, position, bytes, 0, limit);
    position = 0;
    int count = source.read(bytes, limit, CAPACITY - limit);
    exhausted = count <= 0;
    limit += Math.max(count, 0);
    bytes[limit] = 0;
    return !exhausted;
  }

  /** Moves to the next token. At the end it returns false, and stays on the last token's line. */
  boolean skipSpace() throws IOException {
    long lineBefore = line;
    for (int width = spaceWidth(0); width > 0; width = spaceWidth(0)) {
      line += bytes[position] == '\n' ? 1 : 0;
      position += width;
    }
    boolean found = peek(0) != END;
    line = found ? line : lineBefore;
    return found;
  }

  boolean endsToken(int offset) throws IOException {
    return peek(offset) == END || spaceWidth(offset) > 0;
  }

  /** Returns the bytes in the white space character or byte-order mark ahead; 0 if it is none. */
  private int spaceWidth(int offset) throws IOException {
    int lead = peek(offset);
    if (lead < 0x80) {
      return lead == ' ' || (lead >= '\t' && lead <= '\r') ? 1 : 0;
    }
    int width = characterWidth(offset);
    char character = decode(offset, width).charAt(0);
    return Character.isSpaceChar(character) || character == 0xFEFF ? width : 0;
  }

  int characterWidth(int offset) throws IOException {
    int width = 1;
    while (width < 4 && peek(offset) >= 0xC0 && (peek(offset + width) & 0xC0) == 0x80) {
      width++;
    }
    return width;
  }

  private String decode(int offset, int length) {
    return new String(bytes, position + offset, length, StandardCharsets.UTF_8);
  }

  /** Describes the token ahead for an error message. */
  String token() throws IOException {
    int length = 0;
    while (length < LONGEST_QUOTE && !endsToken(length)) {
      length += characterWidth(length);
    }
    return quote(length) + (endsToken(length) ? "" : "...");
  }

  /** Describes the bytes ahead, spelling out characters that a terminal would hide or obey. */
  String quote(int length) {
    String text = decode(0, length);
    if (text.isEmpty()) {
      return "the end of the input";
    }
    if (text.indexOf(0xFFFD) >= 0 || text.indexOf(0) >= 0) {
      return "bytes that are not UTF-8 text";
    }
    StringBuilder quoted = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char character = text.charAt(i);
      boolean hidden =
          Character.isISOControl(character)
              || Character.isSpaceChar(character)
              || Character.getType(character) == Character.FORMAT;
      quoted.append(hidden ? String.format("<U+%04X>", (int) character) : character);
    }
    return quoted.append('"').toString();
  }
}
