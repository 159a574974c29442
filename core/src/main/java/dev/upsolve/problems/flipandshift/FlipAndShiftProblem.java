package dev.upsolve.problems.flipandshift;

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

/** Flip and Shift, as the catalog sees it. */
public final class FlipAndShiftProblem implements Problem<Ring, Gathering> {
  @Override
  public Names names() {
    return new Names(
        "flip-and-shift",
        "Flip and Shift",
        List.of("플립과 시프트"),
        List.of(Names.JudgeId.baekjoon("7347"), new Names.JudgeId("POJ", "북경대", "pku", "1063")));
  }

  @Override
  public Statement statement() {
    return new Statement(
        List.of(RingFormat.RINGS, RingFormat.LENGTH),
        List.of(
            Statement.Sample.onJudge(
                "2\n18 0 0 1 0 1 1 1 1 0 1 0 0 1 0 0 0 0 1\n14 1 1 0 0 1 1 1 0 0 1 1 0 1 0\n",
                "YES\nNO\n")),
        Duration.ofSeconds(1),
        128,
        true);
  }

  @Override
  public Format<Ring> format() {
    return new RingFormat();
  }

  @Override
  public List<Method<Ring, Gathering>> methods() {
    return List.of(FlipMethod.PARITY);
  }

  @Override
  public Evidence<Ring, Gathering> evidence() {
    return new FlipEvidence();
  }

  @Override
  public List<Family> families() {
    return RingFamilies.all();
  }

  @Override
  public List<Mistake> mistakes() {
    return List.of(
        Mistake.wrong("odd-rings-not-apart"),
        Mistake.wrong("equal-counts-demanded"),
        Mistake.wrong("arc-must-start-at-one"),
        Mistake.wrong("counters-not-reset"));
  }

  @Override
  public Explainer<Ring, Gathering> explainer() {
    return new FlipExplainer();
  }
}
