package dev.upsolve.problems.flipandshift;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Steps;
import dev.upsolve.explanation.Words;
import dev.upsolve.problem.Explainer;
import dev.upsolve.problem.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Explains Flip and Shift: the cycles along which disks move, their counts, and the flips. */
final class FlipExplainer implements Explainer<Ring, Gathering> {
  private static final int LONGEST_DRAWN = 36;
  private static final int WIDEST_ROW = 18;

  @Override
  public void introduce(Ring ring, int number, Steps steps) {
    if (ring.length <= LONGEST_DRAWN) {
      steps.draw(figure(ring.disks(), List.of(), steps.words()), "yours", number, ring.length);
    } else {
      steps.leaveOut("yours.left", number, ring.length);
    }
  }

  @Override
  public Working<Gathering> work(
      Ring ring, Method<Ring, Gathering> method, int frames, Steps steps) {
    boolean isOdd = ring.length % 2 == 1;
    steps
        .start(isOdd ? "one" : "two")
        .say(isOdd ? "one.why" : "two.why", ring.length, ring.length - 1);
    if (ring.length <= LONGEST_DRAWN) {
      for (int first = 0; first < (isOdd ? 1 : 2); first++) {
        steps.draw(cycle(ring, first, steps.words()), isOdd ? "one.cycle" : "two.cycle", first);
      }
    }
    Gathering gathering =
        new ParitySolver(
                (odd, even) -> {
                  if (!isOdd) {
                    steps.say("two.counts", odd, even, Math.abs(odd - even));
                  }
                })
            .solve(ring);
    int[] flips = gathering.flips();
    if (flips.length > 0 && ring.length <= LONGEST_DRAWN) {
      addFlips(ring, flips, frames, steps.start("flips"));
    } else if (flips.length > 0) {
      steps.leaveOut("flips.left", flips.length);
    }
    return new Working<>(
        gathering,
        steps
            .words()
            .say(isOdd ? "possible.odd" : gathering.isPossible() ? "possible.even" : "impossible"));
  }

  /** Returns the disks in the order in which steps of two from an index meet them. */
  private static Figure cycle(Ring ring, int first, Words words) {
    int length = ring.length % 2 == 1 ? ring.length : ring.length / 2;
    int width = length <= WIDEST_ROW ? length : (length + 1) / 2;
    List<Figure.Row> rows = new ArrayList<>();
    for (int from = 0; from < length; from += width) {
      List<Integer> places =
          IntStream.range(from, Math.min(length, from + width))
              .mapToObj(step -> (first + 2 * step) % ring.length)
              .toList();
      rows.add(
          new Figure.Row(
              words.say("position"),
              places.stream()
                  .map(at -> new Figure.Cell(Integer.toString(at + 1), Figure.Tone.NONE, false))
                  .toList(),
              ""));
      rows.add(
          new Figure.Row(
              words.say("disk"),
              places.stream().map(at -> disk(ring.isBlack(at), false)).toList(),
              ""));
    }
    return new Figure.Grid(List.of(), rows);
  }

  private static void addFlips(Ring ring, int[] flips, int frames, Steps steps) {
    Words words = steps.words();
    boolean[] disks = ring.disks();
    List<Block.Picture> pictures = new ArrayList<>();
    pictures.add(new Block.Picture(words.say("start"), figure(disks, List.of(), words)));
    for (int centre : flips) {
      FlipEvidence.flip(disks, centre);
      int before = FlipEvidence.before(centre, ring.length);
      int after = FlipEvidence.after(centre, ring.length);
      pictures.add(
          new Block.Picture(
              words.say("flips.one", pictures.size(), centre, before + 1, after + 1),
              figure(disks, List.of(before, after), words)));
    }
    steps.sequence(Excerpt.of(pictures.size(), frames), pictures::get);
  }

  private static Figure figure(boolean[] disks, List<Integer> marked, Words words) {
    return new Figure.Ring(
        IntStream.range(0, disks.length)
            .mapToObj(at -> disk(disks[at], marked.contains(at)))
            .toList(),
        words.say("odd"),
        words.say("even"));
  }

  private static Figure.Cell disk(boolean isBlack, boolean marked) {
    return new Figure.Cell(
        isBlack ? "1" : "0", isBlack ? Figure.Tone.DARK : Figure.Tone.PLAIN, marked);
  }
}
