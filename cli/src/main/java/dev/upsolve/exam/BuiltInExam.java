package dev.upsolve.exam;

import dev.upsolve.judge.TestSource;
import dev.upsolve.judge.language.Allowance;
import dev.upsolve.judge.process.Limits;
import java.io.IOException;
import java.util.Optional;

/** A built-in problem's tests, after any of the user's own. */
public record BuiltInExam(BuiltInProblem problem, TestSource tests) implements Exam {
  @Override
  public Limits stated() {
    return problem.limits();
  }

  @Override
  public Allowance allowing(Allowance usual) {
    return usual.withExtraTime(problem.problem().statement().extraTime());
  }

  @Override
  public Graded sit(Sitting sitting, Limits limits, boolean timeIsChosen) throws IOException {
    return new Graded(
        sitting.under(limits, tests, failed -> Optional.of(problem.shrinking())), limits, stated());
  }
}
