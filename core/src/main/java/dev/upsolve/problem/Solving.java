package dev.upsolve.problem;

import dev.upsolve.input.InputException;
import dev.upsolve.input.Tokenizer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Solves whole inputs of one problem by one method. Thread-safe.
 *
 * <p>Nothing is returned until the input has been read to its end, so a bad input yields an {@link
 * InputException} and no answers.
 *
 * @param <I> one case
 * @param <S> what is found for it
 */
public final class Solving<I, S extends Solution> {
  /** A case and its solution. */
  public record Solved<I, S>(I instance, S solution) {}

  private static final int USUAL_ANSWER_LENGTH = 4;

  private final Problem<I, S> problem;
  private final Format<I> format;
  private final Method<I, S> method;
  private final Solver<I, S> solver;
  private final @Nullable Executor helper;

  /** Solves by the problem's default method, on the calling thread. */
  public Solving(Problem<I, S> problem) {
    this(problem, problem.defaultMethod(), null);
  }

  /** Solves by {@code method}, which may give part of a large case to {@code helper}. */
  public Solving(Problem<I, S> problem, Method<I, S> method, @Nullable Executor helper) {
    this.problem = problem;
    this.format = problem.format();
    this.method = method;
    this.solver = method.solver();
    this.helper = helper;
  }

  /** Returns the problem. */
  public Problem<I, S> problem() {
    return problem;
  }

  /** Returns the method. */
  public Method<I, S> method() {
    return method;
  }

  /** Returns the text that the judge expects. Each case is dropped as soon as it is solved. */
  public String answers(Tokenizer in) throws IOException {
    int count = format.readCount(in);
    StringBuilder answers = new StringBuilder(USUAL_ANSWER_LENGTH * count);
    for (int left = count; left > 0; left--) {
      long line = in.line();
      answers.append(solve(format.read(in), line).answer()).append('\n');
    }
    in.expectEnd();
    return answers.toString();
  }

  /** Returns the text that the judge expects, for an input that is known to be sound. */
  public String answers(String input) {
    try {
      return answers(Tokenizer.over(input));
    } catch (IOException unsound) {
      throw new IllegalArgumentException(unsound.getMessage(), unsound);
    }
  }

  /** Returns every case with its solution. */
  public List<Solved<I, S>> cases(Tokenizer in) throws IOException {
    List<Solved<I, S>> cases = new ArrayList<>();
    for (int left = format.readCount(in); left > 0; left--) {
      long line = in.line();
      I instance = format.read(in);
      cases.add(new Solved<>(instance, solve(instance, line)));
    }
    in.expectEnd();
    return cases;
  }

  /** A refusal concerns the whole case, and is reported at {@code line}, where that begins. */
  private S solve(I instance, long line) throws InputException {
    try {
      problem.requireAffordable(method, instance);
      return helper == null ? solver.solve(instance) : solver.solveWithHelp(instance, helper);
    } catch (IllegalArgumentException refusal) {
      throw new InputException(line, String.valueOf(refusal.getMessage()));
    }
  }
}
