package dev.upsolve.input;

import java.io.IOException;

/** Reads a tokenizer's next zeros and ones into a bit set. */
public final class BitReader {
  private BitReader() {}

  /** Reads {@code count} tokens. Token i becomes bit i % 64 of word i / 64. */
  public static long[] read(Tokenizer in, Limit bit, int count) throws IOException {
    long[] words = new long[(count + 63) >>> 6];
    for (int word = 0; word < words.length; word++) {
      words[word] = readWord(in, bit, Math.min(64, count - 64 * word));
    }
    return words;
  }

  private static long readWord(Tokenizer in, Limit bit, int count) throws IOException {
    // Nearly always each digit follows one space, and all are in the buffer already.
    Cursor cursor = in.cursor;
    byte[] bytes = cursor.bytes;
    int start = cursor.position;
    int end = start + 2 * count;
    if (end < cursor.limit && in.isLenient() && endsToken(bytes[end])) {
      long bits = 0;
      int strays = 0;
      for (int at = end - 1; at > start; at -= 2) {
        int digit = bytes[at] ^ '0';
        strays |= (digit >> 1) | (bytes[at - 1] ^ ' ');
        bits = (bits << 1) | digit;
      }
      if (strays == 0) {
        cursor.position = end;
        return bits;
      }
    }
    long bits = 0;
    for (int i = 0; i < count; i++) {
      bits |= in.nextLong(bit) << i;
    }
    return bits;
  }

  private static boolean endsToken(byte next) {
    return next == '\n' || next == ' ' || next == '\r';
  }
}
