package dev.upsolve.problems.turngame;

import dev.upsolve.explanation.Language;
import dev.upsolve.explanation.Words;
import dev.upsolve.generation.Family;
import dev.upsolve.generation.Shrinker;
import dev.upsolve.problem.Evidence;
import dev.upsolve.problem.Explainer;
import dev.upsolve.problem.Format;
import dev.upsolve.problem.Method;
import dev.upsolve.problem.Mistake;
import dev.upsolve.problem.Names;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Either turn game, as the catalog sees it. */
public final class TurnGameProblem implements Problem<Game, Wins> {
  private final boolean odd;

  private TurnGameProblem(boolean odd) {
    this.odd = odd;
  }

  /** Returns the game in which turn i scores i. */
  public static TurnGameProblem first() {
    return new TurnGameProblem(false);
  }

  /** Returns the game in which turn i scores 2i - 1. */
  public static TurnGameProblem second() {
    return new TurnGameProblem(true);
  }

  private Rules rules() {
    return odd ? new OddRules() : new CountingRules();
  }

  @Override
  public Names names() {
    return odd
        ? new Names(
            "turn-game-2",
            "Turn Game 2",
            List.of("턴 게임 2"),
            List.of(Names.JudgeId.baekjoon("12966")))
        : new Names(
            "turn-game", "Turn Game", List.of("턴 게임"), List.of(Names.JudgeId.baekjoon("12934")));
  }

  @Override
  public Statement statement() {
    return new Statement(
        List.of(Rules.X, Rules.Y),
        odd ? secondSamples() : firstSamples(),
        Duration.ofSeconds(2),
        512,
        true);
  }

  @Override
  public Words words(Language language) {
    return Words.common(language).with(getClass(), "both").with(getClass(), name());
  }

  private static List<Statement.Sample> firstSamples() {
    return List.of(
        Statement.Sample.onJudge("7 14\n", "2\n"),
        Statement.Sample.onJudge("10 0\n", "4\n"),
        Statement.Sample.onJudge("932599670050 67400241741\n", "1047062\n"),
        Statement.Sample.onJudge("7 13\n", "-1\n"),
        Statement.Sample.onTopCoder("0 0\n", "0\n"),
        Statement.Sample.onTopCoder("100000 400500\n", "106\n"));
  }

  private static List<Statement.Sample> secondSamples() {
    return List.of(
        Statement.Sample.onTopCoder("8 17\n", "2\n"),
        Statement.Sample.onTopCoder("17 8\n", "3\n"),
        Statement.Sample.onTopCoder("0 0\n", "0\n"),
        Statement.Sample.onTopCoder("9 9\n", "-1\n"),
        Statement.Sample.onTopCoder("500000 500000\n", "294\n"));
  }

  @Override
  public Format<Game> format() {
    return rules();
  }

  @Override
  public List<Method<Game, Wins>> methods() {
    return List.of(TurnMethod.values());
  }

  @Override
  public Evidence<Game, Wins> evidence() {
    return new TurnEvidence(odd ? 2 : 1);
  }

  @Override
  public List<Family> families() {
    return new TurnFamilies(rules()).all();
  }

  @Override
  public Optional<Shrinker> shrinker() {
    return Optional.of(new TurnShrinker(rules()));
  }

  @Override
  public List<Mistake> mistakes() {
    return odd
        ? List.of(
            Mistake.wrong("greedy-leaves-two"),
            Mistake.wrong("parity-ignored"),
            Mistake.wrong("second-player-on-two"),
            Mistake.atScale("square-in-32-bits", Mistake.Symptom.WRONG_ANSWER),
            Mistake.atScale("exponential-search", Mistake.Symptom.TOO_SLOW))
        : List.of(
            Mistake.wrong("no-turns-refused"),
            Mistake.wrong("no-turns-answered-twice"),
            Mistake.atScale("triangle-in-32-bits", Mistake.Symptom.WRONG_ANSWER));
  }

  @Override
  public Explainer<Game, Wins> explainer() {
    return new TurnExplainer(odd);
  }
}
