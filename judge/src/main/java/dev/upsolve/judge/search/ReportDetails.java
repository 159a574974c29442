package dev.upsolve.judge.search;

import dev.upsolve.judge.diagnose.Gauge;
import dev.upsolve.judge.diagnose.Growth;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.choice.Shape;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.language.crash.Cause;
import dev.upsolve.judge.search.inputs.Input;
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
record ReportDetails(Investigation investigation, Tally tally, boolean looksInto) {
  /** Those parts of a report. */
  record Account(List<String> diagnosis, Insight insight, List<String> caveats) {}

  Account ofFailure(Report.Counterexample found) throws IOException {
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
    sentences.addAll(investigation.slowness().submission().build().warnings());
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

  Account ofPass(PassClaim claim) throws IOException {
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
        investigation.slowness().submission(), investigation.search().problem().terms().judge());
  }
}
