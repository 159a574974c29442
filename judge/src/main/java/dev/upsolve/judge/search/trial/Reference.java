package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.check.Check;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.ScratchFolder;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.process.Call;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.search.inputs.Input;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * A right solution, which gives the answers. It may be asked from any thread.
 *
 * @param second another, since some are wrong on an edge
 */
public record Reference(Helper helper, Part<Reference> second, ScratchFolder scratch) {
  private static final int MEMORY_MB = 2048;
  private static final int VETTING_SHARE = 4;

  /** What it made of an input: an answer, or else what went wrong. */
  record Reply(Optional<Content> answer, boolean crashed, Optional<String> trouble) {
    static Reply of(Optional<Content> answer) {
      return new Reply(answer, false, Optional.empty());
    }
  }

  /**
   * Holds the format, the validator and the references to the given tests, as far as time allows.
   */
  public static Optional<Reference> vetted(
      Problem problem, List<TestCase> given, Effort effort, Budget budget, ScratchFolder scratch)
      throws IOException {
    if (!problem.references().isEmpty()) {
      budget.excusing(problem.references().get(0)::get);
    }
    Deadline deadline = budget.after(effort.time().dividedBy(VETTING_SHARE).plus(Input.BRIEF));
    for (int i = 0; i < given.size() && !deadline.hasPassed(); i++) {
      Refusals.requireLegal(given.get(i), problem.format(), deadline);
    }

    Optional<Reference> first = passing(problem.references(), given, deadline, scratch);
    int tried = 0;
    while (first.isPresent()
        && !problem.references().get(tried).get().equals(first.map(Reference::helper))) {
      tried++;
    }
    List<Part<Helper>> rest = problem.references().stream().skip(tried + 1L).toList();
    Part.Maker<Reference> second =
        () -> {
          budget.excusing(() -> rest.isEmpty() ? Optional.empty() : rest.get(0).get());
          return anyPassing(rest, given, budget.after(Input.BRIEF), scratch);
        };
    return first.map(found -> new Reference(found.helper(), Part.whenNeeded(second), scratch));
  }

  /**
   * Returns the first of a problem's references that can be built and passes some tests, or nothing
   * if none can be built. Tests that there is no time for are passed over.
   */
  private static Optional<Reference> passing(
      List<Part<Helper>> candidates, List<TestCase> tests, Deadline deadline, ScratchFolder scratch)
      throws IOException {
    RefusalException first = null;
    for (Part<Helper> candidate : candidates) {
      Optional<Reference> reference =
          candidate.get().map(helper -> new Reference(helper, Part.none(), scratch));
      try {
        if (reference.isPresent()) {
          for (int i = 0; i < tests.size() && !deadline.hasPassed(); i++) {
            reference.get().requirePass(tests.get(i), deadline);
          }
          return reference;
        }
      } catch (RefusalException wrong) {
        first = first == null ? wrong : first;
      }
    }
    if (first != null) {
      throw first;
    }
    return Optional.empty();
  }

  /** Returns the same, or nothing if none passes. */
  public static Optional<Reference> anyPassing(
      List<Part<Helper>> candidates, List<TestCase> tests, Deadline deadline, ScratchFolder scratch)
      throws IOException {
    try {
      return passing(candidates, tests, deadline, scratch);
    } catch (RefusalException noneDoes) {
      return Optional.empty();
    }
  }

  /**
   * Says so if the second does not give a test's answer. One that is too slow, or crashes, says
   * nothing.
   */
  Optional<String> dissent(TestCase answered, Deadline cutoff) throws IOException {
    Optional<Helper> other = second.get().map(Reference::helper);
    if (other.isEmpty()) {
      return Optional.empty();
    }
    Execution run = other.get().run(call(answered, Input.BRIEF, cutoff));
    return check(answered, run, cutoff).result() == Check.Result.DIFFERS
        ? Optional.of(helper.name() + " and " + other.get().name())
        : Optional.empty();
  }

  Reply answer(TestCase test, Duration patience, Deadline cutoff) throws IOException {
    Execution run = helper.run(call(test, patience, cutoff));
    if (!run.succeeded()) {
      return new Reply(Optional.empty(), hasCrashed(run), Optional.of(helper.troubleOf(run)));
    }
    Check talk = test.check(run, false, cutoff);
    return talk.difference().isPresent() || talk.trouble().isPresent()
        ? new Reply(
            Optional.empty(),
            true,
            Optional.of(talk.trouble().orElse(helper.name() + " is rejected by the interactor")))
        : Reply.of(Optional.of(scratch.keep(test.resultOf(run))));
  }

  /** A test that is too large for it shows nothing against it. */
  private void requirePass(TestCase test, Deadline cutoff) throws IOException {
    Execution run = helper.run(call(test, Input.BRIEF, cutoff));
    if (hasCrashed(run)) {
      throw new RefusalException(
              Reason.HELPER_FAILED,
              "on " + test.origin() + ", the reference " + helper.troubleOf(run))
          .showing("Input", test.input());
    }
    Check check = check(test, run, cutoff);
    if (check.trouble().isPresent() && !cutoff.hasPassed()) {
      throw Refusals.checkerFailed(
          test, check.trouble().get(), "The reference printed", run.output());
    } else if (check.result() == Check.Result.DIFFERS) {
      throw Refusals.withOutputs(
          new RefusalException(Reason.REFERENCE_DISAGREES, "the reference fails " + test.origin()),
          test,
          "The reference printed",
          run.output());
    }
  }

  /** The answer may have come from a warm run, and must hold in a new process too. */
  public void requireSteadyAnswer(TestCase test, Deadline cutoff) throws IOException {
    Optional<Execution> other = otherResult(test, cutoff);
    if (other.isPresent()) {
      throw Refusals.withOutputs(
          new RefusalException(
              Reason.HELPER_FAILED,
              "the reference is erratic: it gave one input two different results"),
          test,
          "Then it printed",
          other.get().output());
    }
  }

  /** Runs it in a new process, and returns that run unless it gives the test's answer. */
  Optional<Execution> otherResult(TestCase test, Deadline cutoff) throws IOException {
    Execution run = helper.program().run(call(test, Input.LONG, cutoff));
    return hasCrashed(run) || check(test, run, cutoff).result() == Check.Result.DIFFERS
        ? Optional.of(run)
        : Optional.empty();
  }

  static Call call(TestCase test, Duration patience, Deadline cutoff) throws IOException {
    return test.call(new Limits(patience, MEMORY_MB), Call.AMPLE_OUTPUT, cutoff);
  }

  private static boolean hasCrashed(Execution run) {
    return run.overrun() == Execution.Overrun.NONE && run.exitCode() != 0;
  }

  private static Check check(TestCase test, Execution run, Deadline cutoff) throws IOException {
    return run.succeeded() ? test.check(run, false, cutoff) : Check.UNANSWERED;
  }
}
