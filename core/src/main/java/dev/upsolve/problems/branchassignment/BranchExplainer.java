package dev.upsolve.problems.branchassignment;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Figure;
import dev.upsolve.explanation.Phrases;
import dev.upsolve.explanation.Step;
import dev.upsolve.problem.Explainer;
import dev.upsolve.problem.Method;
import dev.upsolve.technique.Partition;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Explains Branch Assignment: the round trips, the method's search and the groups. */
final class BranchExplainer implements Explainer<Network, Assignment> {
  private static final int MOST_GROUPS = 10;
  private static final int MOST_BARS = 48;

  @Override
  public List<String> idea(Method<Network, Assignment> method) {
    return List.of(
        "For each other member of its group, a branch sends one message to headquarters and gets"
            + " one from there. So all that matters about a branch is its round trip c, and a group"
            + " costs (size − 1) × its sum of c.",
        "Long trips belong in small groups. So some best answer sorts the branches by c and cuts"
            + " them into s runs, whose sizes never grow. What remains is to find the cuts.",
        switch ((BranchMethod) method) {
          case LAGRANGIAN ->
              "Forget s, and charge a penalty for each group instead. One pass then finds the best"
                  + " cut into any number of groups, and a higher penalty gives fewer. Each extra"
                  + " group saves no more than the one before it, so at some penalty exactly s"
                  + " groups are best.";
          case DIVIDE_AND_CONQUER ->
              "Fill a table with the least cost of the first j branches in g groups. As j grows,"
                  + " the best start of the last group never moves left. So settle the middle j"
                  + " first, and its split narrows the search on both sides.";
          case HARMONIC_DP ->
              "Fill a table with the least cost of the first j branches in g groups. Sizes never"
                  + " grow, so the g-th group has at most j/g ≤ b/g members, and only so many"
                  + " splits need trying.";
          case CUBIC_DP ->
              "Fill a table with the least cost of the first j branches in g groups, by trying"
                  + " every start for the last group.";
        });
  }

  @Override
  public Working<Assignment> work(Network network, Method<Network, Assignment> method, int frames) {
    SearchLog log = new SearchLog(network);
    Assignment assignment = ((BranchSolver) method.solver()).watch(network, log);
    List<Step> steps = new ArrayList<>(log.steps());
    if (method == BranchMethod.HARMONIC_DP) {
      steps.add(harmonicSum(network.branches, network.groups));
    }
    steps.add(groups(assignment.trips, assignment.runs));
    String conclusion =
        "The groups' costs add up to " + Phrases.grouped(assignment.distance()) + ".";
    return new Working<>(steps, assignment, conclusion);
  }

  private static Step harmonicSum(int branches, int groups) {
    List<List<String>> rows = new ArrayList<>();
    long total = 0;
    for (int first = 1; first <= groups; first *= 2) {
      int last = Math.min(groups, 2 * first - 1);
      long band = IntStream.rangeClosed(first, last).mapToLong(g -> branches / g).sum();
      rows.add(Phrases.row(Phrases.range(first, last), branches / first, band));
      total += band;
    }
    return Step.of(
        "Why the sum of b/g is about b log b",
        Block.text(
            "Take g in bands that double: 1, then 2 to 3, then 4 to 7, and so on. Each band has"
                + " twice the terms of the one before, at most half as large, so each adds up to at"
                + " most b = %d. There are about log₂ s bands, and s is at most b.",
            branches),
        new Block.Table(List.of("g", "largest b/g", "sum of b/g"), rows),
        Block.text(
            "So each j tries at most %s in all, where s × b is %s.",
            Phrases.count(total, "split"), Phrases.grouped((long) groups * branches)));
  }

  private static Step groups(RoundTrips trips, Partition runs) {
    int[] shown = Excerpt.indices(runs.runs(), MOST_GROUPS);
    List<Figure.BarGroup> groups = new ArrayList<>();
    int drawn = 0;
    for (int run : shown) {
      int start = runs.start(run);
      int size = runs.end(run) - start;
      Figure.Tone tone = run % 2 == 0 ? Figure.Tone.FIRST : Figure.Tone.SECOND;
      List<Figure.Bar> bars = new ArrayList<>();
      for (int member : Excerpt.indices(size, trips.count() <= MOST_BARS ? size : 4)) {
        bars.add(
            new Figure.Bar(
                "branch " + trips.branch(start + member), trips.trip(start + member), tone, false));
      }
      long sum = IntStream.range(start, start + size).mapToLong(trips::trip).sum();
      String heading =
          "Group %d: (%d − 1) × %d = %d"
              .formatted(run + 1, size, sum, trips.of(start, start + size));
      groups.add(new Figure.BarGroup(heading, bars));
      drawn += bars.size();
    }
    List<Block> blocks = new ArrayList<>();
    blocks.add(
        new Block.Picture(
            "The sorted round trips, cut into groups. Each costs (size − 1) × its sum.",
            new Figure.Bars(trips.trip(trips.count() - 1), groups)));
    if (drawn < trips.count()) {
      String middle = shown.length < runs.runs() ? "the groups in the middle, and " : "";
      blocks.add(
          new Block.LeftOut(
              middle
                  + "the middle of any long group: "
                  + Phrases.count(trips.count() - (long) drawn, "branch")
                  + " in all."));
    }
    return new Step("The groups", blocks);
  }
}
