package dev.upsolve.problems.stonegroups;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Phrases;
import dev.upsolve.explanation.Step;
import dev.upsolve.problem.Explainer;
import dev.upsolve.problem.Method;
import java.util.ArrayList;
import java.util.List;

/** Explains Stone Groups: the gcd test, the states that a search reaches, and the moves. */
final class StoneExplainer implements Explainer<Piles, Levelling> {
  private static final int MOST_DEPTHS = 30;
  private static final int STATES_A_DEPTH = 3;

  @Override
  public List<String> idea(Method<Piles, Levelling> method) {
    String rule = "A move turns piles X < Y into 2X and Y − X, so the sum never changes.";
    return switch ((StoneMethod) method) {
      case GCD ->
          List.of(
              rule
                  + " The gcd of the three piles either stays or doubles. Equal piles have sum /"
                  + " gcd = 3, so at the start sum / gcd must be 3 times a power of two.",
              "That is also enough. Count in units of the gcd: until the piles are equal, exactly"
                  + " two of them are odd. A move between those two makes all three even, which"
                  + " doubles the gcd. If the two are equal that move is illegal, so one of them"
                  + " first trades with the even pile.");
      case BFS ->
          List.of(
              rule
                  + " Two piles therefore fix the third, and a table over the first two can hold"
                  + " every state.",
              "Visit the states in order of their distance from the start. If equal piles turn up,"
                  + " the moves that led there are as few as possible.");
      case SORTED_BFS ->
          List.of(
              rule + " So unless 3 divides the sum, the answer is no.",
              "The order of the piles does not matter either. Visit sorted triples in order of"
                  + " their distance from the start: up to six states become one, and the first way"
                  + " found to equal piles is a shortest one.");
    };
  }

  @Override
  public Working<Levelling> work(Piles piles, Method<Piles, Levelling> method, int frames) {
    List<Step> steps = new ArrayList<>();
    List<Block> test = new ArrayList<>();
    Levelling levelling =
        new GcdSolver((gcd, units) -> test.addAll(test(piles, gcd, units))).solve(piles);
    String whyNot =
        "Impossible: sum / gcd is not 3 times a power of two, and moves can only halve it.";
    if (method == StoneMethod.GCD) {
      steps.add(new Step("The test", test));
    } else {
      Depths depths = new Depths();
      levelling =
          (method == StoneMethod.BFS ? new BfsSolver(depths) : new SortedBfsSolver(depths))
              .solve(piles);
      steps.add(new Step("The search", depths.blocks(piles)));
      steps.add(new Step("A check by the gcd", test));
      whyNot =
          depths.counts.isEmpty()
              ? "Impossible: three equal piles need a sum that 3 divides."
              : "Impossible: the search ran out of states, and none had equal piles.";
    }
    if (!levelling.moves().isEmpty()) {
      steps.add(new Step("Move by move", moves(piles, levelling.moves(), frames / 2)));
    }
    String how =
        "The piles can be made equal, here in "
            + Phrases.count(levelling.moves().size(), "move")
            + ".";
    return new Working<>(steps, levelling, levelling.isPossible() ? how : whyNot);
  }

  private static List<Block> test(Piles piles, long gcd, long units) {
    int twos = Long.numberOfTrailingZeros(units);
    long oddPart = units >> twos;
    return List.of(
        new Block.Table(
            List.of("piles", "sum", "gcd", "sum / gcd"),
            List.of(Phrases.row(show(piles), piles.sum(), gcd, units))),
        Block.text(
            "%d = %d · 2^%d. Its odd part is %s",
            units,
            oddPart,
            twos,
            oddPart == 3 ? "3, so the test passes." : "not 3, so the test fails."));
  }

  private static List<Block> moves(Piles start, List<Move> moves, int frames) {
    List<Piles> states = new ArrayList<>(List.of(start));
    moves.forEach(move -> states.add(states.get(states.size() - 1).after(move)));
    return Excerpt.sequence(
        states.size(),
        frames,
        "move",
        step -> {
          if (step == 0) {
            return new Block.Picture("The start.", bars(start, 0));
          }
          Move move = moves.get(step - 1);
          String caption =
              "Move %d: pile %d gives %d to pile %d, which doubles."
                  .formatted(
                      step, move.from(), states.get(step - 1).size(move.to() - 1), move.to());
          return new Block.Picture(caption, bars(states.get(step), move.to()));
        });
  }

  private static Figure bars(Piles piles, int doubled) {
    List<Figure.Bar> bars = new ArrayList<>();
    for (int pile = 1; pile <= 3; pile++) {
      Figure.Tone tone = pile == doubled ? Figure.Tone.SECOND : Figure.Tone.FIRST;
      bars.add(new Figure.Bar("pile " + pile, piles.size(pile - 1), tone, pile == doubled));
    }
    return new Figure.Bars(piles.sum(), List.of(new Figure.BarGroup("", bars)));
  }

  private static String show(Piles piles) {
    return "(" + piles.size(0) + ", " + piles.size(1) + ", " + piles.size(2) + ")";
  }

  /** Counts the states visited at each depth, and keeps the first few. */
  private static final class Depths implements PileSearch.Listener {
    private final List<Integer> counts = new ArrayList<>();
    private final List<List<String>> examples = new ArrayList<>();

    @Override
    public void reached(int depth, Piles piles) {
      if (depth == counts.size()) {
        counts.add(0);
        examples.add(new ArrayList<>());
      }
      counts.set(depth, counts.get(depth) + 1);
      if (counts.get(depth) <= STATES_A_DEPTH) {
        examples.get(depth).add(show(piles));
      }
    }

    List<Block> blocks(Piles start) {
      if (counts.isEmpty()) {
        return List.of(
            Block.text("3 does not divide the sum, %d, so no search is needed.", start.sum()));
      }
      List<Block> blocks = new ArrayList<>();
      long total = counts.stream().mapToLong(Integer::longValue).sum();
      blocks.add(
          Block.text(
              "The search visited %s. It stops at equal piles, or when nothing new can be reached.",
              Phrases.count(total, "state")));
      blocks.addAll(
          Excerpt.table(
              List.of("moves", "states", "first visited"),
              counts.size(),
              MOST_DEPTHS,
              "depth",
              depth ->
                  Phrases.row(depth, counts.get(depth), String.join(" ", examples.get(depth)))));
      return blocks;
    }
  }
}
