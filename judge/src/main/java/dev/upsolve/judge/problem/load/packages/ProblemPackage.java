package dev.upsolve.judge.problem.load.packages;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.problem.load.files.Listing;
import dev.upsolve.judge.problem.load.files.Yaml;
import dev.upsolve.judge.problem.load.parts.Parts;
import dev.upsolve.judge.problem.load.parts.Precedence;
import dev.upsolve.judge.problem.load.parts.ProblemFolder;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A problem package, in the legacy format or in 2025-09. */
public final class ProblemPackage {
  // These folders test the package's validators, or are files for a test, and hold no tests.
  private static final Pattern NO_TESTS =
      Pattern.compile("(invalid_\\w+|valid_outputs?|bad|.*\\.files)/");
  private static final Pattern BESIDE_A_TEST =
      Pattern.compile(
          ".*\\.(ans|out|yaml|hint|desc|interaction|statement|download|png|jpe?g|svg|pdf)");

  // The format's typical limit, which holds here unless an answer needs more.
  private static final long USUAL_OUTPUT_BYTES = 8 << 20;

  private final Path root;
  private final ProblemFolder folder;
  private final Metadata metadata;
  private final PackageChecks checks;

  private final Map<Path, TestSettings> groups = new HashMap<>();

  private ProblemPackage(Path root, Workspace workspace) throws IOException {
    this.root = root;

    folder = new ProblemFolder(root, root, ProblemFolder.packageAt(root), workspace);
    metadata = Metadata.read(root.resolve("problem.yaml"));
    checks = new PackageChecks(metadata, folder);
  }

  /** Reads the package that a path is, or in whose data folder it lies. No other is ever run. */
  public static Optional<Parts> around(Path path, Workspace workspace) throws IOException {
    if (isRoot(path)) {
      return Optional.of(new ProblemPackage(path, workspace).read(path.resolve("data")));
    }
    for (Path spelling :
        List.of(path.normalize(), path.toAbsolutePath().normalize(), path.toRealPath())) {
      for (Path data = spelling;
          data != null && data.getParent() != null;
          data = data.getParent()) {
        if (data.endsWith("data") && isRoot(data.getParent())) {
          return Optional.of(new ProblemPackage(data.getParent(), workspace).read(spelling));
        }
      }
    }
    return Optional.empty();
  }

  public static boolean isRoot(Path folder) {
    return Files.isDirectory(folder.resolve("data"))
        && Stream.of("problem.yaml", "output_validator", "output_validators")
            .anyMatch(name -> Files.exists(folder.resolve(name)));
  }

  private Parts read(Path chosen) throws IOException {
    metadata.unknownKeys().forEach(folder::remark);
    if (metadata.scored()) {
      folder.remark(
          "The problem has scores, which are not computed: AC means that every test passed.");
    }
    List<String> languages = metadata.yaml().words("languages");
    if (!languages.isEmpty() && !languages.contains("all")) {
      folder.remark("The problem's judge takes only " + String.join(", ", languages) + ".");
    }
    Listing listing = Listing.of(chosen);
    List<Path> inputs = inputsIn(listing, chosen);
    List<Path> accepted = Listing.entriesOf(root.resolve("submissions/accepted"));
    List<Path> bounding = PackageLabels.addTo(folder);
    Parts parts = folder.parts;
    // Further inputs are run as the last test is.
    addSettings(inputs.get(inputs.size() - 1), parts);
    parts.judge = Optional.of(Judge.OF_A_PACKAGE);
    parts.time = metadata.timeLimit().or(() -> Optional.of(metadata.timeStep()));
    parts.memoryMb = Optional.of(metadata.memoryMb());
    if (metadata.timeLimit().isEmpty()) {
      parts.derivedTime =
          Optional.of(
              Part.whenNeeded(
                  () -> Optional.of(derivedTime(metadata.isLegacy() ? accepted : bounding))));
    }
    parts.preparation = new PackageSources(root, metadata, folder.workspace.scratch());
    accepted.stream()
        .sorted(Language.FASTEST_FIRST)
        .forEach(source -> parts.references.add(folder.optional(source)));
    parts.tests =
        sources -> {
          if (metadata.interactive() && sources.firstMade(source -> source.checker).isPresent()) {
            throw new RefusalException(
                Reason.BAD_FILE,
                metadata.yaml().file()
                    + ": the problem is interactive, so its outputs cannot be compared");
          }
          List<TestCase> tests = testsOf(inputs, sources);
          return new Tests(tests.size(), tests::get, listing.leftOut());
        };
    return parts;
  }

