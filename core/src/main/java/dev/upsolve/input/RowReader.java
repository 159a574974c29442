package dev.upsolve.input;

import java.io.IOException;

/** Reads a tokenizer's next words, spelt with two letters, into bit sets, 64 letters at a time. */
public final class RowReader {
  private static final long EVERY_BYTE = 0x0101010101010101L;

  // Multiplying by this lines up the lowest bit of each byte in the top byte.
  private static final long GATHER = 0x0102040810204080L;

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
    caseMask = in.isLenient() ? 0xDF : 0xFF;
  }

  /** Reads the row numbered {@code row}. Cell i becomes bit i % 64 of word i / 64. */
  public void read(int row, int cells, long[] words) throws IOException {
    if (!in.startToken()) {
      throw in.error("expected row " + row + ", found the end of the input");
    }
    for (int done = 0; done < cells; done += 64) {
      if (cells - done < 64 || !readWord(words, done >>> 6)) {
        words[done >>> 6] = readSingly(row, done, cells);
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

  /** Reads 64 cells if they are buffered and sound, and otherwise nothing. */
  private boolean readWord(long[] words, int index) {
    int start = cursor.position;
    if (start + 64 > cursor.limit) {
      return false;
    }
    long allClear = clear * EVERY_BYTE;
    long difference = clear ^ set;
    long bits = 0;
    long strays = 0;
    for (int done = 0; done < 64; done += 8) {
      long eight = cursor.wordAt(start + done) ^ allClear;
      long ones = eight & EVERY_BYTE;
      strays |= eight ^ (ones * difference);
      bits |= ((ones * GATHER) >>> 56) << done;
    }
    if ((strays & (caseMask * EVERY_BYTE)) != 0) {
      return false;
    }
    words[index] = bits;
    cursor.position = start + 64;
    return true;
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
