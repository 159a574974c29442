package dev.upsolve.judge.search;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.diagnose.Growth;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.tree.Exhausted;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.language.tool.CompileException;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.process.Limits;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * What a search found. Large inputs and outputs in it last only as long as the workspace.
 *
 * @param generation present if it went on from the problem's tests to new inputs
 * @param diagnosis the cause of the failure, and the compiler's warnings, a line each
 * @param caveats what was dropped, and what else a pass does not cover, a sentence each
 * @param remarks what else the user should know, a sentence each
 */
public record Report(
    Verdict verdict,
    AppliedLimits limits,
    Coverage coverage,
    Optional<Generation> generation,
    Optional<Counterexample> counterexample,
    List<String> diagnosis,
    Insight insight,
    List<String> caveats,
    List<String> remarks) {
  /** The limits that held, and those that the problem states for every language. */
  public record AppliedLimits(Limits applied, Limits stated) {}

  /**
   * What was run, up to and including the test that failed.
   *
   * @param unchecked how many of the tests showed only crashes and limits
   * @param reach how far the others went, where a format measured them
   * @param reachOfAll how far they all went
   * @param maxTimeMs measured in new processes, as the memory is
   */
  public record Coverage(
      int tests,
      int unchecked,
      Optional<Reach> reach,
      Optional<Reach> reachOfAll,
      OptionalLong maxTimeMs,
      OptionalLong maxMemoryKb) {
    /** Returns how many outputs were really checked. */
    public int checked() {
      return tests - unchecked;
    }

    /** Says so, where that is fewer than a reader would expect. */
    public String checkedInWords() {
      return switch (checked()) {
        case 0 -> "no output was checked";
        case 1 -> "only 1 output was checked";
        default -> "only " + Phrases.grouped(checked()) + " outputs were checked";
      };
    }
  }

  /** What the outputs for new inputs were held to. */
  public enum Oracle {
    REFERENCE,
    CHECKER,
    INTERACTOR,
    NONE
  }

  /**
   * How new inputs were made and checked.
   *
   * @param format the one that was given, or inferred to make, measure or shrink them
   * @param inferred present if they were made by inferred formats
   * @param shortfalls where they stop short of the problem's bounds, or no bound is stated
   * @param ranOut whether no further input could be found
   * @param exhausted what was compared in full
   * @param packedCases how many small cases passed in inputs that held many
   */
  public record Generation(
      Oracle oracle,
      Optional<Format> format,
      Optional<Inferred> inferred,
      List<String> shortfalls,
      boolean ranOut,
      Optional<Exhausted> exhausted,
      long packedCases) {}

  /**
   * An input on which the solution fails.
   *
   * @param number that of the test that failed first, from 1; or 0 if it failed only when repeated
   * @param shrunk whether the input is simpler than that test's
   * @param first that test
   * @param growth that which accounts for the time or the memory
   */
  public record Counterexample(
      int number, Outcome outcome, boolean shrunk, TestCase first, Optional<Growth> growth) {
    /** Whether nothing vouches for any input that is known to fail, so that all may be illegal. */
    public boolean guessed() {
      return first.trust().isGuess();
    }

    /** Returns the input. */
    public String input() throws IOException {
      return outcome.test().input().text();
    }
  }

  /**
   * Returns how many tests count: with new inputs and something to check them by, only those
   * checked.
   */
  public int tests() {
    boolean checks = generation.filter(known -> known.oracle() != Oracle.NONE).isPresent();
    return coverage.tests() - (checks ? coverage.unchecked() : 0);
  }

  /** The diagnosis of a source that does not compile is what the compiler said. */
  static Report of(CompileException refusal, Limits stated) {
    return new Report(
        Verdict.CE,
        new AppliedLimits(stated, stated),
        new Tally().coverage(),
        Optional.empty(),
        Optional.empty(),
        String.valueOf(refusal.getMessage()).lines().toList(),
        Insight.NONE,
        List.of(),
        List.of());
  }

  Report with(String remark) {
    List<String> all = Stream.concat(Stream.of(remark), remarks.stream()).toList();
    return new Report(
        verdict, limits, coverage, generation, counterexample, diagnosis, insight, caveats, all);
  }

  Report with(Optional<Generation> other) {
    return new Report(
        verdict, limits, coverage, other, counterexample, diagnosis, insight, caveats, remarks);
  }
}
