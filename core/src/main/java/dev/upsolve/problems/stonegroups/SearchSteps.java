package dev.upsolve.problems.stonegroups;

import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Steps;
import dev.upsolve.problem.Explainer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Watches a search over the piles, and tells what its states are and which it reached. */
final class SearchSteps implements PileSearch.Listener {
  private static final int MOST_DEPTHS = 20;
  private static final int STATES_A_DEPTH = 3;

  private final Piles start;
  private final Steps steps;
  private final List<Integer> counts = new ArrayList<>();
  private final List<List<String>> examples = new ArrayList<>();
  private Piles tallest;

  SearchSteps(Piles start, Steps steps) {
    this.start = start;
    this.steps = steps;
    tallest = start;
  }

  @Override
  public void reached(int depth, Piles piles) {
    if (depth == counts.size()) {
      counts.add(0);
      examples.add(new ArrayList<>());
    }
    counts.set(depth, counts.get(depth) + 1);
    if (counts.get(depth) <= STATES_A_DEPTH) {
      examples.get(depth).add(StoneExplainer.show(piles, 1));
    }
    tallest = piles.largest() > tallest.largest() ? piles : tallest;
  }

  Explainer.Working<Levelling> watch(boolean sorts) {
    PileSearch search = sorts ? new SortedBfsSolver(this) : new BfsSolver(this);
    Levelling levelling = search.solve(start);
    long sum = start.sum();
    steps.start("state").say("state.why", sum, start.size(0), start.size(1), start.size(2));
    if (sorts) {
      addSorting();
    }
    if (counts.isEmpty()) {
      steps.start("search").say("search.needless", sum);
      return new Explainer.Working<>(levelling, steps.words().say("impossible.sum"));
    }
    steps
        .start("size")
        .say("size.why", sum - 2, tallest.largest(), StoneExplainer.show(tallest, 1))
        .say(
            sorts ? "size.sorted" : "size.plain",
            search.states((int) sum),
            sum * sum,
            sum * sum * sum);
    steps
        .start("search")
        .say("search.how", counts.stream().mapToLong(Integer::longValue).sum())
        .table(
            "search.header",
            Excerpt.of(counts.size(), MOST_DEPTHS),
            depth -> Steps.row(depth, counts.get((int) depth), firstStates((int) depth)));
    return new Explainer.Working<>(levelling, steps.words().say("impossible.search"));
  }

  /** The gap takes the place of the last state shown, so it always stands for two or more. */
  private String firstStates(int depth) {
    List<String> states = examples.get(depth);
    return counts.get(depth) <= STATES_A_DEPTH
        ? String.join(" ", states)
        : String.join(" ", states.subList(0, STATES_A_DEPTH - 1)) + " …";
  }

  private void addSorting() {
    Piles sorted = sorted(start);
    List<List<String>> rows = new ArrayList<>();
    for (int[] pair : new int[][] {{0, 1}, {0, 2}, {1, 2}}) {
      String sizes = sorted.size(pair[0]) + ", " + sorted.size(pair[1]);
      Piles next = sorted.after(sorted.moveBetween(pair[0], pair[1]));
      rows.add(
          sorted.size(pair[0]) == sorted.size(pair[1])
              ? List.of(sizes, steps.words().say("sorting.equal"), "")
              : List.of(sizes, StoneExplainer.show(next, 1), StoneExplainer.show(sorted(next), 1)));
    }
    steps
        .start("sorting")
        .say("sorting.why", StoneExplainer.show(sorted, 1))
        .table("sorting.header", rows);
  }

  private static Piles sorted(Piles piles) {
    long[] sizes = IntStream.range(0, 3).mapToLong(piles::size).sorted().toArray();
    return new Piles(sizes[0], sizes[1], sizes[2]);
  }
}
