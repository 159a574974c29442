package dev.upsolve.input;

import java.io.IOException;

/** Reads a tokenizer's next words, spelt with two letters, into bit sets. */
public final class RowReader {
  private final Tokenizer in;
  private final Cursor cursor;
  private final char clear;
  private final char set;
  private final int caseMask;
  private final LetterPacker packer;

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
    packer = new LetterPacker(cursor, clear, set, caseMask);
  }

  /** Reads the row numbered {@code row}. Cell i becomes bit i % 64 of word i / 64. */
  public void read(int row, int cells, long[] words) throws IOException {
    if (!in.startToken()) {
      throw in.error("expected row " + row + ", found the end of the input");
    }
    int word = 0;
    while (64 * word < cells) {
      word = packer.pack(words, word, cells);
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

  /** Reads one word a letter at a time: across the end of the buffer, or to name a fault. */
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