  private List<Path> inputsIn(Listing listing, Path chosen) throws IOException {
    if (Files.isRegularFile(chosen) && !chosen.toString().endsWith(".in")) {
      throw new RefusalException(
          Reason.BAD_FILE, chosen + " is in a problem package, whose inputs end in .in");
    }
    List<Path> inputs = new ArrayList<>();
    for (Path file : listing.files().stream().sorted().toList()) {
      if (NO_TESTS.matcher(root.resolve("data").relativize(file).toString()).lookingAt()) {
        continue;
      }
      if (file.toString().endsWith(".in")) {
        inputs.add(file);
      } else if (!BESIDE_A_TEST.matcher(file.toString()).matches()) {
        listing.leaveOut(file, "not a file of the package format");
      }
    }
    if (inputs.isEmpty()) {
      throw new RefusalException(Reason.BAD_FILE, chosen + " has no .in files for solutions");
    }
    return inputs;
  }

  private List<TestCase> testsOf(List<Path> inputs, Precedence sources) throws IOException {
    List<TestCase> tests = new ArrayList<>();
    for (Path input : inputs) {
      Parts own = new Parts();
      addSettings(input, own);
      Path files = beside(input, ".files");
      if (Files.isDirectory(files)) {
        own.filesOfATest =
            Listing.of(files).files().stream().collect(toMap(files::relativize, file -> file));
      }
      tests.add(
          new TestCase(
              input.toString(),
              Trust.GIVEN,
              Content.of(input),
              answerOf(input).map(Content::of),
              sources.forTest(own).setup()));
    }
    return tests;
  }

  private void addSettings(Path input, Parts parts) throws IOException {
    TestSettings settings =
        group(requireNonNull(input.getParent())).under(yaml(beside(input, ".yaml")));
    long answerBytes = answerOf(input).map(answer -> answer.toFile().length()).orElse(0L);
    checks.addTo(parts, settings);
    parts.arguments = settings.arguments();
    parts.mostOutput =
        Optional.of(metadata.outputBytes().orElse(Math.max(USUAL_OUTPUT_BYTES, 4 * answerBytes)));
  }

  private static Optional<Path> answerOf(Path input) {
    return Stream.of(beside(input, ".ans"), beside(input, ".out"))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  private static Path beside(Path input, String suffix) {
    return Path.of(input.toString().replaceFirst("\\.in$", suffix));
  }

  private TestSettings group(Path place) throws IOException {
    TestSettings known = groups.get(place);
    if (known == null) {
      TestSettings outer =
          place.equals(root.resolve("data"))
              ? new TestSettings(List.of())
              : group(requireNonNull(place.getParent()));
      known =
          outer
              .under(yaml(place.resolve("testdata.yaml")))
              .under(yaml(place.resolve("test_group.yaml")));
      groups.put(place, known);
    }
    return known;
  }

  private Yaml yaml(Path file) throws IOException {
    return Yaml.read(file, metadata::withConstants);
  }

  /**
   * Times the submissions that must keep to the limit on every test, as the format does to find it.
   */
  private Duration derivedTime(List<Path> submissions) throws IOException {
    Parts unchecked = new Parts();
    unchecked.checker = Part.of(Checker.NONE);
    Path data = root.resolve("data");
    List<TestCase> tests =
        testsOf(
            inputsIn(Listing.of(data), data),
            new Precedence(List.of(unchecked), List.of(folder.parts)));
    Limits generous = new Limits(Limits.GENEROUS.time(), metadata.memoryMb());
    Duration worst = Duration.ZERO;
    for (Path source : submissions) {
      Optional<Helper> timed = folder.optional(source).get();
      for (int i = 0; timed.isPresent() && i < tests.size(); i++) {
        Execution run = timed.get().program().run(tests.get(i).call(generous, Deadline.NEVER));
        if (run.ranOutOfTime()) {
          break;
        }
        worst = run.cpu().compareTo(worst) > 0 ? run.cpu() : worst;
      }
    }
    return metadata.limitFor(worst);
  }
}
