package dev.upsolve.judge.stress;

import dev.upsolve.judge.TestCase;
import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.check.Difference;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.MachineException;
import java.io.IOException;
import java.util.Optional;

/** Lets a slight or doubtful difference pass, so that the search goes on, and remembers it. */
public final class LenientChecker implements Checker {
  private final Checker strict;
  private final Optional<OddAnswers> odd;
  private Optional<Content> input = Optional.empty();
  private Optional<Content> answer = Optional.empty();

  /**
   * Wraps the checker that would refuse it.
   *
   * @param odd present if inputs may be illegal, which makes a difference from an odd answer
   *     doubtful
   */
  public LenientChecker(Checker strict, Optional<OddAnswers> odd) {
    this.strict = strict;
    this.odd = odd;
  }

  @Override
  public Optional<Difference> check(Content input, Content output, Content answer)
      throws IOException {
    Optional<Difference> found;
    try {
      found = strict.check(input, output, answer);
    } catch (IOException failure) {
      if (odd.isEmpty() || failure instanceof MachineException) {
        throw failure;
      }
      // Checkers give up on an illegal input. One that is broken has failed on the samples.
      return Optional.empty();
    }
    if (found.isEmpty()
        || (found.get().kind() == Difference.Kind.SUBSTANCE
            && !(odd.isPresent() && odd.get().include(answer)))) {
      return found;
    }
    remember(input, answer);
    return Optional.empty();
  }

  private synchronized void remember(Content other, Content itsAnswer) throws IOException {
    if (input.isEmpty() || other.size() < input.get().size()) {
      input = Optional.of(other);
      answer = Optional.of(itsAnswer);
    }
  }

  /** Returns the shortest input with such a difference, as a test that refuses it. */
  public synchronized Optional<TestCase> slightest() {
    return input.map(
        content ->
            new TestCase(
                "the shortest on which they differ", content, answer, TestCase.Setup.of(strict)));
  }
}
