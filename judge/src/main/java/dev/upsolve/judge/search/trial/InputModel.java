package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.check.Check;
import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.FormatSimplifier;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.infer.Inference;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.infer.draft.Assumptions;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.Provenance;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.search.inputs.GeneratorInputs;
import dev.upsolve.judge.shrink.Simplifier;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a search knows of a problem's inputs: which are legal, which are only guessed to be, and how
 * to make, measure and simplify them. Thread-safe.
 */
public final class InputModel {
  private final Problem problem;
  private final Effort effort;
  private final Examples examples;
  private final Optional<Inferred> guide;
  private final boolean isSharpened;
  private final Readers readers;
  private final ReachMeter meter;
  private final Part<OddAnswers> odd;
  private Optional<Format> format;

  /**
   * If inputs are to be generated, this waits for the programs that it needs and infers a format.
   */
  public InputModel(Problem problem, Effort effort, Readers readers) throws IOException {
    this.readers = readers;
    this.problem = problem;
    this.effort = effort;
    odd = Part.whenNeeded(() -> Optional.of(OddAnswers.beside(given())));
    List<Helper> generators = new ArrayList<>();
    for (Part<Helper> generator :
        effort.generates() ? problem.generators() : List.<Part<Helper>>of()) {
      generator.get().ifPresent(generators::add);
    }
    examples = new Examples(problem, effort, generators);
    Optional<Validator> validator =
        effort.generates() ? problem.setup().validator().get() : Optional.empty();
    boolean validated = validator.isPresent();
    isSharpened = validated && problem.isSelfContained();
    Optional<Inferred> guess =
        effort.generates() && problem.format().isEmpty() ? infer(validator) : Optional.empty();
    guide = guess.filter(unused -> isSharpened || !hasGenerator());
    format = problem.format().or(() -> guess.map(Inferred::boldest));
    Assumptions assumed = guess.map(Inferred::assumed).orElse(Assumptions.NONE);
    meter = new ReachMeter(format, validated ? assumed.withoutSizes() : assumed);
  }

  /** Only a search that has no other inputs cannot do without a format. */
  private Optional<Inferred> infer(Optional<Validator> validator) throws IOException {
    if (isSharpened) {
      return InferenceCache.of(problem, Part.whenNeeded(() -> examples.infer(validator)));
    }
    return hasGenerator() || problem.isSelfContained()
        ? examples.infer(Optional.empty())
        : Optional.of(problem.infer(readers.ofLayouts()));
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

  boolean isFormatGiven() {
    return problem.format().isPresent();
  }

  /** Returns the generators' inputs. One that is still running at the cut-off is stopped. */
  GeneratorInputs generated(Deadline cutoff) {
    return examples.generated(cutoff);
  }

  /** What a format has not made itself must keep to it too. The validator has the last word. */
  boolean isLegal(TestCase test, Deadline cutoff) throws IOException {
    Provenance provenance = test.provenance();
    if (provenance == Provenance.GIVEN || (provenance == Provenance.SAVED && !effort.generates())) {
      return true;
    }
    Optional<Format> rules =
        provenance == Provenance.SAVED
            ? format
            : problem.format().filter(unused -> provenance == Provenance.GENERATOR);
    if (rules.isPresent() && !rules.get().accepts(rules.get().tidied(test.input().text()))) {
      return false;
    }
    Optional<Validator> validator = test.setup().validator().get();
    if (validator.isPresent()) {
      return validator.get().accepts(test.input(), cutoff);
    }
    // A line of text may hold spaces, but hardly two in a row or one at an end.
    return provenance != Provenance.INFERRED
        || Format.withoutSpareSpace(test.input().text()).equals(test.input().text());
  }

  /** Whether nothing vouches for an input, so that it may break a promise of the problem. */
  public boolean isGuess(TestCase test) throws IOException {
    boolean isInferred =
        test.provenance() == Provenance.INFERRED
            || test.provenance() == Provenance.NEAR_A_SAMPLE
            || (test.provenance() == Provenance.SAVED
                && effort.generates()
                && problem.format().isEmpty());
    return isInferred && test.setup().validator().get().isEmpty();
  }

  Readers readers() {
    return readers;
  }

  /** Whether a difference is slight, or its answer suggests that the input breaks a promise. */
  boolean isDoubtful(Outcome failure) throws IOException {
    Optional<Content> answer = failure.test().answer();
    return failure.verdict() == Verdict.WA
        && ((effort.generates() && failure.check().result() == Check.Result.DOUBTFUL)
            || (answer.isPresent()
                && !failure.test().setup().isInteractive()
                && isGuess(failure.test())
                && odd.get().orElseThrow().include(answer.get())));
  }

  /**
   * Returns the way to cut a guessed input down to one of its cases. Cases are independent, so this
   * keeps even a promise that no rule does. An answer with a line for each is the sign that they
   * are cases.
   */
  public Optional<Shrinker> caseCutterFor(TestCase failed) throws IOException {
    if (isFormatGiven()
        || failed.setup().isInteractive()
        || format.isEmpty()
        || failed.setup().validator().get().isPresent()) {
      return Optional.empty();
    }
    Simplifier.Pass cases = format.get().eachCase(failed.input().text());
    boolean areCases =
        cases.size() > 0
            && (failed.answer().isEmpty()
                || failed.answer().get().text().lines().count() >= cases.size());
    Provenance provenance =
        failed.provenance() == Provenance.NEAR_A_SAMPLE
            ? Provenance.NEAR_A_SAMPLE
            : Provenance.INFERRED;
    return areCases
        ? Optional.of(new Shrinker(input -> List.of(cases), provenance))
        : Optional.empty();
  }

  /** Returns the way to shrink a failing test, which assumes no more than it took to find it. */
  public Optional<Shrinker> shrinkerFor(TestCase failed) throws IOException {
    Optional<Simplifier> vouched = problem.simplifier().get().or(problem::format);
    // No format describes what a test's files hold, or how they go with its input.
    if (!failed.setup().files().isEmpty()
        || failed.input().size() == 0
        || failed.input().size() > Inference.MOST_BYTES) {
      return Optional.empty();
    } else if (vouched.isPresent()) {
      return Optional.of(new Shrinker(vouched.get(), Provenance.FORMAT));
    }
    return inferredFor(failed).map(guess -> new Shrinker(guess, Provenance.INFERRED));
  }

  private Optional<Format> inferredFor(TestCase failed) throws IOException {
    String input = failed.input().text();
    boolean validated = failed.setup().validator().get().isPresent();
    Optional<Inferred> inferred = inferred();
    Optional<Format> sharpened =
        guide
            .filter(unused -> isSharpened)
            .map(Inferred::boldest)
            .filter(known -> known.accepts(known.tidied(input)));
    if (sharpened.isPresent()) {
      return sharpened;
    } else if (inferred.isEmpty()) {
      Optional<Format> shared = examples.formatToShrink(input, validated);
      format = shared.isPresent() && guide.isEmpty() ? shared : format;
      return shared;
    } else if (validated) {
      return format;
    } else if (failed.provenance() == Provenance.NEAR_A_SAMPLE
        && !inferred.get().unkept().isEmpty()) {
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
        : shrinkerFor(test)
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
  Optional<Inferred> guide() {
    return guide;
  }

  /**
   * Returns the same where the user should see them, which is not beside a bank's own validator.
   */
  public Optional<Inferred> inferred() {
    return guide.filter(unused -> !isSharpened);
  }
}
