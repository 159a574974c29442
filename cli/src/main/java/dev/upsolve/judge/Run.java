package dev.upsolve.judge;

import dev.upsolve.problem.Verdict;
import java.util.OptionalLong;

/**
 * What a program did with one input.
 *
 * @param output its standard output, or the start of an endless one
 * @param errorTail the end of its standard error, if it failed
 * @param exitCode 128 plus the signal's number, if one ended it
 * @param peakKb empty if it could not be measured
 */
public record Run(
    Verdict verdict,
    String output,
    String errorTail,
    int exitCode,
    long millis,
    OptionalLong peakKb) {
  boolean failsLike(Run other) {
    return verdict == other.verdict && (verdict != Verdict.RTE || exitCode == other.exitCode);
  }
}
