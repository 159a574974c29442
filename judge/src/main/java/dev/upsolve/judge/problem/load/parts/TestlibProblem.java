package dev.upsolve.judge.problem.load.parts;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.ScratchFolder;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.TestCase;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.problem.load.files.Pairing;
import dev.upsolve.judge.process.Call;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.work.Deadline;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Gathers the parts of a problem whose programs are called as testlib's are: one of a bank, or a
 * Polygon package.
 */
public final class TestlibProblem {
  private interface Maker {
    Optional<TestCase> make(Precedence sources) throws IOException;
  }

  private final ProblemFolder folder;
  private final ScratchFolder scratch;
  private final List<Maker> stored = new ArrayList<>();
  private final List<Maker> printed = new ArrayList<>();
  private final Map<List<?>, Part<Helper>> generators = new LinkedHashMap<>();

  public TestlibProblem(ProblemFolder folder) {
    this.folder = folder;
    scratch = folder.workspace.scratch();
  }

  /** An input is legal if all the validators accept it, given any one of the lists of arguments. */
  public void useValidators(List<Path> sources, List<List<String>> arguments) {
    Part.Maker<Validator> maker =
        () -> {
          List<Validator> all = new ArrayList<>();
          for (Path source : sources) {
            folder
                .optional(source)
                .get()
                .ifPresent(
                    program ->
                        all.add(
                            Validator.anyOf(
                                arguments.stream()
                                    .map(words -> program.asValidator(Set.of(0), words))
                                    .toList())));
          }
          return all.isEmpty() ? Optional.empty() : Optional.of(Validator.allOf(all));
        };
    folder.parts.validator =
        sources.isEmpty() ? Optional.empty() : Optional.of(Part.whenNeeded(maker));
  }

  /** A statement only helps to name and bound the input, so one that cannot be read is no loss. */
  public void useStatement(Path file) {
    folder.parts.page =
        Part.whenNeeded(
            () -> {
              try {
                return Optional.of(ProblemPage.read(file));
              } catch (RefusalException unreadable) {
                return Optional.empty();
              }
            });
  }

  /** Adds a program that gets a seed after these arguments, and returns it. */
  public Part<Helper> addGenerator(Path source, List<String> arguments) {
    return generators.computeIfAbsent(
        List.of(source, arguments),
        key -> folder.optional(source).map(program -> program.with(arguments)));
  }

  /** Adds a test that is a file. */
  public void addTest(String name, Path input, Optional<Path> answer, Parts own) {
    Pairing.Pair pair = new Pairing.Pair(input, answer);
    stored.add(sources -> Optional.of(pair.asTest(name, sources.forTest(own).setup(), scratch)));
  }

  /** Adds a test that a program prints. */
  public void addTest(String name, Part<Helper> generator, Optional<Path> answer, Parts own) {
    printed.add(sources -> print(name, generator, answer, sources.forTest(own).setup()));
  }

  /**
   * A generator may print something else on this machine than on its author's, so the test is
   * validated.
   */
  private Optional<TestCase> print(
      String name, Part<Helper> program, Optional<Path> answer, Setup setup) throws IOException {
    Optional<Helper> generator = program.get();
    if (generator.isEmpty()) {
      return Optional.empty();
    }
    Execution run = generator.get().run(Call.of(Content.EMPTY, Limits.GENEROUS));
    if (!run.succeeded()) {
      folder.remark("The test " + name + " is left out: " + generator.get().troubleOf(run) + ".");
      return Optional.empty();
    }
    Path input = run.output().saveAs(scratch.newPath("test"));
    Optional<Validator> validator = setup.validator().get();
    if (validator.isPresent() && !validator.get().accepts(Content.of(input), Deadline.NEVER)) {
      folder.remark("The test " + name + " is left out: the validator refuses it.");
      return Optional.empty();
    }
    return Optional.of(new Pairing.Pair(input, answer).asTest(name, setup, scratch));
  }

  /** Returns all that has been gathered. */
  public Parts parts() {
    Parts parts = folder.parts;
    parts.isSelfContained = true;
    parts.describing.add(folder.root);
    parts.generators.addAll(generators.values());
    parts.tests = this::tests;
    return parts;
  }

  private Tests tests(Precedence sources) throws IOException {
    if (sources.first(source -> source.validator).isEmpty()) {
      folder.remark("The problem has no validator.");
    }
    if (sources.joined(source -> source.references).isEmpty()) {
      folder.remark("The problem has no right solution.");
    }
    if (sources.joined(source -> source.generators).isEmpty()) {
      folder.remark("The problem has no generator.");
    }
    List<TestCase> atHand = new ArrayList<>();
    for (Maker test : stored) {
      atHand.add(test.make(sources).orElseThrow());
    }
    return new Tests(
        atHand.size(),
        atHand::get,
        printed.stream().map(test -> Part.whenNeeded(() -> test.make(sources))).toList(),
        List.of());
  }
}
