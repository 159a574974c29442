package dev.upsolve.judge.problem.load.packages;

import dev.upsolve.judge.problem.load.files.Yaml;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The settings of a package's test: each from its own file, or else from the nearest group's. */
record TestSettings(List<Yaml> nearestFirst) {
  /** Returns these settings under those of an inner group, or of a test. */
  TestSettings under(Yaml inner) {
    return new TestSettings(Stream.concat(Stream.of(inner), nearestFirst.stream()).toList());
  }

  /** Returns the arguments for the solution. */
  List<String> arguments() throws IOException {
    return words("", "args");
  }

  /** Returns the arguments for the validator of this name. The legacy format calls them flags. */
  List<String> forOutputValidator(String name) throws IOException {
    return words(name, "output_validator_args", "output_validator_flags");
  }

  List<String> forInputValidator(String name) throws IOException {
    return words(name, "input_validator_args", "input_validator_flags");
  }

  /** Returns where the output validator's arguments are set, if they are. */
  Optional<String> placeOfOutputArguments() {
    return nearestFirst.stream()
        .flatMap(
            yaml ->
                Stream.of("output_validator_args", "output_validator_flags")
                    .filter(yaml::has)
                    .map(yaml::placeOf))
        .findFirst();
  }

  private List<String> words(String program, String... keys) throws IOException {
    for (Yaml yaml : nearestFirst) {
      for (String key : keys) {
        if (yaml.hasMap(key)) {
          Yaml byName = yaml.map(key);
          boolean isNamed = byName.text("name").filter(program::equals).isPresent();
          return byName.words(isNamed ? "flags" : program);
        } else if (yaml.has(key)) {
          return yaml.words(key);
        }
      }
    }
    return List.of();
  }
}
