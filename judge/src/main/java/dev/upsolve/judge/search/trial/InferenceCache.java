package dev.upsolve.judge.search.trial;

import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.infer.draft.Assumptions;
import dev.upsolve.judge.language.tool.BuildCache;
import dev.upsolve.judge.language.tool.CacheRecord;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Keeps the formats of a bank's problem, since finding them takes hundreds of runs of its
 * validator.
 */
final class InferenceCache {
  private InferenceCache() {}

  /**
   * Returns what was inferred for this problem before, or else infers it. What is not kept is of no
   * use beside a validator.
   */
  static Optional<Inferred> of(Problem problem, Part<Inferred> inference, Deadline end)
      throws IOException {
    BuildCache cache = BuildCache.standard();
    String key = "formats " + Fingerprint.of(problem);
    Optional<String> text = cache.note(key);
    if (text.isEmpty()) {
      Optional<Inferred> inferred = inference.get();
      // What was inferred in a hurry is not worth keeping.
      if (!end.hasPassed()) {
        cache.keepNote(key, inferred.map(InferenceCache::written).orElse(""));
      }
      return inferred;
    }
    List<List<String>> lists =
        CacheRecord.fieldsOf(text.get()).stream().map(CacheRecord::fieldsOf).toList();
    if (lists.isEmpty()) {
      return Optional.empty();
    }
    List<Format> formats = new ArrayList<>();
    for (String source : lists.get(0)) {
      formats.add(Format.parse(source));
    }
    Assumptions assumed =
        new Assumptions(
            List.of(), Set.copyOf(lists.get(1)), Set.copyOf(lists.get(2)), Set.of(), List.of());
    return Optional.of(
        new Inferred(lists.get(3), formats, List.of(), assumed, input -> Optional.empty()));
  }

  private static String written(Inferred inferred) {
    return CacheRecord.of(
        Stream.of(
                inferred.formats().stream().map(Format::source).toList(),
                inferred.assumed().capped(),
                inferred.assumed().floored(),
                inferred.samples())
            .map(CacheRecord::of)
            .toList());
  }
}
