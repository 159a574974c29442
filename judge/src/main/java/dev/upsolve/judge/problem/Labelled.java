package dev.upsolve.judge.problem;

import java.nio.file.Path;
import java.util.List;

/**
 * One of a problem's own solutions, and what its authors expect of it.
 *
 * @param name its path as the user knows it, which for an archive is not where it lies
 * @param language the tag that pins it, or nothing
 * @param label the authors' word for it
 * @param expected the verdicts that agree with that, as judges spell them, such as AC or RE
 * @param isOfFixedTests whether the fixed tests alone are meant to show it
 */
public record Labelled(
    String name,
    Path source,
    String language,
    String label,
    List<String> expected,
    boolean isOfFixedTests) {
  /** What is expected of one that must fail in some way. */
  public static final List<String> ANY_FAILURE = List.of("WA", "TLE", "RTE");
}
