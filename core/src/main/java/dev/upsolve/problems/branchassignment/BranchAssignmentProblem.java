package dev.upsolve.problems.branchassignment;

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

/** Branch Assignment, as the catalog sees it. */
public final class BranchAssignmentProblem implements Problem<Network, Assignment> {
  @Override
  public Names names() {
    return new Names(
        "branch-assignment",
        "Branch Assignment",
        List.of("지사 배정"),
        List.of(Names.JudgeId.baekjoon("12766")));
  }

  @Override
  public Statement statement() {
    return new Statement(
        List.of(
            NetworkFormat.NODES,
            NetworkFormat.BRANCHES,
            NetworkFormat.GROUPS,
            NetworkFormat.ROADS,
            NetworkFormat.LENGTH),
        List.of(sample(0, "13\n"), sample(10, "24\n")),
        Duration.ofSeconds(5),
        512,
        true);
  }

  /** The two samples differ in one road. */
  private static Statement.Sample sample(int fourToFive, String answer) {
    return Statement.Sample.onJudge(
        "5 4 2 10\n5 2 1\n2 5 1\n3 5 5\n4 5 "
            + fourToFive
            + "\n1 5 1\n2 3 1\n3 2 5\n2 4 5\n2 1 1\n3 4 2\n",
        answer);
  }

  @Override
  public Format<Network> format() {
    return new NetworkFormat();
  }

  @Override
  public Format<Network> judgeFormat() {
    return new JudgeNetworkFormat();
  }

  @Override
  public List<Method<Network, Assignment>> methods() {
    return List.of(BranchMethod.values());
  }

  @Override
  public Evidence<Network, Assignment> evidence() {
    return new BranchEvidence();
  }

  @Override
  public List<Family> families() {
    return NetworkFamilies.all();
  }

  @Override
  public List<Mistake> mistakes() {
    return List.of(
        Mistake.wrong("headquarters-is-node-n"),
        Mistake.wrong("two-way-roads"),
        Mistake.wrong("zero-roads-dropped"),
        Mistake.wrong("equal-sized-groups"),
        Mistake.wrong("penalty-ties"),
        Mistake.wrong("debug-print"),
        Mistake.atScale("sums-in-32-bits", Mistake.Symptom.WRONG_ANSWER),
        Mistake.atScale("dijkstra-from-every-node", Mistake.Symptom.TOO_SLOW),
        Mistake.atScale("every-split", Mistake.Symptom.TOO_SLOW));
  }

  @Override
  public Explainer<Network, Assignment> explainer() {
    return new BranchExplainer();
  }
}
