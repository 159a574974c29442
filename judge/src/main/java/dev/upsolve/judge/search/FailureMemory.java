package dev.upsolve.judge.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Digest;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.infer.draft.Assumptions;
import dev.upsolve.judge.language.tool.BuildCache;
import dev.upsolve.judge.language.tool.CacheRecord;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.search.trial.Fingerprint;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The last failures of one solution, the latest first. They are in the cache, so they may be lost.
 *
 * @param key changes with the seed, and with whatever says which inputs are legal
 */
record FailureMemory(BuildCache cache, Path solution, Setup setup, String key) {
  private static final int MOST = 5;
  private static final int LARGEST = 1 << 24;
  private static final int LARGEST_REPEATED = 1 << 12;
  private static final int FIELDS = 8;

  /**
   * One failure. Its test has no answer, since the reference may have been mended.
   *
   * @param isUndefined whether only the sanitizers showed it
   * @param likeness that of its run, if the last report showed it and it is quick to repeat
   * @param isExplained whether its cause was known
   * @param generation what that report said of the inputs
   */
  record Entry(
      TestCase test,
      boolean isUndefined,
      String likeness,
      boolean isExplained,
      Optional<Report.Generation> generation) {
    /** Whether a run on its input went the same way. */
    boolean isLike(Outcome run) throws IOException {
      return likeness.equals(likenessOf(run));
    }
  }

  static Optional<FailureMemory> of(Solution solution, Problem problem, SearchOptions options)
      throws IOException {
    if (options.memory().isEmpty() || solution.place().isEmpty()) {
      return Optional.empty();
    }
    String key = "failures " + options.seed() + " " + Fingerprint.of(problem);
    return Optional.of(
        new FailureMemory(options.memory().get(), solution.place().get(), problem.setup(), key));
  }

  private List<List<String>> records() {
    return CacheRecord.fieldsOf(cache.note(solution, key).orElse("")).stream()
        .map(CacheRecord::fieldsOf)
        .filter(fields -> fields.size() == FIELDS)
        .toList();
  }

  List<Entry> recall() {
    try {
      List<Entry> entries = new ArrayList<>();
      for (List<String> fields : records()) {
        TestCase test =
            new TestCase(
                "remembered",
                Trust.valueOf(fields.get(1)),
                Content.of(fields.get(0)),
                Optional.empty(),
                setup);
        entries.add(
            new Entry(
                test,
                Boolean.parseBoolean(fields.get(2)),
                fields.get(3),
                Boolean.parseBoolean(fields.get(4)),
                generationOf(fields.get(5), fields.get(6), fields.get(7))));
      }
      return entries;
    } catch (FormatException | IllegalArgumentException damaged) {
      return List.of();
    }
  }

  /** The last field is empty for a format that was given, and else a record of what it misses. */
  private static Optional<Report.Generation> generationOf(
      String oracle, String source, String inferred) throws FormatException {
    if (oracle.isEmpty()) {
      return Optional.empty();
    }
    Optional<Format> format =
        source.isEmpty() ? Optional.empty() : Optional.of(Format.parse(source));
    Optional<Inferred> guess =
        CacheRecord.fieldsOf(inferred).stream()
            .findFirst()
            .map(
                unkept ->
                    new Inferred(
                        List.of(),
                        format.stream().toList(),
                        CacheRecord.fieldsOf(unkept),
                        Assumptions.NONE,
                        input -> Optional.empty()));
    return Optional.of(
        new Report.Generation(
            Report.Oracle.valueOf(oracle), format, guess, List.of(), false, Optional.empty(), 0));
  }

  /** One of the problem's own tests is run anyway, and is not kept. */
  void keep(Report report) throws IOException {
    Map<String, List<?>> kept = new LinkedHashMap<>();
    Optional<Outcome> failure = report.counterexample().map(Report.Counterexample::outcome);
    if (failure.isPresent()
        && !Set.of(Trust.GIVEN, Trust.SAVED).contains(failure.get().test().trust())
        && failure.get().test().input().size() <= LARGEST) {
      kept.put(failure.get().test().input().text(), recordOf(failure.get(), report));
    }
    for (List<String> older : records()) {
      kept.putIfAbsent(
          older.get(0), List.of(older.get(0), older.get(1), older.get(2), "", false, "", "", ""));
    }
    if (!kept.isEmpty() && report.verdict() != Verdict.CE) {
      cache.keepNote(
          solution,
          key,
          CacheRecord.of(kept.values().stream().limit(MOST).map(CacheRecord::of).toList()));
    }
  }

  private static List<?> recordOf(Outcome failure, Report report) throws IOException {
    boolean isUndefined = failure.verdict() == Verdict.UB;
    boolean isQuick =
        !isUndefined
            && !failure.exceededALimit()
            && failure.test().input().size() <= LARGEST_REPEATED;
    Optional<Report.Generation> generation = report.generation();
    return List.of(
        failure.test().input().text(),
        failure.test().trust(),
        isUndefined,
        isQuick ? likenessOf(failure) : "",
        !report.diagnosis().isEmpty(),
        generation.map(known -> known.oracle().name()).orElse(""),
        generation.flatMap(Report.Generation::format).map(Format::source).orElse(""),
        CacheRecord.of(
            generation
                .flatMap(Report.Generation::inferred)
                .map(known -> CacheRecord.of(known.unkept()))
                .stream()
                .toList()));
  }

  private static String likenessOf(Outcome run) throws IOException {
    return Long.toString(
        Digest.of(
            run.verdict()
                + new String(run.execution().output().bytes(0, LARGEST_REPEATED), UTF_8)));
  }
}
