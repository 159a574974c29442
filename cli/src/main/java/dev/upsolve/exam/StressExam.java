package dev.upsolve.exam;

import dev.upsolve.judge.Helper;
import dev.upsolve.judge.Outcome;
import dev.upsolve.judge.Reference;
import dev.upsolve.judge.Report;
import dev.upsolve.judge.Shrinking;
import dev.upsolve.judge.TestCase;
import dev.upsolve.judge.TestSource;
import dev.upsolve.judge.Validator;
import dev.upsolve.judge.Verdict;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.ScratchFolder;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.language.Allowance;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.stress.Coverage;
import dev.upsolve.judge.stress.FormatInputs;
import dev.upsolve.judge.stress.GeneratorInputs;
import dev.upsolve.judge.stress.GivenReference;
import dev.upsolve.judge.stress.InputSource;
import dev.upsolve.judge.stress.LenientChecker;
import dev.upsolve.judge.stress.OddAnswers;
import dev.upsolve.judge.stress.StressTests;
import dev.upsolve.judge.stress.TieredInputs;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The given tests, and then as many generated ones as there is time for. */
public final class StressExam implements Exam {
  /**
   * What a user has brought to a stress test.
   *
   * @param rules the limits and the allowances that apply
   * @param format if there is none, one is inferred from the generator's inputs when it is needed
   * @param inferred present where there is neither a format nor a generator
   */
  public record Kit(
      Exam rules,
      List<TestCase> given,
      TestCase.Setup setup,
      Optional<Format> format,
      Optional<Inferred> inferred,
      Optional<Helper> generator,
      Optional<Validator> validator,
      Optional<Helper> reference) {
    /** Whether nothing vouches for the generated inputs. */
    public boolean isGuessing() {
      return inferred.isPresent() && validator.isEmpty();
    }
  }

  private static final Duration TIME_FOR_EXAMPLES = Duration.ofMillis(500);
  private static final int FEWEST_COMPARED = 10;

  private final Kit kit;
  private final Duration time;
  private final ScratchFolder scratch;
  private final Optional<GivenReference> reference;
  private final LenientChecker checker;
  private final TestCase.Setup setup;
  private final Optional<GeneratorInputs> generated;
  private final InputSource inputs;
  private Optional<Format> format;
  private Coverage coverage = new Coverage();

  /** Prepares to generate inputs for so long. */
  public StressExam(Kit kit, long seed, Duration time, ScratchFolder scratch) throws IOException {
    this.kit = kit;
    this.time = time;
    this.scratch = scratch;
    reference = kit.reference().map(helper -> new GivenReference(helper, scratch));
    checker =
        new LenientChecker(
            kit.setup().checker(),
            kit.isGuessing() ? Optional.of(OddAnswers.beside(kit.given())) : Optional.empty());
    setup =
        new TestCase.Setup(checker, kit.setup().arguments(), Map.of(), kit.setup().mostOutput());
    format = kit.format().or(() -> kit.inferred().map(Inferred::boldest));
    generated = kit.generator().map(generator -> new GeneratorInputs(generator, seed));
    inputs =
        generated.isPresent()
            ? generated.get()
            : kit.inferred().isPresent()
                ? new TieredInputs(kit.inferred().get(), seed)
                : new FormatInputs(format.orElseThrow(), seed);
  }

  @Override
  public Limits stated() {
    return kit.rules().stated();
  }

  @Override
  public Allowance allowing(Allowance usual) {
    return kit.rules().allowing(usual);
  }

  @Override
  public void prepare(Path copy, Path original) throws IOException {
    kit.rules().prepare(copy, original);
  }

  @Override
  public Graded sit(Sitting sitting, Limits limits, boolean timeIsChosen) throws IOException {
    List<TestCase> given = new ArrayList<>();
    for (TestCase test : kit.given()) {
      given.add(vetted(test));
    }
    StressTests.Parts parts =
        new StressTests.Parts(
            inputs, validator(), kit.reference(), GivenReference.LIMITS, setup, kit.isGuessing());
    StressTests tests = new StressTests(given, parts, scratch, time, System::nanoTime);
    coverage = tests.coverage();
    Report report = sitting.under(limits, tests, this::shrinking);
    Optional<TestCase> slight = checker.slightest();
    if (report.verdict() == Verdict.AC && slight.isPresent()) {
      Report strict =
          sitting.under(limits, TestSource.of(List.of(slight.get())), Shrinking.Source.NONE);
      report =
          new Report(
              strict.verdict(),
              report.coverage(),
              strict.counterexample(),
              strict.diagnosis(),
              report.remarks());
    } else if (report.verdict() == Verdict.AC) {
      requireEnough();
    } else if (report.verdict() == Verdict.WA && reference.isPresent()) {
      reference.get().requireSteadyAnswer(report.counterexample().orElseThrow().outcome().test());
    }
    return new Graded(report, limits, stated());
  }

