package dev.upsolve.problems.branchassignment;

import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Steps;
import dev.upsolve.problem.Method;
import dev.upsolve.technique.Layer;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells how a method filled the table of least costs, and why it may skip the splits that it does.
 */
record TableSteps(SearchLog log, int groups, Steps steps) {
  private static final int MOST_ROWS = 12;

  void add(Method<Network, Assignment> method, BranchSolver solver) {
    addRecurrence();
    if (method == BranchMethod.HARMONIC_DP) {
      steps.start("bound").say("bound.why");
      addSecondRow(solver);
      addHarmonicSum();
    } else if (method == BranchMethod.DIVIDE_AND_CONQUER) {
      steps.start("monotone").say("monotone.why");
      addSecondRow(solver);
    }
    steps
        .start("table")
        .say("table.how")
        .table(
            "table.header",
            Excerpt.of(groups, MOST_ROWS),
            g -> {
              SearchLog.Row row = log.rows.get((int) g);
              return Steps.row(
                  g + 1, steps.words().range(row.firstEnd(), row.lastEnd()), row.priced());
            })
        .say("priced", log.priced);
  }

  /** Works out the table's last entry from the row before it. */
  private void addRecurrence() {
    int branches = log.trips.count();
    steps.start("recurrence").say("recurrence.why");
    if (groups == 1) {
      steps.say("recurrence.single", branches, log.trips.of(0, branches));
      return;
    }
    Layer before = log.latest.getLast();
    int best = log.latest.getFirst().splitAt(branches);
    steps
        .say("recurrence.here", groups, branches, best)
        .table(
            "recurrence.header",
            Excerpt.of(branches - before.firstEnd(), MOST_ROWS, best - before.firstEnd()),
            index -> {
              int split = before.firstEnd() + (int) index;
              long last = log.trips.of(split, branches);
              return Steps.row(split, before.costAt(split), last, before.costAt(split) + last);
            });
  }

  /** The real run may need one entry of this row, or thousands, so a few are filled apart. */
  private void addSecondRow(BranchSolver solver) {
    int branches = Math.min(log.trips.count(), MOST_ROWS);
    if (branches < 2) {
      return;
    }
    IntSummaryStatistics[] tried =
        Stream.generate(IntSummaryStatistics::new)
            .limit(branches + 1L)
            .toArray(IntSummaryStatistics[]::new);
    SearchLog small = new SearchLog(log.trips);
    // One more item, which is free and forms a third group, makes every end of row 2 useful.
    solver
        .partitioner(log.trips, 3, small)
        .partition(
            branches + 1,
            3,
            (from, to) -> {
              if (small.rows.size() == 1) {
                tried[to].accept(from);
              }
              return to > branches ? 0 : log.trips.of(from, to);
            });
    Layer row = small.latest.getLast();
    steps
        .say("second", branches)
        .table(
            "second.header",
            IntStream.rangeClosed(2, branches)
                .mapToObj(
                    end ->
                        Steps.row(
                            end,
                            steps.words().range(tried[end].getMin(), tried[end].getMax()),
                            row.splitAt(end),
                            end - row.splitAt(end),
                            row.costAt(end)))
                .toList());
  }

  private void addHarmonicSum() {
    int branches = log.trips.count();
    List<List<String>> rows = new ArrayList<>();
    long total = 0;
    for (int first = 1; first <= groups; first *= 2) {
      int last = Math.min(groups, 2 * first - 1);
      long band = IntStream.rangeClosed(first, last).mapToLong(g -> branches / g).sum();
      rows.add(Steps.row(steps.words().range(first, last), branches / first, band));
      total += band;
    }
    steps
        .start("harmonic")
        .say("harmonic.why")
        .table("harmonic.header", rows)
        .say("harmonic.here", total, (long) groups * branches);
  }
}
