package dev.upsolve.judge.search;

import dev.upsolve.judge.diagnose.Gauge;
import dev.upsolve.judge.diagnose.Growth;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.choice.Shape;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.Build;
import dev.upsolve.judge.language.crash.Cause;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.search.inputs.Input;
import dev.upsolve.judge.search.inputs.Schedule;
import dev.upsolve.judge.search.trial.Trial;
import dev.upsolve.judge.shrink.Neighbour;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * Gathers what a report says beyond its verdict.
 *
 * @param looksInto whether further runs are made for that
 */
record ReportDetails(
    Investigation investigation, Tally tally, Optional<Schedule> schedule, boolean looksInto) {
  /** Those parts of a report. */
  private record Account(List<String> diagnosis, Insight insight, List<String> caveats) {}

  /** Returns the whole report, with the caveats and remarks that the search has gathered. */
  Report report(Optional<Report.Counterexample> found, List<String> caveats, List<String> remarks)
      throws IOException {
    Problem problem = investigation.search().problem();
    Build build = investigation.submission().build();
    PassClaim claim =
        new PassClaim(tally, investigation.evaluator(), schedule, problem, investigation.limits());
    Account account = found.isPresent() ? ofFailure(found.get()) : ofPass(claim);
    Optional<String> remark = found.isPresent() ? unvouched(found.get()) : tally.misaligned();
    return new Report(
        found.map(known -> known.outcome().verdict()).orElse(Verdict.AC),
        investigation.limits(),
        tally.coverage(),
        claim.generation(found.isEmpty()),
        found,
        account.diagnosis(),
        account.insight(),
        Stream.of(
                found.isPresent() ? claim.dropped() : claim.caveats(),
                account.caveats(),
                build.caveats(),
                caveats)
            .flatMap(List::stream)
            .toList(),
        Stream.of(build.remarks(), remark.stream().toList(), remarks, problem.notes().get())
            .flatMap(List::stream)
            .toList());
  }

  /** Shrinking by an inferred format loses whatever vouched for the input that failed first. */
  private static Optional<String> unvouched(Report.Counterexample found) {
    return !found.guessed() && found.outcome().test().trust().isGuess()
        ? Optional.of(
            "Nothing vouches for the shrunk input, which may break a promise of the problem. The"
                + " one that it was shrunk from is legal, and fails too.")
        : Optional.empty();
  }

  private Account ofFailure(Report.Counterexample found) throws IOException {
    Outcome failure = found.outcome();
    Diagnosis diagnosis = new Diagnosis(investigation, tally);
    Optional<Neighbour> nearest =
        looksInto && found.growth().isEmpty()
            ? diagnosis.nearestPassing(failure)
            : Optional.empty();
    List<String> sentences =
        new ArrayList<>(
            looksInto
                ? diagnosis.of(found, nearest)
                : failure.cause().map(Cause::sentence).stream().toList());
    files()
        .onFailure(failure, investigation.evaluator().grader().limits(), investigation.budget().end)
        .ifPresent(sentences::add);
    sentences.addAll(investigation.submission().build().warnings());
    Optional<Trial> trial =
        tally
            .last()
            .map(Tally.Finding::trial)
            .filter(first -> first.test().input().equals(failure.test().input()));
    Optional<Input> source = trial.flatMap(Trial::source);
    return new Account(
        List.copyOf(sentences),
        new Insight(
            exponentOf(found.growth()),
            nearest,
            summaryOf(found, trial),
            source.flatMap(Input::recipe).filter(recipe -> recipe.shape().isPresent())),
        List.of());
  }

  private Optional<String> summaryOf(Report.Counterexample found, Optional<Trial> unshrunk)
      throws IOException {
    Optional<Reach> reach =
        found
            .growth()
            .map(growth -> growth.ladder().top())
            .or(() -> unshrunk.flatMap(Trial::reach));
    Optional<Format> format = investigation.evaluator().model().format();
    if (reach.isEmpty() && format.isPresent()) {
      reach = format.get().reachOf(found.input());
    }
    Optional<Input> source = unshrunk.flatMap(Trial::source);
    return Stream.of(
            reach.map(Reach::toString),
            source.flatMap(Input::shape).map(Shape::toString),
            source.flatMap(Input::printer).map("printed by "::concat))
        .flatMap(Optional::stream)
        .reduce((first, second) -> first + "; " + second);
  }

  private Account ofPass(PassClaim claim) throws IOException {
    claim.requireSubstance();
    List<String> caveats = new ArrayList<>();
    Optional<Trial> slowest =
        tally.figures().slowest().filter(unused -> looksInto && claim.isSlow());
    Optional<Growth> growth = Optional.empty();
    if (slowest.isPresent()) {
      growth = investigation.slowness().growthTo(slowest.get());
      List<String> why =
          investigation.slowness().account(slowest.get().outcome().orElseThrow(), growth);
      if (!why.isEmpty()) {
        caveats.add("On the slowest input, " + String.join("; ", why) + ".");
      }
    }
    files().onPass().ifPresent(caveats::add);
    return new Account(
        List.of(),
        new Insight(exponentOf(growth), Optional.empty(), Optional.empty(), Optional.empty()),
        caveats);
  }

  private static OptionalDouble exponentOf(Optional<Growth> growth) {
    return growth.filter(known -> known.gauge() == Gauge.TIME).stream()
        .mapToDouble(Growth::exponent)
        .findFirst();
  }

  private FileRemarks files() {
    return new FileRemarks(
        investigation.submission(), investigation.search().problem().terms().judge());
  }
}
