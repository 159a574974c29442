package dev.upsolve.problems.turngame;

import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Steps;
import dev.upsolve.explanation.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The figures of the turn games. */
final class TurnPictures {
  private static final int MOST_TURNS_DRAWN = 100;
  private static final int TURNS_A_ROW = 10;

  private TurnPictures() {}

  static Figure scores(Game game, Words words) {
    List<Figure.Bar> bars =
        List.of(
            new Figure.Bar(words.say("first"), game.x, toneOf(true), false),
            new Figure.Bar(words.say("second"), game.y, toneOf(false), false));
    return new Figure.Bars(Math.max(game.x, game.y), List.of(new Figure.BarGroup("", bars)));
  }

  /** Draws who wins each turn, or each stretch of turns if they are many. */
  static void addWinners(Game game, Wins wins, Steps steps) {
    if (wins.turns() <= MOST_TURNS_DRAWN) {
      steps.draw(strip(game, wins, steps.words()), "winners.strip", game.x);
    } else {
      steps.draw(stretches(wins, steps.words()), "winners.stretches").leaveOut("winners.left");
    }
  }

  private static Figure strip(Game game, Wins wins, Words words) {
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
      rows.add(new Figure.Row(name(first, last, words), cells, ""));
    }
    return new Figure.Grid(List.of(), rows);
  }

  private static Figure stretches(Wins wins, Words words) {
    List<Figure.Bar> bars = new ArrayList<>();
    long next = 1;
    for (int[] range : wins.ranges()) {
      bars.add(stretch(next, range[0] - 1L, false, words));
      bars.add(stretch(range[0], range[1], true, words));
      next = range[1] + 1L;
    }
    bars.add(stretch(next, wins.turns(), false, words));
    bars.removeIf(bar -> bar.value() == 0);
    return new Figure.Bars(wins.turns(), List.of(new Figure.BarGroup("", bars)));
  }

  private static Figure.Bar stretch(long first, long last, boolean firstWins, Words words) {
    return new Figure.Bar(name(first, last, words), last - first + 1, toneOf(firstWins), firstWins);
  }

  private static String name(long first, long last, Words words) {
    return words.say("winners.turns", last - first + 1, words.range(first, last));
  }

  private static Figure.Tone toneOf(boolean firstWins) {
    return firstWins ? Figure.Tone.SECOND : Figure.Tone.FIRST;
  }
}
