package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.infer.Inference;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.infer.layout.Misfit;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.search.inputs.GeneratorInputs;
import dev.upsolve.judge.search.inputs.SeenInputs;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Short inputs that are known to be legal: some of a problem's tests, and its generators' first.
 */
record Examples(Problem problem, Effort effort, List<Helper> generators) {
  private static final Duration TIME = Duration.ofMillis(500);
  private static final int TO_INFER_FROM = 12;
  private static final int TO_SHRINK_BY = 200;
  private static final int LONGEST = 1 << 15;
  private static final Duration LEAST_FOR_A_GENERATOR = Duration.ofSeconds(2);

  /** Returns the generators' inputs. One that is still running at the cut-off is stopped. */
  GeneratorInputs generated(Deadline cutoff, SeenInputs seen) {
    Duration patience = Collections.max(List.of(LEAST_FOR_A_GENERATOR, effort.time().dividedBy(2)));
    return new GeneratorInputs(
        generators, effort.seed(), patience, cutoff, problem.isSelfContained(), seen);
  }

  private List<String> withGenerated(int most) throws IOException {
    List<String> examples = new ArrayList<>();
    for (TestCase test : problem.tests().given()) {
      if (examples.size() < TO_SHRINK_BY
          && test.input().size() <= LONGEST
          && !test.input().isBlank()) {
        examples.add(test.input().text());
      }
    }
    if (!generators.isEmpty()) {
      examples.addAll(
          generated(Deadline.NEVER, new SeenInputs())
              .examples(most, Deadline.after(TIME, effort.clock())));
    }
    return examples;
  }

  /** Returns their formats, if a layout fits them. */
  Optional<Inferred> infer(Optional<Validator> validator) throws IOException {
    List<String> examples = withGenerated(TO_INFER_FROM);
    try {
      return examples.isEmpty()
          ? Optional.empty()
          : Optional.of(Inference.infer(examples, problem.page(), validator));
    } catch (Misfit misfit) {
      return Optional.empty();
    }
  }

  /** Returns a format that they share with a failing input. */
  Optional<Format> formatToShrink(String input, boolean validated) throws IOException {
    List<String> examples = withGenerated(TO_SHRINK_BY);
    examples.add(input);
    return Inference.forShrinking(examples, validated);
  }
}
