package dev.upsolve.input;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;

/** Reads a tokenizer's next words, spelt with two letters, into bit sets, 64 letters at a time. */
public final class RowReader {
  private static final long EVERY_BYTE = 0x0101010101010101L;

  // Multiplying by this lines up the lowest bit of each byte in the top byte.
  private static final long GATHER = 0x0102040810204080L;

  private static final int MOST_AT_ONCE = 1 << 15;

  private final long[] letters = new long[MOST_AT_ONCE / 8];

  // The cursor's bytes as words, once for each alignment.
  private final LongBuffer[] views = new LongBuffer[8];

  private final Tokenizer in;
  private final Cursor cursor;
  private final char clear;
  private final char set;
  private final int caseMask;

  /** Creates a reader for two capital letters, which differ in their lowest bit. */
  public RowReader(Tokenizer in, char clear, char set) {
    if (((clear ^ set) & 1) == 0) {
      throw new IllegalArgumentException(clear + " and " + set + " share their lowest bit");
    }
    this.in = in;
    this.clear = clear;
    this.set = set;
    cursor = in.cursor;
    ByteBuffer bytes = ByteBuffer.wrap(cursor.bytes).order(ByteOrder.LITTLE_ENDIAN);
    for (int offset = 0; offset < views.length; offset++) {
      views[offset] = bytes.position(offset).asLongBuffer();
    }
    caseMask = in.isLenient() ? 0xDF : 0xFF;
  }

  /** Reads the row numbered {@code row}. Cell i becomes bit i % 64 of word i / 64. */
  public void read(int row, int cells, long[] words) throws IOException {
    if (!in.startToken()) {
      throw in.error("expected row " + row + ", found the end of the input");
    }
    int word = 0;
    while (64 * word < cells) {
      word = readBuffered(words, word, cells);
      if (64 * word < cells) {
        words[word] = readSingly(row, 64 * word, cells);
        word++;
      }
    }
    long length = cells;
    for (; !cursor.endsToken(0); length++) {
      readCell(row, length);
    }
    if (length > cells) {
      throw wrongLength(row, length, cells);
    }
  }

  /** Fills words from {@code first} while the cells are buffered and sound; returns the next. */
  private int readBuffered(long[] words, int first, int cells) {
    int wanted = cells - 64 * first;
    int available = cursor.limit - cursor.position;
    int count = Math.min(MOST_AT_ONCE, wanted <= available ? wanted : available & -64);
    // One bulk copy is fast even before anything is compiled, unlike a call for each word.
    views[cursor.position % 8].position(cursor.position / 8).get(letters, 0, (count + 7) / 8);
    // The row's last word is padded with clear letters.
    int wholeWords = (count + 63) / 64;
    long clears = clear * EVERY_BYTE;
    if (count % 8 != 0) {
      long padding = -1L << (8 * count);
      letters[count / 8] = (letters[count / 8] & ~padding) | (clears & padding);
    }
    Arrays.fill(letters, (count + 7) / 8, 8 * wholeWords, clears);
    int done = 0;
    while (done < wholeWords) {
      if (letters[8 * done] == clears) {
        done += skipClear(done, wholeWords, words, first);
      }
      if (done == wholeWords || !pack(8 * done, words, first + done)) {
        break;
      }
      done++;
    }
    cursor.position += Math.min(count, 64 * done);
    return first + done;
  }

  /** Zeroes the words from {@code from} whose letters are all clear, and counts them. */
  private int skipClear(int from, int to, long[] words, int offset) {
    long[] eights = letters;
    long clears = clear * EVERY_BYTE;
    int word = from;
    for (int at = 8 * from; word < to; word++, at += 8) {
      long low =
          (eights[at] ^ clears)
              | (eights[at + 1] ^ clears)
              | (eights[at + 2] ^ clears)
              | (eights[at + 3] ^ clears);
      long high =
          (eights[at + 4] ^ clears)
              | (eights[at + 5] ^ clears)
              | (eights[at + 6] ^ clears)
              | (eights[at + 7] ^ clears);
      if ((low | high) != 0) {
        break;
      }
      words[offset + word] = 0;
    }
    return word - from;
  }

  /** Packs 64 letters into one word, and returns whether they are all sound. */
  private boolean pack(int from, long[] words, int index) {
    long[] eights = letters;
    long everyByte = EVERY_BYTE;
    long gather = GATHER;
    long clears = clear * everyByte;
    long difference = clear ^ set;
    long bits = 0;
    long strays = 0;
    for (int at = from + 7; at >= from; at--) {
      long eight = eights[at] ^ clears;
      long ones = eight & everyByte;
      strays |= eight ^ (ones * difference);
      bits = (bits << 8) | ((ones * gather) >>> 56);
    }
    words[index] = bits;
    return (strays & (caseMask * everyByte)) == 0;
  }

  private long readSingly(int row, int first, int cells) throws IOException {
    long bits = 0;
    for (int cell = first; cell < Math.min(cells, first + 64); cell++) {
      if (cursor.endsToken(0)) {
        throw wrongLength(row, cell, cells);
      }
      bits |= readCell(row, cell) << (cell - first);
    }
    return bits;
  }

  private long readCell(int row, long cell) throws IOException {
    int letter = cursor.peek(0) & caseMask;
    if (letter != set && letter != clear) {
      String found = cursor.quote(cursor.characterWidth(0)) + " at column " + (cell + 1);
      throw in.error("row " + row + " has " + found + ", expected " + set + " or " + clear);
    }
    cursor.position++;
    return letter == set ? 1 : 0;
  }

  private InputException wrongLength(int row, long found, int expected) {
    String cells = found == 1 ? " cell" : " cells";
    return in.error("row " + row + " has " + found + cells + ", expected " + expected);
  }
}
