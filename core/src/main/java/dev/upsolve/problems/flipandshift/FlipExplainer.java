package dev.upsolve.problems.flipandshift;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Phrases;
import dev.upsolve.explanation.Step;
import dev.upsolve.problem.Explainer;
import dev.upsolve.problem.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Explains Flip and Shift: the counts on odd and even positions, and the flips. */
final class FlipExplainer implements Explainer<Ring, Gathering> {
  private static final int LONGEST_DRAWN = 36;

  @Override
  public List<String> idea(Method<Ring, Gathering> method) {
    return List.of(
        "A flip leaves its middle disk alone and swaps the two beside it, so a disk always moves"
            + " two places.",
        "On a ring of odd length, steps of two visit every position, so any arrangement can be"
            + " reached.",
        "On a ring of even length a disk stays on odd positions or on even ones, and can go"
            + " anywhere among them. An arc alternates between the two kinds, so the black counts"
            + " on them must differ by at most 1.");
  }

  @Override
  public String caseName() {
    return "Ring";
  }

  @Override
  public Working<Gathering> work(Ring ring, Method<Ring, Gathering> method, int frames) {
    List<Step> steps = new ArrayList<>();
    Gathering gathering =
        new ParitySolver((odd, even) -> steps.add(counts(ring, odd, even))).solve(ring);
    if (!gathering.isPossible()) {
      return new Working<>(
          steps,
          gathering,
          "Impossible: the length is even and the counts differ by more than 1, which no flip can"
              + " change.");
    }
    int[] flips = gathering.flips();
    if (flips.length > 0) {
      steps.add(
          new Step(
              "Flip by flip",
              ring.length <= LONGEST_DRAWN
                  ? flips(ring, flips, frames)
                  : List.of(
                      new Block.LeftOut(
                          "the pictures of " + Phrases.count(flips.length, "flip") + "."))));
    }
    String reason = ring.length % 2 == 1 ? "The length is odd" : "The counts differ by at most 1";
    return new Working<>(steps, gathering, reason + ", so the colours can be gathered.");
  }

  private static Step counts(Ring ring, int blackOnOdd, int blackOnEven) {
    return Step.of(
        "The counts",
        ring.length <= LONGEST_DRAWN
            ? new Block.Picture(
                "The ring: 1 is black and 0 is white.", figure(ring.disks(), at -> false))
            : new Block.LeftOut("the picture of " + Phrases.count(ring.length, "disk") + "."),
        new Block.Table(
            List.of("length", "black on odd", "black on even", "difference"),
            List.of(
                Phrases.row(
                    ring.length, blackOnOdd, blackOnEven, Math.abs(blackOnOdd - blackOnEven)))));
  }

  private static List<Block> flips(Ring ring, int[] flips, int frames) {
    List<boolean[]> states = new ArrayList<>();
    boolean[] disks = ring.disks();
    for (int centre : flips) {
      FlipEvidence.flip(disks, centre);
      states.add(disks.clone());
    }
    return Excerpt.sequence(
        flips.length,
        frames / 2,
        "flip",
        flip -> {
          int before = FlipEvidence.before(flips[flip], ring.length);
          int after = FlipEvidence.after(flips[flip], ring.length);
          return new Block.Picture(
              "Flip %d, around position %d, has swapped positions %d and %d."
                  .formatted(flip + 1, flips[flip], before + 1, after + 1),
              figure(states.get(flip), at -> at == before || at == after));
        });
  }

  private static Figure figure(boolean[] disks, IntPredicate marked) {
    return new Figure.Ring(
        IntStream.range(0, disks.length)
            .mapToObj(
                at ->
                    new Figure.Cell(
                        disks[at] ? "1" : "0",
                        disks[at] ? Figure.Tone.DARK : Figure.Tone.PLAIN,
                        marked.test(at)))
            .toList());
  }
}
