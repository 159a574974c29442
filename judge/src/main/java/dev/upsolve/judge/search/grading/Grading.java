package dev.upsolve.judge.search.grading;

import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.search.Round;
import dev.upsolve.judge.search.Search;
import dev.upsolve.judge.search.Solution;
import dev.upsolve.judge.search.trial.InputModel;
import dev.upsolve.judge.work.Part;
import dev.upsolve.judge.work.Stopwatch;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Judges many solutions of one problem. The input on which one fails is tried on all the others.
 */
public record Grading(Search search) {
  /** A solution, and what to call it. */
  public record Entry(String name, Solution solution) {}

  /** Returns a grade for each entry, in order. */
  public List<Grade> run(List<Entry> entries) throws IOException {
    Roster roster = new Roster(search, entries);
    InputModel model = search.model(Part.none());
    model.prepare(new Stopwatch(search.options().clock()));
    List<Grade> grades = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {

      grades.add(
          roster.judge(
              i,
              model,
              new Round(
                  search.problem().tests(), Round.Extent.NEW_INPUTS, Round.Depth.SHORTEST_INPUT)));
    }
    // Each has had a search of its own, so no grade depends on the order of the entries.
    List<Grade> own = List.copyOf(grades);
    for (int i = 0; i < entries.size(); i++) {
      Grade first = grades.get(i);
      long size =
          first.passed()
              ? Long.MAX_VALUE
              : first.failure().isPresent() ? first.failure().get().test().input().size() : 0;
      Tests others = counterexamples(own, size);
      if (others.size() > 0) {
        Grade second =
            roster.judge(
                i,
                model,
                new Round(
                    others,
                    first.passed() ? Round.Extent.SECOND_LOOKS : Round.Extent.TESTS,
                    Round.Depth.SHORTEST_INPUT));
        grades.set(i, second.failure().isPresent() ? second : first);
      }
    }
    return grades;
  }

  /**
   * Returns the failing inputs below a size that are not among the problem's tests, the shortest
   * first.
   */
  private static Tests counterexamples(List<Grade> grades, long below) throws IOException {
    Map<String, TestCase> tests =
        new TreeMap<>(
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
    for (Grade grade : grades) {
      TestCase test = grade.failure().map(Outcome::test).orElse(null);
      if (test != null && test.trust() != Trust.GIVEN && test.input().size() < below) {
        tests.putIfAbsent(
            test.input().text(),
            new TestCase(
                "found for " + grade.name(),
                test.trust(),
                test.input(),
                test.answer(),
                test.setup()));
      }
    }
    return Tests.of(List.copyOf(tests.values()));
  }
}
