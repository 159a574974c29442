package dev.upsolve.problems.flipandshift;

import dev.upsolve.explanation.Words;
import dev.upsolve.problem.Evidence;
import dev.upsolve.problem.FalseWitnessException;
import dev.upsolve.problem.Witness;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The witness is the flips; the check makes them, and counts the changes of colour. */
final class FlipEvidence implements Evidence<Ring, Gathering> {
  @Override
  public Optional<Witness> witness(Gathering gathering) {
    return gathering.isPossible()
        ? Optional.of(Witness.of(new Witness.Row("flips", gathering.flips())))
        : Optional.empty();
  }

  @Override
  public void check(Ring ring, String answer, Witness witness) {
    boolean[] disks = ring.disks();
    for (int centre : witness.row("flips")) {
      FalseWitnessException.unless(centre >= 1 && centre <= disks.length, "a flip is off the ring");
      flip(disks, centre);
    }
    int changes = 0;
    for (int position = 0; position < disks.length; position++) {
      changes += disks[position] == disks[(position + 1) % disks.length] ? 0 : 1;
    }
    FalseWitnessException.unless(changes <= 2, "the colours end in more than two arcs");
    FalseWitnessException.unless(answer.equals("YES"), "the answer says that none exists");
  }

  /** Swaps the two neighbours of a position numbered from 1. */
  static void flip(boolean[] disks, int centre) {
    int before = before(centre, disks.length);
    int after = after(centre, disks.length);
    boolean held = disks[before];
    disks[before] = disks[after];
    disks[after] = held;
  }

  /** Returns the index of the disk just before a position numbered from 1. */
  static int before(int centre, int length) {
    return (centre + length - 2) % length;
  }

  /** Returns the index of the disk just after a position numbered from 1. */
  static int after(int centre, int length) {
    return centre % length;
  }

  @Override
  public String describe(Witness witness, Words words) {
    List<Integer> flips = Arrays.stream(witness.row("flips")).boxed().toList();
    return words.say("witness.flips", flips.size(), words.list(flips, 20));
  }
}
