package dev.upsolve.judge.problem.load.packages;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.problem.load.files.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a package's problem.yaml says about judging.
 *
 * @param timeLimit if it states none, its submissions decide
 * @param timeFactor how many times their worst time the limit then is, at least
 * @param timeStep what the limit is then a multiple of
 */
record Metadata(
    Yaml yaml,
    boolean isLegacy,
    boolean scored,
    boolean interactive,
    Optional<Duration> timeLimit,
    double timeFactor,
    Duration timeStep,
    int memoryMb,
    OptionalLong outputBytes,
    Map<String, String> constants) {
  private static final int USUAL_MEMORY_MB = 2048;
  private static final int MOST_SECONDS = 3600;
  private static final int MOST_MB = 1 << 16;
  private static final Pattern CONSTANT = Pattern.compile("\\{\\{(\\w+(?:\\.\\w+)?)}}");

  private static final Set<String> KEYS =
      Set.of(
          ("problem_format_version type name uuid version author credits source source_url license"
                  + " rights_owner embargo_until limits validation validator_flags grading scoring"
                  + " keywords languages allow_file_writing constants time_multiplier"
                  + " time_safety_margin time_multipliers time_limit time_resolution memory output"
                  + " code compilation_time compilation_memory validation_time validation_memory"
                  + " validation_output validation_passes")
              .split(" "));

  static Metadata read(Path file) throws IOException {
    Yaml yaml = Yaml.read(file, text -> text);
    boolean legacy =
        yaml
            .words(
                "problem_format_version",
                "legacy",
                "legacy-icpc",
                "2023-07-draft",
                "2023-07",
                "2025-09-draft",
                "2025-09")
            .stream()
            .allMatch(version -> version.startsWith("legacy"));
    List<String> kinds =
        new ArrayList<>(
            yaml.words(
                "type", "pass-fail", "scoring", "interactive", "multi-pass", "submit-answer"));
    kinds.addAll(
        yaml.words("validation", "default", "custom", "score", "interactive", "multi-pass"));
    for (String kind : List.of("multi-pass", "submit-answer")) {
      if (kinds.contains(kind)) {
        throw new RefusalException(
            Reason.UNSUPPORTED, file + ": the problem is " + kind + ", which Upsolve cannot judge");
      }
    }
    Yaml limits = yaml.map("limits");
    OptionalDouble output = limits.number("output", MOST_MB);
    return new Metadata(
        yaml,
        legacy,
        kinds.contains("scoring"),
        kinds.contains("interactive"),
        limits.number("time_limit", MOST_SECONDS).stream().mapToObj(Metadata::seconds).findFirst(),
        legacy
            ? limits.number("time_multiplier", 1000).orElse(5)
            : limits.map("time_multipliers").number("ac_to_time_limit", 1000).orElse(2),
        seconds(limits.number("time_resolution", MOST_SECONDS).orElse(1)),
        (int) Math.ceil(limits.number("memory", MOST_MB).orElse(USUAL_MEMORY_MB)),
        output.stream().mapToLong(megabytes -> (long) (megabytes * (1 << 20))).findFirst(),
        constantsIn(yaml.map("constants")));
  }

  private static Duration seconds(double seconds) {
    return Duration.ofMillis(Math.max(1, Math.round(seconds * 1000)));
  }

  private static Map<String, String> constantsIn(Yaml yaml) throws IOException {
    Map<String, String> constants = new HashMap<>();
    for (String name : yaml.values().keySet()) {
      if (yaml.hasMap(name)) {
        Yaml variants = yaml.map(name);
        for (String variant : variants.values().keySet()) {
          constants.put(name + "." + variant, variants.text(variant).orElseThrow());
        }
      } else {
        constants.put(name + ".value", yaml.text(name).orElseThrow());
      }
    }

    return constants;
  }

  /** Whether the output is checked by the package's own validators, if it has any. */
  boolean allowsOwnValidator() throws IOException {
    return !yaml.words("validation").contains("default");
  }

  /** Returns the places of keys that neither format has, which may be misspelt. */
  List<String> unknownKeys() throws IOException {
    List<String> unknown = new ArrayList<>();
    for (Yaml part : List.of(yaml, yaml.map("limits"))) {
      part.values().keySet().stream()
          .filter(key -> !KEYS.contains(key))
          .forEach(key -> unknown.add(part.placeOf(key) + ": the format has no key " + key));
    }
    return unknown;
  }

  /** Replaces each {{name}} that is a constant. */
  String withConstants(String text) {
    return CONSTANT
        .matcher(text)
        .replaceAll(
            found -> {
              String name =
                  found.group(1).contains(".") ? found.group(1) : found.group(1) + ".value";
              return Matcher.quoteReplacement(constants.getOrDefault(name, found.group()));
            });
  }

  /** Returns the limit that follows from the submissions' worst time. */
  Duration limitFor(Duration worst) {
    double steps = Math.ceil(worst.toMillis() * timeFactor / timeStep.toMillis());
    return timeStep.multipliedBy(Math.max(1, (long) steps));
  }
}
