package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.check.Check;
import dev.upsolve.judge.check.Difference;
import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.FormatSimplifier;
import dev.upsolve.judge.format.Packing;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.infer.Inference;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.infer.draft.Assumptions;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.search.inputs.GeneratorInputs;
import dev.upsolve.judge.search.inputs.SeenInputs;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import dev.upsolve.judge.work.Stopwatch;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a search knows of a problem's inputs: which are legal, which are only guessed to be, and how
 * to make, measure and simplify them. Thread-safe.
 */
public final class InputModel {
  // Inference that runs programs is given up after this, which comes off the time for shrinking.
  private static final Duration FOR_INFERENCE = Duration.ofSeconds(4);
  private static final Duration FOR_INDEPENDENCE = Duration.ofSeconds(1);

  private final Problem problem;
  private final Effort effort;
  private final Readers readers;
  private final Part<OddAnswers> odd;
  private Examples examples;
  private Optional<Inferred> makers = Optional.empty();
  private Optional<Format> format;
  private Optional<Boolean> hasIndependentCases = Optional.empty();
  private ReachMeter meter;
  private boolean isPrepared;

  /** Whether a bank's validator has widened the inferred formats, and vets all that they make. */
  private boolean isProbed;

  /** Until it is prepared, it knows only what was given. */
  public InputModel(Problem problem, Effort effort, Readers readers) {
    this.readers = readers;
    this.problem = problem;
    this.effort = effort;
    odd = Part.whenNeeded(() -> Optional.of(OddAnswers.beside(given())));
    examples = new Examples(problem, effort, List.of());
    format = problem.format();
    meter = new ReachMeter(format, Assumptions.NONE);
  }

  /**
   * If inputs are to be generated, this waits for the programs that it needs and infers a format.
   */
  public void prepare(Stopwatch clock) throws IOException {
    if (isPrepared || !effort.generates()) {
      return;
    }
    List<Helper> generators = new ArrayList<>();
    for (Part<Helper> generator : problem.generators()) {
      clock.excusing(generator::get).ifPresent(generators::add);
    }
    examples = new Examples(problem, effort, generators);
    boolean validated = clock.excusing(problem.setup().validator()::get).isPresent();
    isProbed = validated && problem.isSelfContained();
    Optional<Inferred> guess = problem.format().isEmpty() ? infer(clock) : Optional.empty();
    makers = isProbed || !hasGenerator() ? guess : Optional.empty();
    format = problem.format().or(() -> guess.map(Inferred::boldest));
    Assumptions assumed = guess.map(Inferred::assumed).orElse(Assumptions.NONE);
    meter = new ReachMeter(format, validated ? assumed.withoutSizes() : assumed);
    isPrepared = true;
  }

  /** Only a search that has no other inputs cannot do without a format. */
  private Optional<Inferred> infer(Stopwatch clock) throws IOException {
    Deadline end = Deadline.after(FOR_INFERENCE, clock);
    if (isProbed) {
      Optional<Validator> validator =
          problem.setup().validator().get().map(known -> known.until(end));
      return InferenceCache.of(problem, Part.whenNeeded(() -> examples.infer(validator)), end);
    }
    return hasGenerator() || problem.isSelfContained()
        ? examples.infer(Optional.empty())
        : Optional.of(readers.infer(clock, end));
  }

  public Effort effort() {
    return effort;
  }

  public List<TestCase> given() throws IOException {
    return problem.tests().given();
  }

  public boolean hasGenerator() {
    return !examples.generators().isEmpty();
  }

  boolean makesInputsByAFormat() {
    return makers.isPresent() || (problem.format().isPresent() && !hasGenerator());
  }

  /** Returns the generators' inputs. One that is still running at the cut-off is stopped. */
  GeneratorInputs generated(Deadline cutoff, SeenInputs seen) {
    return examples.generated(cutoff, seen);
  }

  Legality legality() {
    return new Legality(problem, format, effort.generates());
  }

  /** Asks a program the first time. All of the problem's formats have the same layout. */
  boolean hasIndependentCases(Format by, Program witness, Deadline deadline) throws IOException {
    if (hasIndependentCases.isEmpty()) {
      Optional<Packing> packing = problem.setup().isInteractive() ? Optional.empty() : by.packing();
      Deadline cutoff = Deadline.after(FOR_INDEPENDENCE, deadline.clock()).orSooner(deadline);
      hasIndependentCases =
          Optional.of(
              packing.isPresent()
                  && new Independence(packing.get(), problem.setup(), witness, cutoff).holds());
    }
    return hasIndependentCases.get();
  }

  Readers readers() {
    return readers;
  }

  /** Whether a difference is slight, or its answer suggests that the input breaks a promise. */
  boolean isDoubtful(Outcome failure) throws IOException {
    if (failure.verdict() != Verdict.WA) {
      return false;
    } else if (failure.check().result() == Check.Result.DOUBTFUL) {
      return effort.generates();
    }
    Optional<Content> answer = failure.test().answer();
    if (answer.isEmpty()
        || failure.test().setup().isInteractive()
        || !failure.test().trust().isGuess()) {
      return false;
    }
    // Among many cases, only the answer to the one that differs says anything.
    Optional<Difference.Place> place = failure.check().difference().flatMap(Difference::place);
    boolean isOneOfMany = hasIndependentCases.orElse(false) && place.isPresent();
    return isOneOfMany
        ? odd.get().orElseThrow().includeLineAt(answer.get(), place.orElseThrow().inAnswer())
        : odd.get().orElseThrow().include(answer.get());
  }

