package dev.upsolve.judge.problem.load.packages;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.check.Check;
import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.problem.CheckerProgram;
import dev.upsolve.judge.problem.load.files.Listing;
import dev.upsolve.judge.problem.load.files.Yaml;
import dev.upsolve.judge.problem.load.parts.Parts;
import dev.upsolve.judge.problem.load.parts.ProblemFolder;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** Decides what checks a test of a problem package: its own programs, or the format's default. */
record PackageChecks(Metadata metadata, ProblemFolder folder) {
  /**
   * Gives a test's parts these. The output validator of an interactive problem is its interactor.
   */
  void addTo(Parts test, TestSettings settings) {
    test.validator = Optional.of(Part.whenNeeded(() -> inputValidator(settings)));
    if (metadata.interactive()) {
      test.interactor = Part.whenNeeded(() -> Optional.of(interactor(settings)));
    } else {
      test.checker = Part.whenNeeded(() -> Optional.of(checker(settings)));
    }
  }

  private Optional<Validator> inputValidator(TestSettings settings) throws IOException {
    List<Validator> validators = new ArrayList<>();
    for (String name : List.of("input_validators", "input_format_validators")) {
      for (Path source : entries(name)) {
        List<String> flags = settings.forInputValidator(Folders.stemOf(source));
        folder
            .optional(source)
            .get()
            .ifPresent(program -> validators.add(program.asValidator(Set.of(42), flags)));
      }
    }
    return validators.isEmpty() ? Optional.empty() : Optional.of(Validator.allOf(validators));
  }

  /** An output must satisfy every validator. */
  private Checker checker(TestSettings settings) throws IOException {
    Yaml problem = metadata.yaml();
    List<CheckerProgram> own =
        metadata.allowsOwnValidator() ? outputValidators(settings) : List.of();
    if (own.isEmpty() && problem.words("validation").contains("custom")) {
      throw new RefusalException(
          Reason.BAD_FILE, problem.placeOf("validation") + ": the package has no output validator");
    } else if (own.isEmpty()) {
      String place =
          settings
              .placeOfOutputArguments()
              .orElse(problem.has("validator_flags") ? problem.placeOf("validator_flags") : "");
      return defaultChecker(flags(settings, ""), place);
    }
    return (input, output, answer, cutoff) -> {
      Check check = Check.SAME;
      for (int i = 0; i < own.size() && check.isSame(); i++) {
        check = own.get(i).check(input, output, answer, cutoff);
      }
      return check;
    };
  }

  /** It disregards case unless it is told not to. The flags are set at {@code place}. */
  private static Checker defaultChecker(List<String> flags, String place) throws IOException {
    Map<String, Double> tolerances = new HashMap<>();
    for (Iterator<String> rest = flags.iterator(); rest.hasNext(); ) {
      String flag = rest.next();
      if (flag.matches("float_(relative_|absolute_)?tolerance")) {
        String value = rest.hasNext() ? rest.next() : "";
        try {
          tolerances.put(flag, new BigDecimal(value).doubleValue());
        } catch (NumberFormatException bad) {
          throw new RefusalException(
              Reason.BAD_FILE,
              place + ": expected a number after " + flag + ", found \"" + value + "\"",
              bad);
        }
      } else if (!flag.matches("(case|space_change)_sensitive")) {
        throw new RefusalException(
            Reason.BAD_FILE,
            place + ": expected a flag of the default output validator, found \"" + flag + "\"");
      }
    }
    double either = tolerances.getOrDefault("float_tolerance", 0.0);
    TokenChecker.Tolerance tolerance =
        new TokenChecker.Tolerance(
            tolerances.getOrDefault("float_absolute_tolerance", either),
            tolerances.getOrDefault("float_relative_tolerance", either));
    return new TokenChecker(
        !flags.contains("case_sensitive"),
        flags.contains("space_change_sensitive")
            ? TokenChecker.Spacing.ALL
            : TokenChecker.Spacing.IGNORED,
        tolerances.isEmpty() ? Optional.empty() : Optional.of(tolerance));
  }

  private CheckerProgram interactor(TestSettings settings) throws IOException {
    List<CheckerProgram> own = outputValidators(settings);
    if (own.size() != 1) {
      throw new RefusalException(
          Reason.BAD_FILE,
          metadata.yaml().file()
              + ": the problem is interactive, so it needs exactly one output validator");
    }
    return own.get(0);
  }

  /** In 2025-09 the folder output_validator is itself the program; before, it held programs. */
  private List<CheckerProgram> outputValidators(TestSettings settings) throws IOException {
    List<Path> inside = entries("output_validator");
    boolean holdsOneFolder = inside.size() == 1 && Files.isDirectory(inside.get(0));
    List<Path> sources = new ArrayList<>(entries("output_validators"));
    sources.addAll(
        inside.isEmpty() || holdsOneFolder
            ? inside
            : List.of(folder.root.resolve("output_validator")));
    List<CheckerProgram> validators = new ArrayList<>();
    for (Path source : sources) {
      CheckerProgram program =
          folder.checker(source, CheckerProgram.Protocol.PACKAGE).get().orElseThrow();
      program.await();
      validators.add(program.with(flags(settings, Folders.stemOf(source)), OptionalDouble.empty()));
    }
    return validators;
  }

  private List<String> flags(TestSettings settings, String validator) throws IOException {
    List<String> flags = new ArrayList<>(metadata.yaml().words("validator_flags"));
    flags.addAll(settings.forOutputValidator(validator));
    return flags;
  }

  private List<Path> entries(String name) throws IOException {
    return Listing.entriesOf(folder.root.resolve(name));
  }
}