  /** A generator's inputs must keep to the user's format too, if there is one. */
  private Validator validator() {
    List<Validator> all = new ArrayList<>(kit.validator().stream().toList());
    kit.format()
        .filter(unused -> generated.isPresent())
        .ifPresent(own -> all.add(input -> own.accepts(own.tidied(input.text()))));
    if (kit.isGuessing()) {
      // A line of text may hold spaces, but hardly two in a row or one at an end.
      all.add(input -> Format.withoutSpareSpace(input.text()).equals(input.text()));
    }
    return Validator.allOf(all);
  }

  private TestCase vetted(TestCase test) throws IOException {
    Optional<Content> answer =
        reference.isPresent() ? reference.get().vettedAnswer(test) : test.answer();
    if (kit.isGuessing() && answer.isPresent()) {
      // From here on a checker's own failure is put down to an illegal input.
      test.setup().checker().check(test.input(), answer.get(), answer.get());
    }
    TestCase.Setup own = test.setup();
    return new TestCase(
        test.origin(),
        test.input(),
        answer,
        own.checker().equals(kit.setup().checker())
            ? new TestCase.Setup(checker, own.arguments(), own.files(), own.mostOutput())
            : own);
  }

  private Optional<Shrinking> shrinking(Outcome failed) throws IOException {
    if (format.isEmpty()) {
      List<String> examples = InferredShrinking.examplesAmong(kit.given());
      examples.addAll(
          generated.orElseThrow().examples(Deadline.after(TIME_FOR_EXAMPLES, System::nanoTime)));
      format = InferredShrinking.formatOf(failed.test(), examples, kit.validator().isPresent());
    }
    Reference answers =
        reference
            .filter(unused -> failed.test().answer().isPresent())
            .map(given -> given.forShrinking(setup.arguments()))
            .orElse(input -> Optional.empty());
    boolean needsReference = failed.verdict() == Verdict.WA && kit.reference().isEmpty();
    return safestFor(failed.test())
        .filter(unused -> !needsReference)
        .map(known -> new Shrinking(known, validator(), answers));
  }

  /** Shrinking assumes no more than it took to find the failure, unless a validator watches. */
  private Optional<Format> safestFor(TestCase failed) throws IOException {
    if (!kit.isGuessing()) {
      return format;
    }
    Inferred inferred = kit.inferred().orElseThrow();
    String input = failed.input().text();
    // Near a sample, a promise that no rule keeps probably holds. Shrinking would break it.
    boolean isDelicate =
        !inferred.unkept().isEmpty()
            && inputs instanceof TieredInputs tiers
            && tiers.isNearASample(input);
    return Stream.concat(inferred.around().apply(input).stream(), inferred.formats().stream())
        .filter(guess -> !isDelicate && guess.accepts(guess.tidied(input)))
        .findFirst();
  }

  /** A pass on next to no inputs would be a false comfort. */
  private void requireEnough() throws IOException {
    int tried = kit.reference().isPresent() ? coverage.answered() : coverage.legal();
    boolean allThereAre =
        generated.isEmpty() && inputs.isExhausted() && tried > 0 && coverage.failed() == 0;
    if (!allThereAre && (tried < FEWEST_COMPARED || FEWEST_COMPARED * tried < coverage.failed())) {
      String why =
          coverage.illegal() > coverage.legal()
              ? coverage.illegal() + " were refused as illegal"
              : coverage
                  .trouble()
                  .filter(unused -> coverage.failed() > tried)
                  .map(trouble -> "on " + coverage.failed() + " the reference failed: " + trouble)
                  .orElse(
                      inputs.isExhausted()
                          ? "the generator gives no others; does it use its seed?"
                          : "allow more --seconds");
      throw new IOException(
          "only "
              + tried
              + (tried == 1 ? " generated input" : " generated inputs")
              + " could be tried, which shows nothing: "
              + why);
    }
  }

  /** Returns the format that was used: the given one, or one inferred for shrinking. */
  public Optional<Format> format() {
    return format;
  }

  /** Returns what has been tried. */
  public Coverage coverage() {
    return coverage;
  }

  /** Whether the inputs ran out before the time did. */
  public boolean ranOutOfInputs() {
    return inputs.isExhausted();
  }
}
