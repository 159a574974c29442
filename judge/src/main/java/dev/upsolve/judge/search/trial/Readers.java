package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.grade.Sanitizers;
import dev.upsolve.judge.infer.Inference;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.language.crash.Cause;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.Terms;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.process.system.Portions;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import dev.upsolve.judge.work.Stopwatch;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a problem's programs know of its inputs, since they read them. Thread-safe. */
public final class Readers {
  private static final int SAMPLES_TRIED = 3;
  private static final Duration PATIENCE = Duration.ofMillis(500);

  private static final Duration FOR_THE_SAMPLES = Duration.ofSeconds(1);

  private final Problem problem;
  private final Workspace workspace;
  private final List<Part<Helper>> references;
  private final Part<Program> solution;
  private final Part<List<TestCase>> samples;
  private final Part<Program> exactReference;
  private final Part<Sanitizers> sanitizedReference;

  private Readers(
      Problem problem, List<Part<Helper>> references, Part<Program> solution, Workspace workspace) {
    this.problem = problem;
    this.references = references;
    this.solution = solution;
    this.workspace = workspace;
    samples =
        Part.whenNeeded(
            () -> Optional.of(problem.tests().given().stream().limit(SAMPLES_TRIED).toList()));
    exactReference = Part.whenNeeded(this::exactReference);
    sanitizedReference = Part.whenNeeded(this::cleanReference);
  }

  /**
   * Takes a problem's references, and perhaps a solution, which may have bugs. Nothing runs until
   * it is asked.
   */
  public static Readers of(Problem problem, Part<Program> solution, Workspace workspace) {
    // Only the interactor reads a hidden input.
    return problem.setup().isInteractive()
        ? new Readers(problem, List.of(), Part.none(), workspace)
        : new Readers(problem, problem.references(), solution, workspace);
  }

  private List<TestCase> samples() throws IOException {
    return samples.get().orElseThrow();
  }

  private Optional<Helper> reference() throws IOException {
    return references.isEmpty() ? Optional.empty() : references.get(0).get();
  }

  private Optional<Program> exactReference() throws IOException {
    for (Part<Helper> reference : references.stream().limit(2).toList()) {
      Optional<Program> exact = ifExact(reference.get().map(Helper::program));
      if (exact.isPresent()) {
        return exact;
      }
    }
    return Optional.empty();
  }

  /**
   * One that reads everything at once, or stops early, shows nothing by how much it reads. Nor does
   * a JVM, which reads ahead. Only a sample can show which kind it is.
   */
  private Optional<Program> ifExact(Optional<Program> program) throws IOException {
    Deadline end = Deadline.after(FOR_THE_SAMPLES, System::nanoTime);
    for (TestCase sample : program.isEmpty() ? List.<TestCase>of() : samples()) {
      if (!appetite(program.get(), sample, end).equals(Optional.of(Portions.Appetite.EXACT))) {
        return Optional.empty();
      }
    }
    return samples().isEmpty() ? Optional.empty() : program;
  }

  /** Returns nothing if it cannot be told, or the program was too slow. */
  private Optional<Portions.Appetite> appetite(Program program, TestCase test, Deadline cutoff)
      throws IOException {
    Optional<Portions> input =
        test.input().size() > Inference.MOST_BYTES
            ? Optional.empty()
            : workspace.portionsOf(test.input().text());
    if (input.isEmpty()) {
      return Optional.empty();
    }
    try (Portions portions = input.get()) {
      Execution run = program.run(Reference.call(test, PATIENCE, cutoff).on(portions));
      Portions.Appetite appetite = portions.appetite();
      return Optional.of(appetite)
          .filter(unused -> run.succeeded() || appetite == Portions.Appetite.TOO_MUCH);
    }
  }

