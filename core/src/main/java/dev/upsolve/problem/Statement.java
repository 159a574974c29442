package dev.upsolve.problem;

import dev.upsolve.input.Limit;
import java.time.Duration;
import java.util.List;

/**
 * The figures of a problem as it is set. Its prose is in {@link Problem#words}.
 *
 * @param limits the range of each number
 * @param samples the published examples
 * @param timeLimit the judge's time limit
 * @param memoryLimitMb the judge's memory limit
 * @param extraTime whether the judge gives slower languages more time
 */
public record Statement(
    List<Limit> limits,
    List<Sample> samples,
    Duration timeLimit,
    int memoryLimitMb,
    boolean extraTime) {
  /**
   * A published input and its published answer, each ending in a line feed.
   *
   * @param isJudges whether it is on the judge's own page, since only those are its samples
   */
  public record Sample(boolean isJudges, String input, String answer) {
    /** Returns one that the judge shows. */
    public static Sample onJudge(String input, String answer) {
      return new Sample(true, input, answer);
    }

    /** Returns one that is known only from TopCoder's version of the problem. */
    public static Sample onTopCoder(String input, String answer) {
      return new Sample(false, input, answer);
    }
  }
}
