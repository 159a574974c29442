package dev.upsolve.exam;

import dev.upsolve.judge.Shrinking;
import dev.upsolve.judge.TestSource;
import dev.upsolve.judge.language.Allowance;
import dev.upsolve.judge.process.Limits;
import java.io.IOException;

/** A user's own tests, with nothing to say what is legal. */
public record FolderExam(TestSource tests, Limits stated, boolean extraTime) implements Exam {
  @Override
  public Allowance allowing(Allowance usual) {
    return usual.withExtraTime(extraTime);
  }

  @Override
  public Graded sit(Sitting sitting, Limits limits, boolean timeIsChosen) throws IOException {
    return new Graded(sitting.under(limits, tests, Shrinking.Source.NONE), limits, stated);
  }
}
