package dev.upsolve.judge.search;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.search.inputs.Fate;
import dev.upsolve.judge.search.inputs.Schedule;
import dev.upsolve.judge.search.trial.Evaluator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a search has covered, and so what it may claim if it finds no failure.
 *
 * @param source that of the generated inputs, if there were any
 */
record PassClaim(
    Tally tally,
    Evaluator evaluator,
    Optional<Schedule> source,
    Problem problem,
    Report.AppliedLimits limits) {
  private static final int FEWEST_TRIED = 10;
  private static final int MOST_RULES_NAMED = 8;

  private Report.Oracle oracle() {
    return problem.setup().isInteractive()
        ? Report.Oracle.INTERACTOR
        : evaluator.reference().isPresent()
            ? Report.Oracle.REFERENCE
            : problem.setup().checker() instanceof TokenChecker
                ? Report.Oracle.NONE
                : Report.Oracle.CHECKER;
  }

  /** Refuses a pass that would be a false comfort. */
  void requireSubstance() throws RefusalException {
    if (tally.wasAllBlank()) {
      throw new RefusalException(
          Reason.NOTHING_CHECKED,
          "every expected output was empty, which shows nothing; the answers must be on standard"
              + " output, not in a file");
    } else if (problem.isSelfContained()) {
      requireAny();
    } else if (source.isPresent()) {
      requireEnough(source.get().isExhausted());
    }
  }

  /** A bank's problem may have few inputs, or only fixed tests. */
  private void requireAny() throws RefusalException {
    if (tally.count(Fate.PASSED) == 0) {
      throw new RefusalException(
          Reason.NOTHING_CHECKED,
          "no output could be checked. " + String.join(" ", problem.notes().get()));
    }
  }

  private void requireEnough(boolean ranOut) throws RefusalException {
    int tried =
        tally.generated(Fate.PASSED)
            + (oracle() == Report.Oracle.NONE ? tally.generated(Fate.NO_ANSWER) : 0);
    int failed =
        Stream.of(Fate.REFERENCE_CRASHED, Fate.REFERENCE_REFUSED, Fate.CHECKER_REFUSED)
            .mapToInt(tally::generated)
            .sum();
    boolean allThereAre = ranOut && !evaluator.model().hasGenerator() && tried > 0 && failed == 0;
    if (allThereAre || (tried >= FEWEST_TRIED && FEWEST_TRIED * tried >= failed)) {
      return;
    }
    Optional<String> cause =
        gaps()
            .filter(fate -> fate != Fate.OUT_OF_TIME && tally.generated(fate) > tried)
            .max(Comparator.comparingInt(tally::generated))
            .map(this::account)
            .or(
                () ->
                    Optional.of("The generator gives no others; does it use its seed?")
                        .filter(unused -> ranOut));
    throw new RefusalException(
        cause.isPresent() ? Reason.NOTHING_CHECKED : Reason.TOO_LITTLE_TIME,
        "only "
            + Phrases.count(tried, "generated input")
            + " could be tried, which shows nothing"
            + cause.map(". "::concat).orElse(""));
  }

  Optional<Report.Generation> generation(boolean isAPass) {
    Report.Coverage coverage = tally.coverage();
    Optional<Reach> reach =
        oracle() == Report.Oracle.NONE ? coverage.reachOfAll() : coverage.reach();
    return source.map(
        inputs ->
            new Report.Generation(
                oracle(),
                evaluator.model().format(),
                evaluator.model().inferred(),
                reach.map(evaluator.model().meter()::shortfalls).orElse(List.of()),
                inputs.isExhausted(),
                isAPass ? inputs.exhausted() : Optional.empty(),
                inputs.packedCases()));
  }

  /** Returns how many inputs were dropped, for each cause. */
  List<String> dropped() {
    return gaps().filter(Fate::isDropped).map(fate -> account(fate) + ".").toList();
  }

  /** Whether the worst time is near the limit, or within it only by the language's extra time. */
  boolean isSlow() {
    long worst = tally.coverage().maxTimeMs().orElse(0);
    return 2 * worst > limits.applied().time().toMillis()
        || worst > limits.stated().time().toMillis();
  }

  /** Returns all that a pass does not cover. */
  List<String> caveats() {
    List<String> caveats = new ArrayList<>();
    evaluator
        .model()
        .inferred()
        .map(inferred -> inferred.assumed().rules())
        .filter(rules -> !rules.isEmpty())
        .ifPresent(
            rules ->
                caveats.add(
                    "Every generated input keeps what only the samples suggest: "
                        + Phrases.list(rules, MOST_RULES_NAMED)
                        + "."));
    evaluator.model().inferred().stream()
        .flatMap(inferred -> inferred.assumed().doubts().stream())
        .forEach(doubt -> caveats.add("A bound is ambiguous: " + doubt + "."));
    if (source.isPresent()
        && (oracle() == Report.Oracle.NONE || oracle() == Report.Oracle.CHECKER)) {
      caveats.add(
          oracle() == Report.Oracle.NONE
              ? "With no reference, generated inputs were checked only for crashes and limits; "
                  + tally.coverage().checkedInWords()
                  + "."
              : "With no reference, the checker had no answer to compare an output with.");
    }
    gaps().forEach(fate -> caveats.add(account(fate) + "."));
    source.ifPresent(inputs -> caveats.addAll(inputs.caveats()));
    long worst = tally.coverage().maxTimeMs().orElse(0);
    if (2 * worst > limits.applied().time().toMillis()) {
      caveats.add(
          "The worst time, "
              + Phrases.grouped(worst)
              + " ms, is above half the limit; a slower machine may exceed it.");
    }
    return caveats;
  }

  /** Returns the fates that kept some input from being checked as the others were. */
  private Stream<Fate> gaps() {
    boolean checksAlone =
        source.isPresent()
            && (oracle() == Report.Oracle.CHECKER || oracle() == Report.Oracle.INTERACTOR);
    return Stream.of(Fate.values())
        .filter(
            fate -> fate == Fate.NO_ANSWER ? checksAlone : fate.isDropped() || fate.isUnanswered())
        .filter(fate -> tally.count(fate) > 0);
  }

  /** Says how many inputs met a fate, and why. */
  private String account(Fate fate) {
    String why =
        switch (fate) {
          case NO_ANSWER -> "the checker needs an answer, and there is no reference";
          case REFERENCE_TOO_SLOW -> "the reference is too slow";
          case REFERENCE_CRASHED -> "the reference failed";
          case ILLEGAL -> "illegal";
          case REFERENCE_REFUSED -> "perhaps illegal, since the reference failed";
          case REFERENCE_MISREAD -> "the solution fails, but the input is probably illegal";
          case REFERENCES_DIFFER -> "two right solutions disagree";
          case CHECKER_REFUSED ->
              "perhaps illegal, since the checker does not accept the reference's answer";
          case UNSTATED_SIZE ->
              "the solution exceeded a limit, but nothing states that inputs are so large";
          case OUT_OF_TIME -> "the search ran out of time";
          case PASSED, FAILED, PUT_OFF, CHECKER_FAILED ->
              throw new IllegalArgumentException(fate + " is no caveat");
        };
    int count = tally.count(fate);
    return Phrases.count(count, "input")
        + tally.reach(fate).map(reach -> ", with " + reach + ",").orElse("")
        + (count == 1 ? " was " : " were ")
        + (fate.isDropped() ? "dropped: " : "checked only for crashes and limits: ")
        + why
        + tally.trouble(fate).map(trouble -> " (" + trouble + ")").orElse("");
  }
}
