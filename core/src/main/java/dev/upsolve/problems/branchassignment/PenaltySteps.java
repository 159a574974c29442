package dev.upsolve.problems.branchassignment;

import dev.upsolve.explanation.Excerpt;
import dev.upsolve.explanation.Steps;

/** Tells how the search for a penalty began, and what each pass found. */
record PenaltySteps(SearchLog log, int groups, Steps steps) {
  private static final int MOST_PASSES = 16;

  void add() {
    steps.start("penalty").say("penalty.why");
    if (log.passes.isEmpty()) {
      steps.say("penalty.needless", log.trips.count(), groups);
      return;
    }
    long guess = LagrangianSolver.firstPenalty(log.trips, groups);
    long first = log.passes.get(0).penalty();
    steps
        .start("guess")
        .say("guess.why")
        .say("guess.here", LagrangianSolver.sumOfRoots(log.trips), groups, guess);
    if (first != guess) {
      steps.say("guess.useless", first);
    }
    steps
        .start("passes")
        .say("passes.how", groups)
        .table(
            "passes.header",
            Excerpt.of(log.passes.size(), MOST_PASSES),
            index -> {
              SearchLog.Pass pass = log.passes.get((int) index);
              String against =
                  pass.groups() == groups ? "exactly" : pass.groups() > groups ? "many" : "few";
              return Steps.row(
                  index + 1,
                  pass.penalty(),
                  pass.groups(),
                  steps.words().say(against),
                  pass.cost());
            });
    if (!log.tie.isEmpty()) {
      steps.say("passes.tie", log.tie.get(0), log.tie.get(1), groups);
    }
    steps.say("priced", log.priced);
  }
}
