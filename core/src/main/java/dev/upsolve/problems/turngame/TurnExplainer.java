package dev.upsolve.problems.turngame;

import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Steps;
import dev.upsolve.explanation.Words;
import dev.upsolve.problem.Explainer;
import dev.upsolve.problem.Method;
import java.util.ArrayList;
import java.util.List;

/** Explains a turn game: how the sum fixes n, what each k can score, and who wins each turn. */
final class TurnExplainer implements Explainer<Game, Wins> {
  private static final int MOST_ROWS = 12;
  private static final int SHORTEST_WALK = 4;

  private final boolean odd;

  TurnExplainer(boolean odd) {
    this.odd = odd;
  }

  @Override
  public void introduce(Game game, int number, Steps steps) {
    steps.draw(TurnPictures.scores(game, steps.words()), "yours");
  }

  @Override
  public Working<Wins> work(Game game, Method<Game, Wins> method, int frames, Steps steps) {
    Words words = steps.words();
    addTurns(game, steps);
    Wins wins = method.solver().solve(game);
    if (!game.hasWholeTurns()) {
      return new Working<>(wins, words.say("impossible.total"));
    }
    long turns = game.turns();
    long fewest = wins.isPossible() ? wins.count() : turns - game.rules.turnsWithin(game.y);
    addWalk(game, Math.max(1, Math.min(fewest, turns - 1)), steps);
    if (odd) {
      steps.start("parity").say("parity.why", game.x, game.x % 2);
    }
    if (method == TurnMethod.FORMULA) {
      new FormulaSolver((losses, count) -> addFormula(game, losses, count, steps)).solve(game);
    }
    steps
        .start("ranges")
        .say(
            method == TurnMethod.SCAN ? "ranges.scan" : "ranges.check",
            wins.isPossible() ? wins.count() : turns)
        .table(
            "ranges.header",
            Excerpt.of(turns + 1, MOST_ROWS, fewest),
            k ->
                Steps.row(
                    k,
                    game.rules.total(k),
                    game.rules.most(k, turns),
                    words.say(outcome(game, k, wins))));
    if (wins.turns() > 0) {
      TurnPictures.addWinners(game, wins, steps.start("winners"));
    }
    return new Working<>(
        wins,
        wins.isPossible() ? words.say("possible", wins.count()) : words.say("impossible.ranges"));
  }

  private static void addTurns(Game game, Steps steps) {
    long sum = game.x + game.y;
    List<List<String>> rows = new ArrayList<>();
    for (long n = Math.max(0, game.turns() - 1); n <= game.turns() + 1; n++) {
      long total = game.rules.total(n);
      rows.add(
          Steps.row(
              n, total, steps.words().say(total < sum ? "few" : total > sum ? "many" : "exactly")));
    }
    steps
        .start("turns")
        .say("turns.why")
        .say("turns.sum", game.x, game.y, sum)
        .table("turns.header", rows)
        .say(game.hasWholeTurns() ? "turns.found" : "turns.missed", game.turns());
  }

  /** Moves k wins later, a turn at a time, until they score x or can go no further. */
  private void addWalk(Game game, long k, Steps steps) {
    steps.start("walk").say("walk.why").say("walk.step");
    long turns = game.turns();
    if (turns < 2) {
      return;
    }
    int gain = odd ? 2 : 1;
    long least = game.rules.total(k);
    long longest = k * (turns - k);
    long toX = Math.max(0, Math.min(longest, (game.x - least) / gain));
    long length = Math.min(longest, Math.max(toX + 1, SHORTEST_WALK));
    steps
        .say("walk.here", k, least, game.rules.most(k, turns))
        .table(
            "walk.header",
            Excerpt.of(length + 1, MOST_ROWS),
            moved ->
                Steps.row(
                    TurnEvidence.spell(Wins.shifted(turns, k, moved).ranges(), steps.words()),
                    least + gain * moved + (least + gain * moved == game.x ? " = x" : "")));
  }

  private static void addFormula(Game game, long mostLosses, long wins, Steps steps) {
    long turns = game.turns();
    steps
        .start("formula")
        .say("formula.why")
        .say(
            "formula.losses",
            game.y,
            mostLosses,
            game.rules.total(mostLosses),
            turns,
            turns - mostLosses);
    if (wins != turns - mostLosses) {
      steps.say("formula.parity", wins);
    }
    long least = game.rules.total(wins);
    steps.say(
        wins > turns ? "formula.beyond" : least > game.x ? "formula.fails" : "formula.holds",
        wins,
        least,
        game.x,
        turns);
  }

  private static String outcome(Game game, long k, Wins wins) {
    if (game.isReachedBy(k, game.turns())) {
      return k == wins.count() ? "outcome.fewest" : "outcome.yes";
    } else if (game.x > game.rules.most(k, game.turns())) {
      return "outcome.few";
    }
    return game.x < game.rules.total(k) ? "outcome.many" : "outcome.parity";
  }
}
