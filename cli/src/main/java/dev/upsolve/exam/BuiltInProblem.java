package dev.upsolve.exam;

import dev.upsolve.driver.Suite;
import dev.upsolve.driver.Validation;
import dev.upsolve.explanation.Language;
import dev.upsolve.generation.Family;
import dev.upsolve.input.InputException;
import dev.upsolve.input.Tokenizer;
import dev.upsolve.judge.Reference;
import dev.upsolve.judge.Shrinking;
import dev.upsolve.judge.TestCase;
import dev.upsolve.judge.TestSource;
import dev.upsolve.judge.Validator;
import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.shrink.Simplifier;
import dev.upsolve.problem.Evidence;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Solution;
import dev.upsolve.problem.Solving;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A built-in problem as the judge sees it: tests, answers, legal inputs and ways to shrink them.
 */
public record BuiltInProblem(Problem<?, ?> problem, long seed) implements Reference, Validator {
  /** Returns the limits that the problem states. */
  public Limits limits() {
    return new Limits(problem.statement().timeLimit(), problem.statement().memoryLimitMb());
  }

  /** Returns the user's own tests, and then the samples and the generated ones. */
  public TestSource testsAfter(List<TestCase> own, Checker checker) throws IOException {
    List<TestCase> vetted = new ArrayList<>();
    for (TestCase test : own) {
      vetted.add(vet(test));
    }
    List<Suite.Test> suite = Suite.of(problem, seed, Family::cases);
    return TestSource.of(
        vetted.size() + suite.size(),
        index -> {
          if (index < vetted.size()) {
            return vetted.get(index);
          }
          Suite.Test test = suite.get(index - vetted.size());
          Content input = Content.of(test.input().get());
          return new TestCase(test.origin(), input, answer(input), TestCase.Setup.of(checker));
        });
  }

  /** A user's test must be legal, and its answer right if it has one. */
  private TestCase vet(TestCase test) throws IOException {
    String text = test.input().text();
    Content input = Content.of(text.endsWith("\n") ? text : text + "\n");
    try (InputStream stream = input.open()) {
      Validation.check(problem.judgeFormat(), stream);
    } catch (InputException violation) {
      throw new IOException(violation.in(test.origin()), violation);
    }
    Content right = answer(input).orElseThrow();
    if (test.answer().isPresent()
        && TokenChecker.EXACT.check(input, test.answer().get(), right).isPresent()) {
      throw new IOException(
          "the answer file of " + test.origin() + " is wrong; upsolve solve prints the right one");
    }
    return test.with(input, Optional.of(right));
  }

  @Override
  public Optional<Content> answer(Content input) throws IOException {
    try (InputStream stream = input.open()) {
      return Optional.of(Content.of(new Solving<>(problem).answers(new Tokenizer(stream))));
    }
  }

  @Override
  public boolean accepts(Content input) throws IOException {
    try (InputStream stream = input.open()) {
      Validation.check(problem.judgeFormat(), stream);
      return true;
    } catch (InputException violation) {
      return false;
    }
  }

  /** Returns the parts that shrink its inputs. */
  public Shrinking shrinking() throws IOException {
    Format format = Format.parse(problem.inputFormat());
    // Steps can end in a dead end that a small test of the suite gets past.
    Simplifier.Pass smallTests =
        Simplifier.Pass.of(
            Suite.small(problem, seed, Family::cases).stream().map(Suite.Test::input).toList());
    Simplifier simplifier =
        new Simplifier() {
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
    return new Shrinking(simplifier, this, this);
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
