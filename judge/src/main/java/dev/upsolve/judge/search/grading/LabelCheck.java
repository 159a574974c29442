package dev.upsolve.judge.search.grading;

import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.infer.layout.Misfit;
import dev.upsolve.judge.language.Dialect;
import dev.upsolve.judge.language.Sanitizing;
import dev.upsolve.judge.language.Source;
import dev.upsolve.judge.problem.Labelled;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.search.Round;
import dev.upsolve.judge.search.Search;
import dev.upsolve.judge.search.Solution;
import dev.upsolve.judge.search.trial.InputModel;
import dev.upsolve.judge.work.Part;
import dev.upsolve.judge.work.Stopwatch;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds a problem's own solutions to their labels, and looks for the tests that it lacks. */
public record LabelCheck(Search search) {
  /** How a solution stands to its label. */
  public enum Standing {
    /** It ends as its label says. */
    AS_LABELLED,
    /** It ends otherwise. */
    OTHERWISE,
    /** It should fail, and passes the tests; but the search found an input on which it fails. */
    LACKS_A_TEST,
    /** It could not be judged. */
    UNKNOWN
  }

  /** What became of one solution. */
  public record Finding(Labelled solution, Grade grade, Standing standing) {}

  /**
   * Returns a finding for each solution. A label is about a judge's verdict, so none is run under
   * the sanitizers.
   */
  public List<Finding> run() throws IOException {
    List<Labelled> solutions = search.problem().solutions();
    Roster roster =
        new Roster(
            search,
            solutions.stream().map(own -> new Grading.Entry(own.name(), solutionOf(own))).toList());
    InputModel fixed = search.under(search.options().withTime(Duration.ZERO)).model(Part.none());
    Part<InputModel> searching = Part.whenNeeded(this::searching);
    List<Finding> findings = new ArrayList<>();
    for (int i = 0; i < solutions.size(); i++) {
      Labelled own = solutions.get(i);
      Grade grade =
          roster.judge(
              i,
              fixed,
              new Round(search.problem().tests(), Round.Extent.SECOND_LOOKS, Round.Depth.VERDICT));
      boolean slipped = grade.passed() && !own.expected().contains("AC");
      Grade searched =
          slipped && searching.get().isPresent()
              ? roster.judge(
                  i,
                  searching.get().orElseThrow(),
                  new Round(Tests.NONE, Round.Extent.NEW_INPUTS, Round.Depth.SHORTEST_INPUT))
              : grade;
      boolean isFound = slipped && searched.failure().isPresent();
      findings.add(
          isFound && own.isOfFixedTests()
              ? new Finding(own, searched, Standing.LACKS_A_TEST)
              : finding(own, isFound ? searched : grade));
    }
    return findings;
  }

  private static Solution solutionOf(Labelled own) {
    return (terms, workspace) -> {
      Dialect dialect = Dialect.of(own.language(), own.name());
      return new Solution.FromSource(
              own.source(),
              dialect.language(),
              dialect.flags(),
              Sanitizing.NEVER,
              Source.Preparation.NONE)
          .build(terms, workspace);
    };
  }

  private Optional<InputModel> searching() throws IOException {
    try {
      InputModel model = search.model(Part.none());
      model.prepare(new Stopwatch(search.options().clock()));
      return Optional.of(model);
    } catch (Misfit noFormat) {
      return Optional.empty();
    }
  }

  private static Finding finding(Labelled own, Grade grade) {
    return new Finding(
        own,
        grade,
        grade
            .report()
            .map(
                report ->
                    labelsOf(report.verdict()).anyMatch(own.expected()::contains)
                        ? Standing.AS_LABELLED
                        : Standing.OTHERWISE)
            .orElse(Standing.UNKNOWN));
  }

  /** Most judges call exhausted memory a run-time error. */
  private static Stream<String> labelsOf(Verdict verdict) {
    return switch (verdict) {
      case OLE -> Stream.of("WA");
      case MLE -> Stream.of("MLE", "RTE", "RE");
      case RTE, UB -> Stream.of("RTE", "RE");
      default -> Stream.of(verdict.name());
    };
  }
}
