package dev.upsolve.judge.search;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.tool.BuildCache;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.Provenance;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The last inputs on which one solution of one problem failed. They are in the cache, so they may
 * be lost.
 */
record FailureMemory(BuildCache cache, Path solution, Problem problem, long fingerprint) {
  private static final int MOST = 5;
  private static final int LARGEST = 1 << 24;
  private static final String BETWEEN = "\0";
  private static final Pattern ENTRY =
      Pattern.compile("(?s)(GENERATOR|FORMAT|NEAR_A_SAMPLE|INFERRED) (true|false)\n(.*)");

  /** An input, and whether only the sanitizers showed the failure. */
  record Entry(TestCase test, boolean isUndefined) {}

  private String key() {
    return "failures " + fingerprint;
  }

  /**
   * Returns them, the latest first. They have no answers, since the reference may have been mended.
   */
  List<Entry> recall() {
    return texts()
        .map(ENTRY::matcher)
        .filter(Matcher::matches)
        .map(
            entry ->
                new Entry(
                    testOf(entry.group(1), entry.group(3), problem.setup()),
                    Boolean.parseBoolean(entry.group(2))))
        .toList();
  }

  static TestCase testOf(String provenance, String input, Setup setup) {
    return new TestCase(
        "remembered", Provenance.valueOf(provenance), Content.of(input), Optional.empty(), setup);
  }

  Optional<LastFailure> last() {
    return cache
        .note(solution, "last of " + key())
        .flatMap(text -> LastFailure.read(text, problem.setup()));
  }

  private Stream<String> texts() {
    return cache.note(solution, key()).stream().flatMap(text -> Stream.of(text.split(BETWEEN)));
  }

  /** One of the problem's own tests is run anyway. */
  void keep(Report report) throws IOException {
    Optional<Outcome> failure = report.counterexample().map(Report.Counterexample::outcome);
    if (failure.isPresent()) {
      cache.keepNote(solution, "last of " + key(), LastFailure.written(report));
      keep(failure.get());
    } else if (report.verdict() == Verdict.AC && last().isPresent()) {
      cache.keepNote(solution, "last of " + key(), "");
    }
  }

  private void keep(Outcome failure) throws IOException {
    TestCase test = failure.test();
    if (test.input().size() <= LARGEST) {
      String entry =
          test.provenance() + " " + (failure.verdict() == Verdict.UB) + "\n" + test.input().text();
      if (ENTRY.matcher(entry).matches() && !entry.contains(BETWEEN)) {
        cache.keepNote(
            solution,
            key(),
            Stream.concat(Stream.of(entry), texts())
                .distinct()
                .limit(MOST)
                .collect(joining(BETWEEN)));
      }
    }
  }
}