  /**
   * Returns the way to cut an input down to the cases that it needs. Cases are independent, so this
   * keeps even a promise that no rule does. An answer with a line for each is a sign that they are
   * cases.
   */
  public Optional<Shrinker> caseCutterFor(TestCase failed, Deadline deadline) throws IOException {
    int cases =
        format.isEmpty() || failed.setup().isInteractive()
            ? 0
            : format.get().casesIn(failed.input().text());
    if (cases < 2
        || (failed.answer().isPresent() && failed.answer().get().text().lines().count() < cases)) {
      return Optional.empty();
    }
    Format by = format.orElseThrow().until(deadline);
    Trust trust = failed.trust() == Trust.NEAR_A_SAMPLE ? failed.trust() : legality().ofTheFormat();
    return Optional.of(new Shrinker(input -> List.of(by.fewerCases(input)), trust));
  }

  /** Returns the way to shrink a failing test, which assumes no more than it took to find it. */
  public Optional<Shrinker> shrinkerFor(TestCase failed, Deadline deadline) throws IOException {
    // No format describes what a test's files hold, or how they go with its input.
    if (!failed.setup().files().isEmpty()
        || failed.input().size() == 0
        || failed.input().size() > Inference.MOST_BYTES) {
      return Optional.empty();
    } else if (problem.simplifier().get().isPresent()) {
      return Optional.of(new Shrinker(problem.simplifier().get().orElseThrow(), Trust.FORMAT));
    }
    Optional<Format> by = problem.format().isPresent() ? problem.format() : inferredFor(failed);
    return by.isEmpty()
        ? Optional.empty()
        : Optional.of(new Shrinker(by.get().until(deadline), legality().ofTheFormat()));
  }

  /**
   * Returns the way to shrink by the page's rules alone, if those bound everything and it makes no
   * further promise. What the samples share beyond them is then chance.
   */
  public Optional<Shrinker> statedShrinkerFor(TestCase failed, Deadline deadline)
      throws IOException {
    Optional<Inferred> stated =
        inferred()
            .filter(known -> known.unkept().isEmpty() && known.assumed().equals(Assumptions.NONE));
    return failed.trust().isGuess() && stated.isPresent() && stated.get().formats().size() > 1
        ? Optional.of(new Shrinker(stated.get().boldest().until(deadline), Trust.INFERRED))
        : Optional.empty();
  }

  private Optional<Format> inferredFor(TestCase failed) throws IOException {
    String input = failed.input().text();
    boolean validated = failed.setup().validator().get().isPresent();
    Optional<Inferred> inferred = inferred();
    Optional<Format> probed = makers.map(Inferred::boldest);
    if (isProbed && probed.filter(known -> known.accepts(known.tidied(input))).isPresent()) {
      return probed;
    } else if (inferred.isEmpty()) {
      Optional<Format> shared = examples.formatToShrink(input, validated);
      format = shared.isPresent() && makers.isEmpty() ? shared : format;
      return shared;
    } else if (validated) {
      return format;
    } else if (failed.trust() == Trust.NEAR_A_SAMPLE && !inferred.get().unkept().isEmpty()) {
      // Near a sample, a promise that no rule keeps probably holds. Shrinking would break it.
      return Optional.empty();
    }
    return Stream.concat(
            inferred.get().around().apply(input).stream(), inferred.get().formats().stream())
        .filter(guess -> guess.accepts(guess.tidied(input)))
        .findFirst();
  }

  /** Returns the format by which to vary a test, if one is known that has its layout. */
  public Optional<Format> formatOf(TestCase test) throws IOException {
    return format.isPresent() && problem.simplifier().get().isEmpty()
        ? format
        : shrinkerFor(test, Deadline.NEVER)
            .map(Shrinker::simplifier)
            .filter(FormatSimplifier.class::isInstance)
            .map(known -> ((FormatSimplifier) known).format());
  }

  /** A large input is slow to measure, and mostly has been. */
  public Optional<Reach> reachOf(Trial trial, Format by) throws IOException {
    return trial.reach().isPresent() && format.equals(Optional.of(by))
        ? trial.reach()
        : by.reachOf(trial.test().input().text());
  }

  public ReachMeter meter() {
    return meter;
  }

  /** Returns the format that is given, or the one that was last inferred. */
  public Optional<Format> format() {
    return format;
  }

  /** Returns the formats by which inputs are made, if those are inferred. */
  Optional<Inferred> makers() {
    return makers;
  }

  /**
   * Returns the same where the user should see them, which is not beside a bank's own validator.
   */
  public Optional<Inferred> inferred() {
    return isProbed ? Optional.empty() : makers;
  }
}
