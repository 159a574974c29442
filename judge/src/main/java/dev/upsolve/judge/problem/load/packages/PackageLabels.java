package dev.upsolve.judge.problem.load.packages;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.problem.Labelled;
import dev.upsolve.judge.problem.load.files.Listing;
import dev.upsolve.judge.problem.load.files.Yaml;
import dev.upsolve.judge.problem.load.parts.ProblemFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a problem package expects of its own submissions. */
final class PackageLabels {

  private static final String PARTIAL = "partially_accepted";
  private static final Map<String, List<String>> FOLDERS =
      Map.of(
          "accepted",
          List.of("AC"),
          "wrong_answer",
          List.of("WA"),
          "time_limit_exceeded",
          List.of("TLE"),
          "run_time_error",
          List.of("RTE"),
          "brute_force",
          List.of("TLE", "RTE"),
          "rejected",
          Labelled.ANY_FAILURE,
          // With scores by test, one that passes them all has the full score.
          PARTIAL,
          Labelled.ANY_FAILURE);

  private static final Pattern PYTHON_2 = Pattern.compile("#!.*python2");

  private PackageLabels() {}

  /**
   * Labels each submission as its folder says, unless submissions.yaml does. One of which neither
   * does may end in any way.
   *
   * @return those that may not exceed the time limit, and so bound it from below
   */
  static List<Path> addTo(ProblemFolder problem) throws IOException {
    Path submissions = problem.root.resolve("submissions");
    Yaml settings = Yaml.read(submissions.resolve("submissions.yaml"), text -> text);
    List<Path> bounding = new ArrayList<>();
    for (Path folder : Listing.entriesOf(submissions)) {
      List<String> usual =
          FOLDERS.getOrDefault(
              String.valueOf(folder.getFileName()), List.of("AC", "WA", "TLE", "RTE"));
      for (Path source : Listing.entriesOf(folder)) {
        List<Yaml> own = settingsOf(source, submissions, settings);
        List<String> verdicts = usual;
        String language = isPython2(source) ? "python2" : "";
        for (Yaml yaml : own) {
          verdicts = stated(yaml).orElse(verdicts);
          language = yaml.text("language").orElse(language);
        }
        problem.languages.put(source, language);
        String label =
            folder.endsWith(PARTIAL) && verdicts.equals(usual)
                ? "partial"
                : String.join(" or ", verdicts);
        problem.label(source, label, verdicts, true);
        if (boundsTheTime(usual.contains("TLE"), own)) {
          bounding.add(source);
        }
      }
    }
    return bounding;
  }

  private static boolean isPython2(Path source) throws IOException {
    return Files.isRegularFile(source)
        && PYTHON_2.matcher(new String(Content.of(source).bytes(0, 99), ISO_8859_1)).lookingAt();
  }

  private static boolean boundsTheTime(boolean usuallyMayExceed, List<Yaml> settings)
      throws IOException {
    boolean mayExceed = usuallyMayExceed;
    Optional<String> use = Optional.empty();
    for (Yaml own : settings) {
      mayExceed = own.has("permitted") ? own.words("permitted").contains("TLE") : mayExceed;
      use = own.has("use_for_time_limit") ? own.text("use_for_time_limit") : use;
    }
    return use.filter(word -> !word.equals("true")).map("lower"::equals).orElse(!mayExceed);
  }

  private static List<Yaml> settingsOf(Path source, Path submissions, Yaml settings)
      throws IOException {
    List<Yaml> matching = new ArrayList<>();
    for (String glob : settings.values().keySet()) {
      if (submissions
          .getFileSystem()
          .getPathMatcher("glob:" + glob + "{,/**}")
          .matches(submissions.relativize(source))) {
        matching.add(settings.map(glob));
      }
    }
    return matching;
  }

  /** Judging stops at the first failure, which may be any that is permitted. */
  private static Optional<List<String>> stated(Yaml settings) throws IOException {
    List<String> required = settings.words("required", "AC", "WA", "TLE", "RTE");
    List<String> permitted = settings.words("permitted", "AC", "WA", "TLE", "RTE");
    return Optional.of(
            Stream.concat(
                    required.stream(),
                    permitted.stream()
                        .filter(verdict -> required.isEmpty() || !verdict.equals("AC")))
                .distinct()
                .toList())
        .filter(verdicts -> !verdicts.isEmpty());
  }
}
