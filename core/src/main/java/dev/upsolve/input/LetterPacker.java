package dev.upsolve.input;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;

/** Turns buffered letters of a two-letter alphabet into bits, eight letters at a time. */
final class LetterPacker {
  private static final int MOST_AT_ONCE = 1 << 15;
  private static final long EVERY_BYTE = 0x0101010101010101L;

  // Multiplying by this lines up the lowest bit of each byte in the top byte.
  private static final long GATHER = 0x0102040810204080L;

  private final Cursor cursor;
  private final long clears;
  private final long difference;
  private final long significant;

  // The cursor's bytes as words, once for each alignment, and the letters copied from them.
  private final LongBuffer[] views = new LongBuffer[8];
  private final long[] letters = new long[MOST_AT_ONCE / 8];

  LetterPacker(Cursor cursor, char clear, char set, int caseMask) {
    this.cursor = cursor;
    clears = clear * EVERY_BYTE;
    difference = clear ^ set;
    significant = caseMask * EVERY_BYTE;
    ByteBuffer bytes = ByteBuffer.wrap(cursor.bytes).order(ByteOrder.LITTLE_ENDIAN);
    for (int offset = 0; offset < views.length; offset++) {
      views[offset] = bytes.position(offset).asLongBuffer();
    }
  }

  /**
   * Fills words from {@code first} while their letters are buffered and sound; returns the next.
   */
  int pack(long[] words, int first, int cells) {
    int wanted = cells - 64 * first;
    int available = cursor.limit - cursor.position;
    int count = Math.min(MOST_AT_ONCE, wanted <= available ? wanted : available & -64);
    int wordCount = (count + 63) / 64;
    load(count, 8 * wordCount);
    int done = 0;
    while (done < wordCount) {
      if (letters[8 * done] == clears) {
        done = skipClear(done, wordCount, words, first);
      }
      if (done == wordCount || !packWord(8 * done, words, first + done)) {
        break;
      }
      done++;
    }
    cursor.position += Math.min(count, 64 * done);
    return first + done;
  }

  /** Copies so many letters, and pads them with clear ones. */
  private void load(int count, int paddedEights) {
    // One bulk copy is fast even before anything is compiled, unlike a call for each word.
    views[cursor.position % 8].position(cursor.position / 8).get(letters, 0, (count + 7) / 8);
    if (count % 8 != 0) {
      long padding = -1L << (8 * count);
      letters[count / 8] = (letters[count / 8] & ~padding) | (clears & padding);
    }
    Arrays.fill(letters, (count + 7) / 8, paddedEights, clears);
  }

  /** Zeroes words from {@code from} while all their letters are clear, and returns the next. */
  private int skipClear(int from, int to, long[] words, int offset) {
    long[] eights = letters;
    long blank = clears;
    int word = from;
    for (int at = 8 * from; word < to; word++, at += 8) {
      // Unrolled by hand, since the quick compiler unrolls nothing.
      long others = (eights[at] ^ blank) | (eights[at + 1] ^ blank) | (eights[at + 2] ^ blank);
      others |= (eights[at + 3] ^ blank) | (eights[at + 4] ^ blank) | (eights[at + 5] ^ blank);
      others |= (eights[at + 6] ^ blank) | (eights[at + 7] ^ blank);
      if (others != 0) {
        break;
      }
      words[offset + word] = 0;
    }
    return word;
  }

  /** Packs 64 letters into one word, and returns whether they are all in the alphabet. */
  private boolean packWord(int from, long[] words, int index) {
    long[] eights = letters;
    long blank = clears;
    long toSet = difference;
    long bits = 0;
    long strays = 0;
    for (int at = from + 7; at >= from; at--) {
      long eight = eights[at] ^ blank;
      long ones = eight & EVERY_BYTE;
      strays |= eight ^ (ones * toSet);
      bits = (bits << 8) | ((ones * GATHER) >>> 56);
    }
    words[index] = bits;
    return (strays & significant) == 0;
  }
}
