package dev.upsolve;

import dev.upsolve.problem.Names;
import dev.upsolve.problem.Problem;
import dev.upsolve.problems.branchassignment.BranchAssignmentProblem;
import dev.upsolve.problems.flipandshift.FlipAndShiftProblem;
import dev.upsolve.problems.stonegroups.StoneGroupsProblem;
import dev.upsolve.problems.turngame.TurnGameProblem;
import dev.upsolve.problems.whitelines.WhiteLinesProblem;
import java.util.List;
import java.util.Optional;

/** Every problem that Upsolve knows. */
public final class Catalog {
  private Catalog() {}

  /** Returns the problems, in the order in which they are listed to users. */
  public static List<Problem<?, ?>> problems() {
    return List.of(
        new StoneGroupsProblem(),
        TurnGameProblem.first(),
        TurnGameProblem.second(),
        new WhiteLinesProblem(),
        new BranchAssignmentProblem(),
        new FlipAndShiftProblem());
  }

  /**
   * Finds a problem by its name, a judge's id, its page's address or its Korean title, ignoring
   * case and spaces.
   */
  public static Optional<Problem<?, ?>> find(String query) {
    String key = Names.key(query.contains("/") ? Addresses.idIn(query) : query);
    for (Problem<?, ?> problem : problems()) {
      if (problem.names().keys().contains(key)) {
        return Optional.of(problem);
      }
    }
    return Optional.empty();
  }
}
