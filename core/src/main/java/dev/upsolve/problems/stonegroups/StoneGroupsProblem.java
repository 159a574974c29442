package dev.upsolve.problems.stonegroups;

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

/** Stone Groups, as the catalog sees it. */
public final class StoneGroupsProblem implements Problem<Piles, Levelling> {
  @Override
  public Names names() {
    return new Names(
        "stone-groups", "Stone Groups", List.of("돌 그룹"), List.of(Names.JudgeId.baekjoon("12886")));
  }

  @Override
  public Statement statement() {
    return new Statement(
        List.of(PilesFormat.PILE),
        List.of(
            Statement.Sample.onJudge("10 15 35\n", "1\n"),
            Statement.Sample.onJudge("1 1 2\n", "0\n"),
            Statement.Sample.onTopCoder("4 6 8\n", "0\n"),
            Statement.Sample.onTopCoder("18 18 18\n", "1\n"),
            Statement.Sample.onTopCoder("225 500 475\n", "1\n")),
        Duration.ofSeconds(2),
        512,
        true);
  }

  @Override
  public Format<Piles> format() {
    return new PilesFormat();
  }

  @Override
  public List<Method<Piles, Levelling>> methods() {
    return List.of(StoneMethod.values());
  }

  @Override
  public Evidence<Piles, Levelling> evidence() {
    return new StoneEvidence();
  }

  @Override
  public List<Family> families() {
    return StoneFamilies.all();
  }

  @Override
  public List<Mistake> mistakes() {
    return List.of(
        Mistake.wrong("sum-divisible-by-three"),
        Mistake.wrong("gcd-forgotten"),
        Mistake.atScale("table-for-500", Mistake.Symptom.CRASH),
        Mistake.atScale("three-dimensional-table", Mistake.Symptom.TOO_MUCH_MEMORY));
  }

  @Override
  public Explainer<Piles, Levelling> explainer() {
    return new StoneExplainer();
  }
}
