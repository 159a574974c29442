package dev.upsolve.judge.search;

import dev.upsolve.judge.check.Check;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.language.crash.Cause;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.search.inputs.Fate;
import dev.upsolve.judge.search.trial.KeptInputs;
import dev.upsolve.judge.search.trial.Trial;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** What the trials so far have shown. They count in order, up to the first that is final. */
final class Tally {
  /** The trials that met one fate. */
  private static final class Account {
    int count;
    int generated;
    Optional<Reach> reach = Optional.empty();
    Optional<String> trouble = Optional.empty();
  }

  /**
   * A trial that went against the solution.
   *
   * @param number its place among those that ran, from 1; or 0 if it failed only when repeated
   */
  record Finding(int number, Trial trial) {}

  private final KeptInputs kept = new KeptInputs();
  private final Map<Fate, Account> accounts = new EnumMap<>(Fate.class);
  private final RunFigures figures = new RunFigures();
  private Optional<Finding> last = Optional.empty();
  private Optional<Finding> putOff = Optional.empty();
  private Optional<Reach> checked = Optional.empty();
  private Optional<Reach> tried = Optional.empty();

  private int tests;
  private int unchecked;
  private int unfinished;
  private Optional<Cause> death = Optional.empty();
  private boolean sawOutput;
  private Optional<String> misaligned = Optional.empty();

  synchronized void count(Trial trial) throws IOException {
    Account account = of(trial.fate());
    account.count++;
    account.generated += trial.test().trust() == Trust.GIVEN ? 0 : 1;
    account.reach = joined(account.reach, trial.reach());
    account.trouble = account.trouble.or(trial::trouble);
    if (trial.fate().isDropped()) {
      return;
    }
    Outcome outcome = trial.outcome().orElseThrow();
    tests++;
    unchecked += trial.isChecked() ? 0 : 1;
    unfinished += outcome.execution().succeeded() ? 0 : 1;
    death = death.or(outcome::cause);
    tried = joined(tried, trial.reach());
    checked = trial.isChecked() ? joined(checked, trial.reach()) : checked;
    sawOutput |= trial.isChecked() && !outcome.isBlank();
    if (misaligned.isEmpty() && outcome.check().result() == Check.Result.MISALIGNED) {
      misaligned =
          Optional.of(
              "On test "
                  + tests
                  + " ("
                  + trial.test().origin()
                  + ") the output passes only since spacing is ignored, and the answer looks drawn"
                  + " or aligned.");
    }
    figures.add(trial);
    kept.add(trial);
    note(tests, trial);
  }

  private void note(int number, Trial trial) {
    if (trial.fate().isFinal() && last.isEmpty()) {
      last = Optional.of(new Finding(number, trial));
    } else if (trial.fate() == Fate.PUT_OFF && putOff.isEmpty()) {
      putOff = Optional.of(new Finding(number, trial));
    }
  }

  private static Optional<Reach> joined(Optional<Reach> known, Optional<Reach> more) {
    return known.isEmpty() || more.isEmpty()
        ? known.or(() -> more)
        : Optional.of(known.get().and(more.get()));
  }

  private Account of(Fate fate) {
    return accounts.computeIfAbsent(fate, unused -> new Account());
  }

  /** Takes a further run of a test that has been counted. */
  synchronized void addRepeat(Trial trial) {
    note(0, trial);
    if (!trial.fate().isDropped()) {
      figures.measure(trial);
    }
  }

  /** Makes a difference that was put off the failure, as nothing firmer has turned up. */
  synchronized void endWith(Finding doubtful) {
    last = last.or(() -> Optional.of(doubtful));
  }

  /** Returns the trial that ended the search. */
  synchronized Optional<Finding> last() {
    return last;
  }

  /** Returns the first difference that was put off. */
  synchronized Optional<Finding> putOff() {
    return putOff;
  }

  synchronized int count(Fate fate) {
    return of(fate).count;
  }

  /** Counts only those that are not the problem's own tests. */
  synchronized int generated(Fate fate) {
    return of(fate).generated;
  }

  synchronized Optional<Reach> reach(Fate fate) {
    return of(fate).reach;
  }

  /** Returns how a helping program first failed on an input of this fate. */
  synchronized Optional<String> trouble(Fate fate) {
    return of(fate).trouble;
  }

  /** Whether outputs were checked, and all of them and their answers were empty. */
  synchronized boolean wasAllBlank() {
    return tests > unchecked && !sawOutput;
  }

  /** Returns how many runs ended with an error, or past a limit. */
  synchronized int unfinished() {
    return unfinished;
  }

  /** Returns the first cause that a run gave for its end. */
  synchronized Optional<Cause> death() {
    return death;
  }

  /** Returns the first test that passed only since spacing is ignored, in a few words. */
  synchronized Optional<String> misaligned() {
    return misaligned;
  }

  /** Returns some of the inputs that were run, for a second pass. */
  KeptInputs kept() {
    return kept;
  }

  /** These are to be read only while no trial is under way. */
  RunFigures figures() {
    return figures;
  }

  synchronized Report.Coverage coverage() {
    return new Report.Coverage(
        tests, unchecked, checked, tried, figures.maxTimeMs(), figures.maxMemoryKb());
  }
}
