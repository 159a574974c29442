package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Packing;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds out whether what a format repeats are cases, each with an answer of its own. Rows and
 * queries are laid out just as cases are, so only a program can tell.
 */
record Independence(Packing packing, Setup setup, Program witness, Deadline cutoff) {
  private static final int CASES = 4;
  private static final int MOST_TRIED = 12;
  private static final Duration PATIENCE = Duration.ofMillis(500);

  /** Whether the output for some cases together is theirs alone in turn, in either order. */
  boolean holds() throws IOException {
    Map<String, List<String>> alone = new LinkedHashMap<>();
    for (int seed = 0;
        seed < MOST_TRIED && alone.size() < Math.min(CASES, packing.most());
        seed++) {
      try {
        String one = packing.oneCase().generate(seed, new Scale(4, Scale.Magnitude.TINY, false));
        outputFor(List.of(one)).ifPresent(tokens -> alone.put(one, tokens));
      } catch (FormatException impossible) {
        return false;
      }
    }
    List<String> cases = new ArrayList<>(alone.keySet());
    if (cases.size() < 2 || !addsUp(cases, alone)) {
      return false;
    }
    Collections.reverse(cases);
    return addsUp(cases, alone);
  }

  /** An answer may give the number of its case, as in "Case #2:". */
  private boolean addsUp(List<String> cases, Map<String, List<String>> alone) throws IOException {
    Iterator<String> together = outputFor(cases).orElse(List.of()).iterator();
    for (int number = 1; number <= cases.size(); number++) {
      for (String token : alone.getOrDefault(cases.get(number - 1), List.of())) {
        String found = together.hasNext() ? together.next() : "";
        if (!found.equals(token)
            && !found.equals(token.replaceFirst("1", Integer.toString(number)))) {
          return false;
        }
      }
    }
    return !together.hasNext();
  }

  /** Returns nothing if the input is refused, or the witness fails or is silent. */
  private Optional<List<String>> outputFor(List<String> cases) throws IOException {
    Optional<Content> input = packing.pack(cases).map(Content::of);
    Optional<Validator> validator = setup.validator().get();
    if (input.isEmpty()
        || cutoff.hasPassed()
        || (validator.isPresent() && !validator.get().accepts(input.get(), cutoff))) {
      return Optional.empty();
    }
    TestCase test = new TestCase("generated", Trust.INFERRED, input.get(), Optional.empty(), setup);
    Execution run = witness.runQuickly(Reference.call(test, PATIENCE, cutoff), any -> true);
    return run.succeeded() && !run.output().isBlank()
        ? Optional.of(List.of(run.output().text().strip().split("\\s+")))
        : Optional.empty();
  }
}
