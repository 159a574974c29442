package dev.upsolve.problems.stonegroups;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Steps;
import dev.upsolve.explanation.Words;
import dev.upsolve.problem.Explainer;
import dev.upsolve.problem.Method;
import java.util.ArrayList;
import java.util.List;

/** Explains Stone Groups: the gcd test or the search, and then the moves. */
final class StoneExplainer implements Explainer<Piles, Levelling> {
  private static final int MOST_ROWS = 16;

  @Override
  public void introduce(Piles piles, int number, Steps steps) {
    steps.draw(bars(piles, 0, steps.words()), "yours", piles.sum());
  }

  @Override
  public Working<Levelling> work(
      Piles piles, Method<Piles, Levelling> method, int frames, Steps steps) {
    Working<Levelling> working =
        method == StoneMethod.GCD
            ? test(piles, steps)
            : new SearchSteps(piles, steps).watch(method == StoneMethod.SORTED_BFS);
    List<Move> moves = working.solution().moves();
    if (!moves.isEmpty()) {
      List<Piles> states = states(piles, moves);
      steps
          .start("moves")
          .sequence(
              Excerpt.of(states.size(), frames), step -> frame(states, moves, step, steps.words()));
    }
    return working.solution().isPossible()
        ? new Working<>(working.solution(), steps.words().say("possible", moves.size()))
        : working;
  }

  private static Working<Levelling> test(Piles piles, Steps steps) {
    Levelling levelling = new GcdSolver().solve(piles);
    long gcd = GcdSolver.gcd(piles);
    long units = piles.sum() / gcd;
    long oddPart = units >> Long.numberOfTrailingZeros(units);
    steps
        .start("test")
        .say("test.why")
        .table("test.header", List.of(Steps.row(show(piles, 1), piles.sum(), gcd, units, oddPart)))
        .say(levelling.isPossible() ? "test.passes" : "test.fails", oddPart);
    if (levelling.isPossible()) {
      List<Piles> states = states(piles, levelling.moves());
      steps
          .start("odd")
          .say("odd.why")
          .say(states.size() == 1 ? "odd.done" : "odd.here")
          .table(
              "odd.header",
              Excerpt.of(states.size(), MOST_ROWS),
              step -> {
                Piles state = states.get((int) step);
                long unit = GcdSolver.gcd(state);
                return Steps.row(step, show(state, 1), unit, show(state, unit), state.sum() / unit);
              });
    }
    return new Working<>(levelling, steps.words().say("impossible.test"));
  }

  private static List<Piles> states(Piles start, List<Move> moves) {
    List<Piles> states = new ArrayList<>(List.of(start));
    moves.forEach(move -> states.add(states.get(states.size() - 1).after(move)));
    return states;
  }

  private static Block.Picture frame(List<Piles> states, List<Move> moves, int step, Words words) {
    if (step == 0) {
      return new Block.Picture(words.say("start"), bars(states.get(0), 0, words));
    }
    Move move = moves.get(step - 1);
    long given = states.get(step - 1).size(move.to() - 1);
    return new Block.Picture(
        words.say("moves.one", step, move.from(), given, move.to()),
        bars(states.get(step), move.to(), words));
  }

  private static Figure bars(Piles piles, int doubled, Words words) {
    List<Figure.Bar> bars = new ArrayList<>();
    for (int pile = 1; pile <= 3; pile++) {
      Figure.Tone tone = pile == doubled ? Figure.Tone.SECOND : Figure.Tone.FIRST;
      bars.add(
          new Figure.Bar(words.say("pile", pile), piles.size(pile - 1), tone, pile == doubled));
    }
    return new Figure.Bars(piles.sum(), List.of(new Figure.BarGroup("", bars)));
  }

  static String show(Piles piles, long unit) {
    return "("
        + piles.size(0) / unit
        + ", "
        + piles.size(1) / unit
        + ", "
        + piles.size(2) / unit
        + ")";
  }
}
