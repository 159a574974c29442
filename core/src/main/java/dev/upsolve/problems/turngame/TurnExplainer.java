package dev.upsolve.problems.turngame;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Phrases;
import dev.upsolve.explanation.Step;
import dev.upsolve.problem.Explainer;
import dev.upsolve.problem.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Explains a turn game: how the sum fixes n, what each k can score, and who wins each turn. */
final class TurnExplainer implements Explainer<Game, Wins> {
  private static final int MOST_RANGES = 13;
  private static final int MOST_TURNS_DRAWN = 100;
  private static final int TURNS_A_ROW = 10;

  private final boolean odd;

  TurnExplainer(boolean odd) {
    this.odd = odd;
  }

  @Override
  public List<String> idea(Method<Game, Wins> method) {
    return List.of(
        "Every point goes to one of the players, so x + y is what n turns score together: "
            + (odd ? "1 + 3 + … + (2n − 1) = n²" : "1 + 2 + … + n = n(n + 1)/2")
            + ". That fixes n.",
        "With k wins, the first player scores least by taking the first k turns and most by taking"
            + " the last k. Moving one win a turn later adds "
            + (odd
                ? "2, so every score between them that has the parity of k can be reached."
                : "1, so every score between them can be reached."),
        method == TurnMethod.SCAN
            ? "Try k = 0, 1, 2, … until x is one of those scores."
            : "The first player wins fewest when the second wins most, and the second wins most by"
                + " taking the cheap early turns. So count how many of those y can pay for.");
  }

  @Override
  public Working<Wins> work(Game game, Method<Game, Wins> method, int frames) {
    List<Step> steps = new ArrayList<>(List.of(turns(game)));
    Wins wins =
        method == TurnMethod.SCAN
            ? new ScanSolver().solve(game)
            : new FormulaSolver((losses, count) -> steps.add(formula(game, losses, count)))
                .solve(game);
    if (!game.hasWholeTurns()) {
      return new Working<>(steps, wins, "Impossible: no number of turns scores x + y in all.");
    }
    steps.add(ranges(game, wins, method == TurnMethod.SCAN));
    if (!wins.isPossible()) {
      return new Working<>(
          steps, wins, "Impossible: every k either misses x or has the wrong parity.");
    }
    if (wins.turns() > 0) {
      steps.add(wins.turns() <= MOST_TURNS_DRAWN ? strip(game, wins) : stretches(wins));
    }
    return new Working<>(
        steps, wins, "The first player won at least " + Phrases.count(wins.count(), "turn") + ".");
  }

  private static Step turns(Game game) {
    long turns = game.turns();
    long sum = game.x + game.y;
    List<List<String>> rows = new ArrayList<>();
    for (long n = Math.max(0, turns - 1); n <= turns + 1; n++) {
      long total = game.rules.total(n);
      rows.add(
          Phrases.row(n, total, total < sum ? "too few" : total > sum ? "too many" : "exactly"));
    }
    return Step.of(
        "How many turns?",
        Block.text("x + y = %d + %d = %d.", game.x, game.y, sum),
        new Block.Table(List.of("n", "points in all", "against x + y"), rows));
  }

  private static Step formula(Game game, long mostLosses, long wins) {
    long left = game.turns() - mostLosses;
    return Step.of(
        "The formula",
        Block.text(
            "y = %d pays for the first %s, which score %d, and no more. That leaves the first"
                + " player at least %d − %d = %d.",
            game.y,
            Phrases.count(mostLosses, "turn"),
            game.rules.total(mostLosses),
            game.turns(),
            mostLosses,
            left),
        wins == left
            ? Block.text(
                "So k = %d, provided that so many wins can score as little as x = %d.",
                wins, game.x)
            : Block.text(
                "But k odd scores add up to a number with the parity of k, and x = %d has the"
                    + " other. So k = %d, provided that there are so many turns and that they can"
                    + " score as little as x.",
                game.x, wins));
  }

  private Step ranges(Game game, Wins wins, boolean scanned) {
    long turns = game.turns();
    long centre = turns - game.rules.turnsWithin(game.y);
    long first = Math.max(0, Math.min(centre - MOST_RANGES / 2, turns + 1 - MOST_RANGES));
    long last = Math.min(turns, first + MOST_RANGES - 1);
    List<List<String>> rows = new ArrayList<>();
    for (long k = first; k <= last; k++) {
      rows.add(
          Phrases.row(k, game.rules.total(k), game.rules.most(k, turns), outcome(game, k, wins)));
    }
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Block.Table(
            List.of("wins k", "least score", "most score", "x = " + game.x + "?"), rows));
    if (rows.size() <= turns) {
      blocks.add(new Block.LeftOut("every k outside " + Phrases.range(first, last) + "."));
    }
    if (scanned) {
      long tried = wins.isPossible() ? wins.count() : turns;
      blocks.add(Block.text("The scan tried k = %s.", Phrases.range(0, tried)));
    }
    return new Step(odd ? "What k wins can score, in steps of 2" : "What k wins can score", blocks);
  }

  private static String outcome(Game game, long k, Wins wins) {
    if (game.isReachedBy(k, game.turns())) {
      return k == wins.count() ? "yes, the fewest" : "yes";
    } else if (game.x > game.rules.most(k, game.turns())) {
      return "no, too few wins";
    }
    return game.x < game.rules.total(k) ? "no, too many wins" : "no, wrong parity";
  }

  private static Step strip(Game game, Wins wins) {
    int[][] won = wins.ranges();
    List<Figure.Row> rows = new ArrayList<>();
    for (int first = 1; first <= wins.turns(); first += TURNS_A_ROW) {
      int last = (int) Math.min(wins.turns(), first + TURNS_A_ROW - 1L);
      List<Figure.Cell> cells = new ArrayList<>();
      for (int turn : IntStream.rangeClosed(first, last).toArray()) {
        boolean firstWins = Arrays.stream(won).anyMatch(r -> r[0] <= turn && turn <= r[1]);
        cells.add(
            new Figure.Cell(Long.toString(game.rules.most(1, turn)), toneOf(firstWins), firstWins));
      }
      rows.add(new Figure.Row("turns " + Phrases.range(first, last), cells, ""));
    }
    return Step.of(
        "Turn by turn",
        new Block.Picture(
            "Each turn's points. The first player wins the marked turns, which add up to "
                + game.x
                + ".",
            new Figure.Grid(List.of(), rows)));
  }

  private static Step stretches(Wins wins) {
    List<Figure.Bar> bars = new ArrayList<>();
    long next = 1;
    for (int[] range : wins.ranges()) {
      addStretch(bars, next, range[0] - 1L, false);
      addStretch(bars, range[0], range[1], true);
      next = range[1] + 1L;
    }
    addStretch(bars, next, wins.turns(), false);
    return Step.of(
        "Turn by turn",
        new Block.Picture(
            "Stretches of turns with one winner, and their lengths. The first player wins the"
                + " marked ones.",
            new Figure.Bars(wins.turns(), List.of(new Figure.BarGroup("", bars)))),
        new Block.LeftOut("the points of each single turn."));
  }

  private static void addStretch(List<Figure.Bar> bars, long first, long last, boolean firstWins) {
    if (first <= last) {
      bars.add(
          new Figure.Bar(
              (first == last ? "turn " : "turns ") + Phrases.range(first, last),
              last - first + 1,
              toneOf(firstWins),
              firstWins));
    }
  }

  private static Figure.Tone toneOf(boolean firstWins) {
    return firstWins ? Figure.Tone.SECOND : Figure.Tone.FIRST;
  }
}
