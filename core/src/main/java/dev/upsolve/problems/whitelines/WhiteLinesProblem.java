package dev.upsolve.problems.whitelines;

import dev.upsolve.generation.Family;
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

/** White Lines, as the catalog sees it. */
public final class WhiteLinesProblem implements Problem<Grid, Placement> {
  @Override
  public Names names() {
    return new Names(
        "white-lines",
        "White Lines",
        List.of(),
        List.of(
            Names.JudgeId.baekjoon("27484"),
            new Names.JudgeId("Codeforces", "코드포스", "cf", "1200D")));
  }

  @Override
  public Statement statement() {
    return new Statement(
        List.of(GridFormat.SIDE, GridFormat.SQUARE),
        List.of(
            Statement.Sample.onJudge("4 2\nBWWW\nWBBW\nWBBW\nWWWB\n", "4\n"),
            Statement.Sample.onJudge("3 1\nBWB\nWWB\nBWB\n", "2\n"),
            Statement.Sample.onJudge("5 3\nBWBBB\nBWBBB\nBBBBB\nBBBBB\nWBBBW\n", "2\n"),
            Statement.Sample.onJudge("2 2\nBW\nWB\n", "4\n"),
            Statement.Sample.onJudge("2 1\nWW\nWW\n", "4\n")),
        Duration.ofMillis(1500),
        256,
        false);
  }

  @Override
  public Format<Grid> format() {
    return new GridFormat();
  }

  @Override
  public List<Method<Grid, Placement>> methods() {
    return List.of(LinesMethod.values());
  }

  @Override
  public Evidence<Grid, Placement> evidence() {
    return new LinesEvidence();
  }

  @Override
  public List<Family> families() {
    return GridFamilies.all();
  }

  @Override
  public List<Mistake> mistakes() {
    return List.of(
        Mistake.wrong("corner-past-the-edge"),
        Mistake.wrong("white-lines-counted-twice"),
        Mistake.wrong("white-lines-dropped"),
        Mistake.wrong("span-off-by-one"),
        Mistake.wrong("columns-forgotten"),
        Mistake.atScale("every-line-at-every-corner", Mistake.Symptom.TOO_SLOW));
  }

  @Override
  public Explainer<Grid, Placement> explainer() {
    return new LinesExplainer();
  }
}