  /**
   * Returns the formats that the problem's tests and page suggest, with the help of its validator
   * or else its readers. No program runs past the end, on whose clock builds do not count.
   */
  public Inferred infer(Stopwatch clock, Deadline end) throws IOException {
    List<String> inputs = new ArrayList<>();
    long bytes = 0;
    for (TestCase test : problem.tests().given()) {
      bytes += test.input().size();
      if (bytes > Inference.MOST_BYTES) {
        throw new RefusalException(
            RefusalException.Reason.BAD_FILE,
            "the tests are over 64 MB, too much to infer a format from; name fewer");
      }
      inputs.add(test.input().text());
    }
    return Inference.infer(
        inputs,
        problem.page(),
        clock.excusing(problem.setup().validator()::get).map(known -> known.until(end)),
        ofLayouts(clock).map(reader -> reader.until(end)));
  }

  /**
   * Returns a judge of layouts: it takes an input that the reference gets through, and that is read
   * exactly.
   */
  private Part<Validator> ofLayouts(Stopwatch clock) {
    return Part.whenNeeded(
        () -> {
          Optional<Helper> reference = clock.excusing(this::reference);
          Optional<Program> exact =
              exactReference.get().isPresent()
                  ? exactReference.get()
                  : ifExact(clock.excusing(solution::get));
          return Optional.<Validator>of(
                  (input, cutoff) -> {
                    TestCase test =
                        new TestCase(
                            "generated", Trust.INFERRED, input, Optional.empty(), problem.setup());

                    Optional<Execution> run =
                        reference.isEmpty()
                            ? Optional.empty()
                            : Optional.of(
                                reference
                                    .get()
                                    .program()
                                    .runQuickly(
                                        Reference.call(test, PATIENCE, cutoff), any -> true));
                    return run.filter(ended -> !ended.succeeded() && !ended.ranOutOfTime())
                            .isEmpty()
                        && (exact.isEmpty()
                            || appetite(exact.get(), test, cutoff).orElse(Portions.Appetite.EXACT)
                                == Portions.Appetite.EXACT);
                  })
              .filter(unused -> reference.isPresent() || exact.isPresent());
        });
  }

  /** One that has undefined behaviour on a sample shows nothing by it. */
  private Optional<Sanitizers> cleanReference() throws IOException {
    Optional<Helper> reference = reference();
    Optional<Sanitizers> built =
        reference.isEmpty()
            ? Optional.empty()
            : Sanitizers.of(reference.get().submission(), Terms.USUAL_LIMITS).get();
    Deadline end = Deadline.after(FOR_THE_SAMPLES, System::nanoTime);
    for (TestCase sample : built.isEmpty() ? List.<TestCase>of() : samples()) {
      if (undefinedOn(built.get(), sample, end).isPresent()) {
        return Optional.empty();
      }
    }
    return built;
  }

  private Optional<Cause> undefinedOn(Sanitizers sanitizers, TestCase test, Deadline cutoff)
      throws IOException {
    return sanitizers.grader(workspace.scratch(), cutoff).estimate(test).cause();
  }

  /**
   * Returns the reference's sign that an input is illegal. How it reads takes a new process to see,
   * so only a thorough look does.
   */
  Optional<String> misgivingOf(TestCase test, boolean isThorough, Deadline cutoff)
      throws IOException {
    Optional<Program> exact = isThorough ? exactReference.get() : Optional.empty();
    Optional<Portions.Appetite> read =
        exact.isEmpty() ? Optional.empty() : appetite(exact.get(), test, cutoff);
    if (read.isPresent() && read.get() != Portions.Appetite.EXACT) {
      return Optional.of(
          read.get() == Portions.Appetite.TOO_MUCH
              ? "the reference reads past its end"
              : "the reference leaves some of it unread");
    }
    Optional<Sanitizers> sanitizers = sanitizedReference.get();
    return sanitizers.isEmpty()
        ? Optional.empty()
        : undefinedOn(sanitizers.get(), test, cutoff)
            .map(cause -> "the reference is not clean under the sanitizers: " + cause.sentence());
  }
}
