package dev.upsolve.judge.search.trial;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.infer.draft.Assumptions;
import dev.upsolve.judge.language.tool.BuildCache;
import dev.upsolve.judge.problem.Problem;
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
  private static final String BETWEEN_LISTS = "\0";
  private static final String AFTER_AN_ITEM = "\1";

  private InferenceCache() {}

  /**
   * Returns what was inferred for this problem before, or else infers it. What is not kept is of no
   * use beside a validator.
   */
  static Optional<Inferred> of(Problem problem, Part<Inferred> inference) throws IOException {
    String text =
        BuildCache.standard()
            .text(
                "formats " + Fingerprint.of(problem),
                () -> inference.get().map(InferenceCache::written).orElse(""));
    if (text.isEmpty()) {
      return Optional.empty();
    }
    List<List<String>> lists =
        Stream.of(text.split(BETWEEN_LISTS, -1))
            .map(list -> list.isEmpty() ? List.<String>of() : List.of(list.split(AFTER_AN_ITEM)))
            .toList();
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
    return Stream.of(
            inferred.formats().stream().map(Format::source).toList(),
            inferred.assumed().capped(),
            inferred.assumed().floored(),
            inferred.samples())
        .map(list -> String.join(AFTER_AN_ITEM, list))
        .collect(joining(BETWEEN_LISTS));
  }
}
