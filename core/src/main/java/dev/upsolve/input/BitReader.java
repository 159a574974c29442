package dev.upsolve.input;

import java.io.IOException;

/** Reads a tokenizer's next zeros and ones into a bit set, four at a time where it can. */
public final class BitReader {
  // The little-endian bytes of " 0 0 0 0", and the bits that turn each zero into a one.
  private static final long FOUR_ZEROS = 0x3020302030203020L;
  private static final long DIGIT_BITS = 0x0100010001000100L;

  // Multiplying by this lines those four bits up from bit 56.
  private static final long GATHER = (1L << 48) | (1L << 33) | (1L << 18) | (1L << 3);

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
    Cursor cursor = in.cursor;
    int start = cursor.position;
    int end = start + 2 * count;
    if (end < cursor.limit && in.isLenient() && endsLine(cursor.bytes[end])) {
      long bits = 0;
      long strays = 0;
      for (int done = 0; done < count; done += 4) {
        long wanted = -1L >>> (16 * Math.max(0, done + 4 - count));
        long four = (cursor.wordAt(start + 2 * done) ^ FOUR_ZEROS) & wanted;
        strays |= four & ~DIGIT_BITS;
        bits |= ((four * GATHER) >>> 56) << done;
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

  private static boolean endsLine(byte next) {
    return next == '\n' || next == ' ' || next == '\r';
  }
}
