package dev.upsolve.cli.judging;

import dev.upsolve.cli.command.UsageException;
import dev.upsolve.driver.Suite;
import dev.upsolve.driver.Validation;
import dev.upsolve.explanation.Language;
import dev.upsolve.generation.Family;
import dev.upsolve.input.InputException;
import dev.upsolve.input.Tokenizer;
import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.FormatSimplifier;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.Terms;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.shrink.Simplifier;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import dev.upsolve.problem.Evidence;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Solution;
import dev.upsolve.problem.Solving;
import dev.upsolve.problem.Statement;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * Describes a built-in problem to the judge: tests, answers, legal inputs and ways to shrink them.
 */
public record BuiltInProblem(Problem<?, ?> problem, Judge judge, long seed) implements Validator {
  /** Returns it with a user's own tests first, and then the samples and the generated ones. */
  public dev.upsolve.judge.problem.Problem described(Tests own, Checker checker)
      throws IOException {
    Setup setup = Setup.of(checker, Part.of(this));
    List<TestCase> vetted = new ArrayList<>();
    List<String> leftOut = new ArrayList<>(own.leftOut());
    for (TestCase test : own.all()) {
      vet(test, setup)
          .ifPresentOrElse(
              vetted::add, () -> leftOut.add(test.origin() + ": a saved case of another problem"));
    }
    List<Suite.Test> suite = Suite.of(problem, seed, Family::cases);
    Tests.Maker maker =
        index -> {
          Content input = Content.of(suite.get(index).input().get());
          return new TestCase(
              suite.get(index).origin(), Trust.GIVEN, input, Optional.of(answer(input)), setup);
        };
    Program solver =
        call ->
            new Execution(
                answer(call.input()),
                "",
                0,
                Duration.ZERO,
                OptionalLong.empty(),
                Execution.Overrun.NONE);
    Statement statement = problem.statement();
    return new dev.upsolve.judge.problem.Problem(
        Terms.of(
            judge,
            new Limits(statement.timeLimit(), statement.memoryLimitMb()),
            language ->
                statement.extraTime()
                    ? judge.allowanceOf(language)
                    : judge.allowanceOf(language).withoutExtraTime()),
        new Tests(vetted.size(), vetted::get, leftOut)
            .then(new Tests(suite.size(), maker, List.of())),
        setup,
        List.of(Part.of(new Helper(problem.name(), Submission.of(solver)))),
        List.of(),
        Optional.empty(),
        Part.whenNeeded(() -> Optional.of(simplifier())),
        Optional.empty(),
        Optional.empty(),
        false,
        List.of(),
        List::of,
        List.of());
  }

  /**
   * A user's test must be legal, and its answer right if it has one. A saved case need be neither.
   */
  private Optional<TestCase> vet(TestCase test, Setup setup) throws IOException {
    boolean isSaved = test.trust() == Trust.SAVED;
    String text = test.input().text();
    Content input = Content.of(text.endsWith("\n") ? text : text + "\n");
    Optional<InputException> violation = violationIn(input);
    if (violation.isPresent() && isSaved) {
      return Optional.empty();
    } else if (violation.isPresent()) {
      throw UsageException.because(violation.get().in(test.origin()));
    }
    Content right = answer(input);
    if (!isSaved && TokenChecker.EXACT.compare(test.answer().orElse(right), right).isPresent()) {
      throw UsageException.because(
          "the answer file of " + test.origin() + " is wrong; upsolve solve prints the right one");
    }
    return Optional.of(new TestCase(test.origin(), Trust.GIVEN, input, Optional.of(right), setup));
  }

  private Content answer(Content input) throws IOException {
    try (InputStream stream = input.open()) {
      return Content.of(new Solving<>(problem).answers(new Tokenizer(stream)));
    }
  }

  @Override
  public boolean accepts(Content input, Deadline cutoff) throws IOException {
    return violationIn(input).isEmpty();
  }

  private Optional<InputException> violationIn(Content input) throws IOException {
    try (InputStream stream = input.open()) {
      Validation.check(problem.judgeFormat(), stream);
      return Optional.empty();
    } catch (InputException violation) {
      return Optional.of(violation);
    }
  }

  Simplifier simplifier() throws IOException {
    Format format = Format.parse(problem.inputFormat());
    // Steps can end in a dead end that a small test of the suite gets past.
    Simplifier.Pass smallTests =
        Simplifier.Pass.of(
            Suite.small(problem, seed, Family::cases).stream().map(Suite.Test::input).toList());
    return new FormatSimplifier() {
      @Override
      public Format format() {
        return format;
      }

      @Override
      public List<Pass> passes(String input) {
        List<Pass> passes = new ArrayList<>();
        problem.shrinker().ifPresent(own -> passes.add(Pass.of(own.simpler(input))));
        passes.addAll(format.passes(input));
        passes.add(smallTests);
        return passes;
      }

      @Override
      public String plainLetters() {
        return format.plainLetters();
      }
    };
  }

  /** Describes the witness of the first case that an output gets wrong. */
  public Optional<String> witness(Content input, Content output) throws IOException {
    return witness(problem, input.text(), List.of(output.text().strip().split("\\s+", -1)));
  }

  private static <I, S extends Solution> Optional<String> witness(
      Problem<I, S> problem, String input, List<String> given) throws IOException {
    List<Solving.Solved<I, S>> cases = new Solving<>(problem).cases(Tokenizer.over(input));
    int wrong =
        IntStream.range(0, cases.size())
            .filter(
                i -> i >= given.size() || !given.get(i).equals(cases.get(i).solution().answer()))
            .findFirst()
            .orElse(0);
    String which = cases.size() == 1 ? "" : "for answer " + (wrong + 1) + ", ";
    Evidence<I, S> evidence = problem.evidence();
    return evidence
        .checkedWitness(cases.get(wrong).instance(), cases.get(wrong).solution())
        .map(witness -> which + evidence.describe(witness, problem.words(Language.ENGLISH)));
  }
}
