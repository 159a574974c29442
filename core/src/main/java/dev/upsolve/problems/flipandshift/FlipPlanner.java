package dev.upsolve.problems.flipandshift;

import java.util.Arrays;

/**
 * Finds flips that gather a ring which can be gathered.
 *
 * <p>Stepping two places at a time runs along a lane, in which a flip swaps neighbours. An even
 * ring has two lanes and an odd ring one. The planner tries cutting the ring at every position,
 * with the arc opposite the cut, and slides each lane's black disks to the arc in order.
 */
final class FlipPlanner {
  private final boolean[] twiceRound;
  private final int length;
  private final int lanes;
  private final int blacks;

  // For each black disk, lane by lane: its distance from the cut, and that of its place in the
  // arc. On an odd ring a lane goes round twice, so distances run up to twice the length.
  private final int[] sources;
  private final int[] targets;
  private final int targetsInFirstLane;

  FlipPlanner(Ring ring) {
    length = ring.length;
    twiceRound = Arrays.copyOf(ring.disks(), 2 * length);
    System.arraycopy(twiceRound, 0, twiceRound, length, length);
    lanes = 2 - length % 2;
    int count = 0;
    for (long word : ring.words) {
      count += Long.bitCount(word);
    }
    blacks = count;
    sources = new int[blacks];
    targets = new int[blacks];
    boolean[] gathered = new boolean[length];
    Arrays.fill(gathered, (length - blacks) / 2, (length - blacks) / 2 + blacks, true);
    targetsInFirstLane = list(gathered, 0, targets);
  }

  int[] flips() {
    int bestCut = 0;
    int fewest = Integer.MAX_VALUE;
    for (int cut = 0; cut < length; cut++) {
      int needed = match(cut);
      if (needed < fewest) {
        fewest = needed;
        bestCut = cut;
      }
    }
    int[] flips = new int[match(bestCut)];
    int made = 0;
    // The leader goes first in each direction, so that no disk runs into another black one.
    for (int disk = blacks - 1; disk >= 0; disk--) {
      for (int at = sources[disk]; at < targets[disk]; at += 2) {
        flips[made++] = (bestCut + at + 1) % length + 1;
      }
    }
    for (int disk = 0; disk < blacks; disk++) {
      for (int at = sources[disk]; at > targets[disk]; at -= 2) {
        flips[made++] = (bestCut + at - 1) % length + 1;
      }
    }
    return flips;
  }

  /** Pairs disks with places, and returns the flips needed; the most possible if they differ. */
  private int match(int cut) {
    if (list(twiceRound, cut, sources) != targetsInFirstLane) {
      return Integer.MAX_VALUE;
    }
    int needed = 0;
    for (int disk = 0; disk < blacks; disk++) {
      needed += Math.abs(sources[disk] - targets[disk]) / 2;
    }
    return needed;
  }

  /** Lists the black disks' distances from the cut, and returns how many are in the first lane. */
  private int list(boolean[] black, int cut, int[] distances) {
    int found = 0;
    int inFirstLane = 0;
    for (int lane = 0; lane < lanes; lane++) {
      for (int at = lane, end = 2 * length / lanes; at < end; at += 2) {
        if (black[cut + (at < length ? at : at - length)]) {
          distances[found++] = at;
        }
      }
      inFirstLane = lane == 0 ? found : inFirstLane;
    }
    return inFirstLane;
  }
}
