package dev.upsolve.driver;

import dev.upsolve.generation.Family;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/** A problem's tests, in the order in which a judge runs them: the cheap and telling ones first. */
public final class Suite {
  /**
   * One input, which is made only when it is asked for.
   *
   * @param family its family's name, or "sample"
   * @param origin a few words that let a user find it again
   */
  public record Test(String family, String origin, Supplier<String> input) {}

  private Suite() {}

  /** Returns the samples, the {@link #small} tests, and then the other stages in turn. */
  public static List<Test> of(Problem<?, ?> problem, long seed, ToIntFunction<Family> cases) {
    List<Test> tests = new ArrayList<>();
    for (Statement.Sample sample : problem.statement().samples()) {
      tests.add(
          new Test(
              "sample",
              (sample.isJudges() ? "sample " : "TopCoder example ") + (tests.size() + 1),
              sample::input));
    }
    tests.addAll(small(problem, seed, cases));
    tests.addAll(stage(problem, Family.Stage.RANDOM, seed, cases));
    tests.addAll(stage(problem, Family.Stage.LARGEST, seed, cases));
    return tests;
  }

  /** Returns the edge cases and then the small cases, each shortest first, with no repeats. */
  public static List<Test> small(Problem<?, ?> problem, long seed, ToIntFunction<Family> cases) {
    Set<String> seen = new HashSet<>();
    problem.statement().samples().forEach(sample -> seen.add(sample.input()));
    List<Test> tests = new ArrayList<>();
    for (Family.Stage stage : List.of(Family.Stage.EDGE, Family.Stage.SMALL)) {
      List<Test> made = new ArrayList<>();
      for (Test test : stage(problem, stage, seed, cases)) {
        String input = test.input().get();
        if (seen.add(input)) {
          made.add(new Test(test.family(), test.origin(), () -> input));
        }
      }
      made.sort(Comparator.comparingInt(test -> test.input().get().length()));
      tests.addAll(made);
    }
    return tests;
  }

  /** Each family gets consecutive seeds, which take it through all its variants. */
  private static List<Test> stage(
      Problem<?, ?> problem, Family.Stage stage, long seed, ToIntFunction<Family> cases) {
    List<Test> tests = new ArrayList<>();
    for (Family family : problem.families()) {
      for (int i = 0; family.stage() == stage && i < cases.applyAsInt(family); i++) {
        long own = (seed - 1) * family.cases() + i;
        tests.add(
            new Test(
                family.name(),
                "family " + family.name() + ", seed " + own,
                () -> family.input(own)));
      }
    }
    return tests;
  }
}
