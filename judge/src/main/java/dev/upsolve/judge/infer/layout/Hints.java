package dev.upsolve.judge.infer.layout;

import java.util.Set;

/**
 * What a statement adds to the layouts that are tried.
 *
 * @param lineCounts the fixed numbers of lines that it speaks of
 * @param hasLastLine whether it says that some line ends the input
 * @param runsToEnd whether it says that lines come until the input ends
 * @param countsPlainly whether it counts by names, and never by a formula such as n + m
 */
public record Hints(
    Set<Integer> lineCounts, boolean hasLastLine, boolean runsToEnd, boolean countsPlainly) {
  /** There is no statement. */
  public static final Hints NONE = new Hints(Set.of(), false, false, false);
}
