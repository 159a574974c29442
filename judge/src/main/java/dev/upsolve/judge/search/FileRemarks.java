package dev.upsolve.judge.search;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.process.FileUser;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.NamedFiles;
import dev.upsolve.judge.work.Deadline;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** Says what a report must about the files that stand for a solution's input and output. */
record FileRemarks(Submission solution, Judge judge) {
  private static final int MOST_NAMED = 4;

  /** Returns the caveat of a solution that was given files which no judge's rule provides. */
  Optional<String> onPass() {
    return solution.program() instanceof FileUser user && !user.needed().equals(NamedFiles.NONE)
        ? Optional.of(
            "It was judged on the files that its source names ("
                + Phrases.list(user.needed().names(), MOST_NAMED)
                + "); a judge that uses standard input and output would refuse it.")
        : Optional.empty();
  }

  /** Names the file that was missing or judged. */
  Optional<String> onFailure(Outcome failure, Limits limits, Deadline cutoff) throws IOException {
    NamedFiles rule = failure.test().setup().named();
    if (!(solution.program() instanceof FileUser user) || failure.exceededALimit()) {
      return Optional.empty();
    } else if (!rule.isStrict()) {
      return onPass();
    } else if (!rule.names().isEmpty()) {
      String output = nameIn(rule.outputs(), "standard output");
      return Optional.of(
          (failure.execution().output().size() == 0 ? "It wrote nothing to " + output + ". " : "")
              + "This problem's input is in %s, and only %s is judged."
                  .formatted(nameIn(rule.inputs(), "standard input"), output));
    }
    NamedFiles needed = user.neededFor(failure.test().call(limits, cutoff));
    return needed.equals(NamedFiles.NONE)
        ? Optional.empty()
        : Optional.of(
            "There is no %s, since %s uses standard input and output."
                .formatted(String.join(" or ", needed.names()), judge.platform().judge()));
  }

  private static String nameIn(Set<String> names, String stream) {
    return names.stream().findFirst().orElse(stream);
  }
}
