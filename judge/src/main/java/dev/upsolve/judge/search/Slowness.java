package dev.upsolve.judge.search;

import dev.upsolve.judge.diagnose.Gauge;
import dev.upsolve.judge.diagnose.Growth;
import dev.upsolve.judge.diagnose.GrowthMeter;
import dev.upsolve.judge.diagnose.HotLines;
import dev.upsolve.judge.diagnose.Ladder;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.Probes;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.search.inputs.Input;
import dev.upsolve.judge.search.trial.Budget;
import dev.upsolve.judge.search.trial.Evaluator;
import dev.upsolve.judge.search.trial.InputModel;
import dev.upsolve.judge.search.trial.Trial;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds out why a run takes so much time or memory. */
record Slowness(Evaluator evaluator, Submission submission, Budget budget, Progress progress) {
  private static final Duration MEASURING = Duration.ofSeconds(4);
  private static final Duration SAMPLING = Duration.ofMillis(700);

  /** Returns how time grows towards a trial's input, or memory if it has run out of that. */
  Optional<Growth> growthTo(Trial trial) throws IOException {
    Outcome outcome = trial.outcome().orElseThrow();
    InputModel model = evaluator.model();
    Optional<Format> format =
        outcome.passed() || outcome.isTooSlow() || outcome.verdict() == Verdict.MLE
            ? model.formatOf(outcome.test())
            : Optional.empty();
    Optional<Reach> top = format.isEmpty() ? Optional.empty() : model.reachOf(trial, format.get());
    if (top.isEmpty()) {
      return Optional.empty();
    }
    progress.begin("Measuring growth");
    Deadline deadline = budget.after(MEASURING);
    return new GrowthMeter(
            outcome.verdict() == Verdict.MLE ? Gauge.MEMORY : Gauge.TIME,
            submission.program(),
            outcome,
            evaluator.grader().limits(),
            deadline)
        .on(
            Ladder.to(
                format.orElseThrow().until(deadline),
                top.get(),
                trial.source().flatMap(Input::shape),
                model.effort().seed()));
  }

  /** Returns the growth and the lines that take the time, a sentence each. */
  List<String> account(Outcome outcome, Optional<Growth> growth) throws IOException {
    List<String> sentences = new ArrayList<>(growth.map(Growth::sentence).stream().toList());
    Optional<Probes.Sampler> sampler =
        outcome.verdict() == Verdict.MLE
            ? Optional.empty()
            : submission.build().probes().sampler().get();
    if (sampler.isPresent()) {
      // A whole run on a smaller input is fairer than the start of a long one, which only reads.
      TestCase test =
          growth
              .map(
                  known ->
                      outcome.test().withInput(Trust.INFERRED, Content.of(known.upper().input())))
              .orElse(outcome.test());
      Limits limits =
          evaluator
              .grader()
              .limits()
              .withTime(growth.isPresent() ? SAMPLING.multipliedBy(2) : SAMPLING);
      sentences.addAll(
          HotLines.in(sampler.get().stacksOn(test.call(limits, budget.end)), submission.files()));
    }
    return sentences;
  }
}
