package dev.upsolve.driver;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Explanation;
import dev.upsolve.explanation.Steps;
import dev.upsolve.explanation.Words;
import dev.upsolve.input.InputException;
import dev.upsolve.input.Tokenizer;
import dev.upsolve.problem.Evidence;
import dev.upsolve.problem.Explainer;
import dev.upsolve.problem.Method;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Solution;
import dev.upsolve.problem.Solving;
import java.io.IOException;
import java.util.List;

/** Puts a whole input's explanation together, from the question to the common mistakes. */
public final class Explaining {
  // These keep the longest explanation within 400 lines of text.
  private static final int MOST_CASES_WORKED = 3;
  private static final int MOST_ANSWERS_LISTED = 40;
  private static final int FRAMES = 24;

  private Explaining() {}

  /** Reads an input and explains how {@code method} solves it. */
  public static <I, S extends Solution> Explanation explain(
      Problem<I, S> problem, Method<I, S> method, Words words, String inputName, Tokenizer in)
      throws IOException {
    // The quick default method vets the input; the explained one runs once, under watch.
    List<Solving.Solved<I, S>> cases = new Solving<>(problem).cases(in);
    int worked = cases.size() <= MOST_CASES_WORKED + 1 ? cases.size() : MOST_CASES_WORKED;
    Steps steps = new Steps(words).start("question").say("story").say("meaning");
    if (cases.size() > 1) {
      steps.say("cases", cases.size());
    }
    for (int i = 0; i < worked; i++) {
      problem.explainer().introduce(cases.get(i).instance(), i + 1, steps);
    }
    steps.start("idea").say(method.id() + ".idea");
    for (int i = 0; i < worked; i++) {
      steps.headWith(cases.size() == 1 ? "" : words.say("case", i + 1) + ": ");
      work(problem, method, cases.get(i).instance(), FRAMES / worked, steps);
    }
    steps.headWith("");
    if (worked < cases.size()) {
      List<String> answers = cases.stream().skip(worked).map(c -> c.solution().answer()).toList();
      steps
          .start("rest")
          .say("rest.answers", words.list(answers, MOST_ANSWERS_LISTED))
          .leaveOut("rest.left", answers.size());
    }
    steps
        .start("mistakes")
        .add(
            new Block.Items(
                problem.mistakes().stream().map(mistake -> mistake.item(words)).toList()))
        .say("mistakes.source", problem.name());
    addOtherMethods(problem, method, steps);
    return new Explanation(
        words.say("title"),
        words.say("subtitle", inputName, method.id(), words.say(method.id() + ".cost")),
        steps.list(),
        words);
  }

  private static <I, S extends Solution> void work(
      Problem<I, S> problem, Method<I, S> method, I instance, int frames, Steps steps)
      throws InputException {
    try {
      problem.requireAffordable(method, instance);
    } catch (IllegalArgumentException refusal) {
      throw new InputException(1, String.valueOf(refusal.getMessage()));
    }
    Explainer.Working<S> working = problem.explainer().work(instance, method, frames, steps);
    steps
        .start("answer")
        .add(new Block.Answer(working.solution().answer()))
        .add(new Block.Text(working.conclusion()));
    Evidence<I, S> evidence = problem.evidence();
    evidence
        .checkedWitness(instance, working.solution())
        .ifPresent(witness -> steps.say("witness", evidence.describe(witness, steps.words())));
  }

  private static void addOtherMethods(Problem<?, ?> problem, Method<?, ?> explained, Steps steps) {
    Words words = steps.words();
    List<String> others =
        problem.methods().stream()
            .filter(method -> !method.equals(explained))
            .map(method -> words.say("others.one", method.row(words).toArray()))
            .toList();
    if (!others.isEmpty()) {
      steps.start("others").add(new Block.Items(others));
    }
  }
}
