package dev.upsolve.problems.whitelines;

import java.util.Arrays;

/**
 * Finds each line's black span from rows that arrive as bit sets, in O(n) memory.
 *
 * <p>Rows are held in blocks. Scanning a block downwards meets each column's first black cell, and
 * scanning it upwards its last, so a column costs one update a block however black the grid is.
 */
final class GridBuilder {
  private static final int BLOCK_ROWS = 256;

  private final int n;
  private final int k;
  private final int[] firstBlack;
  private final int[] lastBlack;
  private final long[][] block;
  private final long[] seenFromTop;
  private int blockStart;
  private int held;

  GridBuilder(int n, int k) {
    this.n = n;
    this.k = k;
    firstBlack = new int[2 * n];
    lastBlack = new int[2 * n];
    Arrays.fill(firstBlack, Grid.NO_BLACK);
    seenFromTop = new long[(n + 63) / 64];
    block = new long[Math.min(n, BLOCK_ROWS)][seenFromTop.length];
  }

  /** Returns the words for the caller to overwrite with the next row's black cells. */
  long[] nextRow() {
    if (held == block.length) {
      scanBlock();
    }
    return block[held++];
  }

  Grid build() {
    scanBlock();
    return new Grid(k, firstBlack, lastBlack, n == block.length ? block : new long[0][]);
  }

  private void scanBlock() {
    for (int row = 0; row < held; row++) {
      findRowSpan(blockStart + row, block[row]);
    }
    long[] seenFromBottom = new long[seenFromTop.length];
    for (int down = 0, up = held - 1; up >= 0; down++, up--) {
      noteNewColumns(blockStart + down, block[down], seenFromTop, firstBlack);
      noteNewColumns(blockStart + up, block[up], seenFromBottom, lastBlack);
    }
    blockStart += held;
    held = 0;
  }

  private void findRowSpan(int row, long[] words) {
    int first = 0;
    while (first < words.length && words[first] == 0) {
      first++;
    }
    if (first < words.length) {
      int last = words.length - 1;
      while (words[last] == 0) {
        last--;
      }
      firstBlack[row] = 64 * first + Long.numberOfTrailingZeros(words[first]);
      lastBlack[row] = 64 * last + 63 - Long.numberOfLeadingZeros(words[last]);
    }
  }

  private void noteNewColumns(int row, long[] words, long[] seen, int[] rowOfLine) {
    int lastWord = firstBlack[row] == Grid.NO_BLACK ? -1 : lastBlack[row] / 64;
    for (int word = firstBlack[row] / 64; word <= lastWord; word++) {
      for (long fresh = words[word] & ~seen[word]; fresh != 0; fresh &= fresh - 1) {
        rowOfLine[n + 64 * word + Long.numberOfTrailingZeros(fresh)] = row;
      }
      seen[word] |= words[word];
    }
  }
}
