package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.grade.Grader;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.search.inputs.Fate;
import dev.upsolve.judge.search.inputs.Input;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Decides what one input shows. Searching and shrinking both go through here, so neither accepts an
 * input that the other would not. Thread-safe.
 *
 * @param cutoff when the validator, the reference and any second look by the checker are stopped
 */
public record Evaluator(
    InputModel model, Optional<Reference> reference, Grader grader, Deadline cutoff) {
  /** How far a run is trusted. */
  public enum Rigour {
    /** A warm run's failure stands. */
    ESTIMATE,
    /** A warm run's failure is confirmed in a new process. */
    CONFIRMED,
    /** It runs in a new process. */
    AFRESH
  }

  public Evaluator with(Grader other, Deadline otherCutoff) {
    return new Evaluator(model, reference, other, otherCutoff);
  }

  /** Returns the same, whose validator and reference are stopped no later than this. */
  public Evaluator helpedUntil(Deadline other) {
    return with(grader, other.orSooner(cutoff));
  }

  public Evaluator stoppedOnce(BooleanSupplier isUnwanted) {
    return with(grader.until(grader.cutoff().orOnce(isUnwanted)), cutoff.orOnce(isUnwanted));
  }

  /** With no patience, the reference is asked only about an input on which the solution fails. */
  public Trial evaluate(TestCase test, Duration patience, Rigour rigour) throws IOException {
    Optional<TestCase> legal = model.legality().admit(test, cutoff);
    return legal.isPresent()
        ? run(legal.get(), patience, rigour)
        : Trial.dropped(
            test, cutoff.hasPassed() ? Fate.OUT_OF_TIME : Fate.ILLEGAL, Optional.empty());
  }

  private Trial run(TestCase test, Duration patience, Rigour rigour) throws IOException {
    Optional<Reach> reach = model.meter().measure(test);
    Reference.Reply reply = ask(test, patience, reach);
    if (looksIllegal(test, reply, reach)) {
      return Trial.dropped(test, Fate.REFERENCE_REFUSED, reply.trouble());
    }
    TestCase answered = test.withAnswer(reply.answer());
    Outcome outcome = rigour == Rigour.AFRESH ? grader.afresh(answered) : grader.estimate(answered);
    Fate fate = fateOf(outcome, reply, reach);
    if (fate.isFinal() && rigour == Rigour.CONFIRMED) {
      outcome = grader.confirm(outcome);
      fate = fateOf(outcome, reply, reach);
    }
    if (fate == Fate.FAILED && patience.isZero()) {
      reply = ask(answered, Input.BRIEF, reach);
      if (looksIllegal(test, reply, reach)) {
        return Trial.dropped(test, Fate.REFERENCE_REFUSED, reply.trouble());
      }
      outcome = outcome.on(test.withAnswer(reply.answer()));
    }
    Trial trial =
        new Trial(
            outcome.test(),
            fate,
            Optional.of(outcome),
            reach,
            outcome.check().trouble().or(reply::trouble),
            Optional.empty());
    return fate == Fate.FAILED || fate == Fate.PUT_OFF ? vetted(trial, test, rigour) : trial;
  }

  /** Drops a failure if the references cast doubt on its input, or on its answer. */
  private Trial vetted(Trial failed, TestCase test, Rigour rigour) throws IOException {
    Optional<String> misgiving = misgivingOf(failed.test(), rigour != Rigour.ESTIMATE);
    if (misgiving.isPresent()) {
      return Trial.dropped(test, Fate.REFERENCE_MISREAD, misgiving);
    }
    boolean restsOnReference =
        !test.setup().isInteractive()
            && test.answer().isEmpty()
            && failed.outcome().orElseThrow().verdict() == Verdict.WA;
    Optional<String> dissent =
        restsOnReference && reference.isPresent()
            ? reference.get().dissent(failed.test(), cutoff)
            : Optional.empty();
    return dissent.isPresent() ? Trial.dropped(test, Fate.REFERENCES_DIFFER, dissent) : failed;
  }

  /**
   * Returns the reference's sign that an input is illegal, if nothing vouches for it. A thorough
   * look takes new processes.
   */
  Optional<String> misgivingOf(TestCase answered, boolean isThorough) throws IOException {
    if (!answered.trust().isGuess()) {
      return Optional.empty();
    }
    Optional<String> misgiving = model.readers().misgivingOf(answered, isThorough, cutoff);
    return misgiving.isEmpty()
            && isThorough
            && answered.answer().isPresent()
            && reference.isPresent()
            && reference.get().otherResult(answered, cutoff).isPresent()
        ? Optional.of("the reference gives it two different results")
        : misgiving;
  }

  private Reference.Reply ask(TestCase test, Duration patience, Optional<Reach> reach)
      throws IOException {
    Reference.Reply reply =
        test.answer().isPresent() || reference.isEmpty() || patience.isZero()
            ? Reference.Reply.of(test.answer())
            : reference.get().answer(test, patience, cutoff);
    if (reply.answer().isPresent()) {
      reach.ifPresent(model.meter()::noteAnswered);
    }
    return reply;
  }

  /**
   * A reference that is merely slow runs out of time only past all that it has answered. An
   * interactor that rejects the reference would reject anything.
   */
  private boolean looksIllegal(TestCase test, Reference.Reply reply, Optional<Reach> reach)
      throws IOException {
    return reply.trouble().isPresent()
        && (reply.crashed()
            ? test.trust().isGuess() || test.setup().isInteractive()
            : test.trust().isGuess() && reach.filter(model.meter()::isBeyondAnswered).isEmpty());
  }

  private Fate fateOf(Outcome outcome, Reference.Reply reply, Optional<Reach> reach)
      throws IOException {
    boolean checkerFailed = outcome.check().trouble().isPresent();
    if (outcome.wasCutOff() || (checkerFailed && grader.cutoff().hasPassed())) {
      return Fate.OUT_OF_TIME;
    } else if (outcome.check().isSame()) {
      return Fate.PASSED;
    } else if ((checkerFailed || outcome.verdict() == Verdict.WA)
        && refusesItsAnswer(outcome.test(), checkerFailed && reference.isEmpty())) {
      return cutoff.hasPassed() ? Fate.OUT_OF_TIME : Fate.CHECKER_REFUSED;
    } else if (checkerFailed) {
      return Fate.CHECKER_FAILED;
    } else if (outcome.passed()) {
      return reference.isEmpty()
          ? Fate.NO_ANSWER
          : reply.crashed() ? Fate.REFERENCE_CRASHED : Fate.REFERENCE_TOO_SLOW;
    }
    return fateOfFailure(outcome, reach);
  }

  private Fate fateOfFailure(Outcome failure, Optional<Reach> reach) throws IOException {
    if (failure.exceededALimit() && reach.filter(model.meter()::hasUnstatedSize).isPresent()) {
      return Fate.UNSTATED_SIZE;
    }
    return model.isDoubtful(failure) ? Fate.PUT_OFF : Fate.FAILED;
  }

  /** Checkers give up on an illegal input. One that is broken has failed on the samples. */
  private boolean refusesItsAnswer(TestCase test, boolean interactorFailed) throws IOException {
    Optional<Content> answer = test.answer();
    return test.trust().isGuess()
        && (test.setup().isInteractive()
            ? interactorFailed
            : answer.isPresent()
                && !test.setup()
                    .checker()
                    .check(test.input(), answer.get(), answer.get(), cutoff)
                    .isSame());
  }
}
