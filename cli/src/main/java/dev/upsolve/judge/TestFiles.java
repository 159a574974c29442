package dev.upsolve.judge;

import dev.upsolve.input.InputException;
import dev.upsolve.system.Folders;
import dev.upsolve.system.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a user's own tests: one input, or the {@code .in} files below a folder. */
public final class TestFiles {
  // A problem package keeps these for testing its validators, not solutions.
  private static final Set<String> NOT_FOR_SOLUTIONS =
      Set.of("invalid_input", "invalid_output", "valid_output");
  private static final List<String> VALIDATOR_FOLDERS =
      List.of("output_validator", "output_validators");

  private TestFiles() {}

  /** Returns the tests in order. With a reference they are validated, and need no answer file. */
  public static List<TestCase> find(
      Path path, Optional<Reference> reference, Consumer<String> notices) throws IOException {
    List<Path> inputs = inputsAt(path);
    List<TestCase> tests = new ArrayList<>();
    for (Path input : inputs) {
      Optional<Path> answer = answerOf(input);
      if (reference.isPresent()) {
        vet(input, answer, reference.get());
        tests.add(new TestCase(input.toString(), () -> reference.get().withAnswer(read(input))));
      } else if (answer.isPresent()) {
        refuseOwnValidator(input);
        tests.add(
            new TestCase(
                input.toString(), () -> new TestCase.Data(read(input), read(answer.get()))));
      } else if (inputs.size() > 1) {
        notices.accept("Skipping " + input + ": it has no .ans or .out file");
      }
    }
    if (tests.isEmpty()) {
      throw new IOException(
          path
              + (inputs.isEmpty()
                  ? " has no .in files"
                  : " has no .ans or .out file for any input"));
    }
    return tests;
  }

  private static List<Path> inputsAt(Path path) throws IOException {
    if (Files.isRegularFile(path)) {
      return List.of(path);
    }
    Path folder = path.toRealPath();
    if (!Files.isDirectory(folder)) {
      throw new IOException(path + " is neither an ordinary file nor a folder");
    }
    return Folders.files(folder).stream()
        .map(folder::relativize)
        .filter(file -> file.toString().endsWith(".in") && isForSolutions(file))
        .map(path::resolve)
        .toList();
  }

  private static boolean isForSolutions(Path file) {
    return IntStream.range(0, file.getNameCount())
        .noneMatch(i -> NOT_FOR_SOLUTIONS.contains(file.getName(i).toString()));
  }

  private static Optional<Path> answerOf(Path input) {
    String stem = String.valueOf(input.getFileName()).replaceFirst("\\.[^.]*$", "");
    return Stream.of(".ans", ".out")
        .map(suffix -> input.resolveSibling(stem + suffix))
        .filter(answer -> !answer.equals(input) && Files.isRegularFile(answer))
        .findFirst();
  }

  private static void vet(Path input, Optional<Path> answer, Reference reference)
      throws IOException {
    String text = read(input);
    try {
      reference.validate(text);
    } catch (InputException violation) {
      throw new IOException(violation.in(input.toString()), violation);
    }
    if (answer.isPresent()
        && !Tokens.match(read(answer.get()), reference.withAnswer(text).expected())) {
      throw new IOException(answer.get() + " is not the right answer; upsolve solve prints that");
    }
  }

  private static void refuseOwnValidator(Path input) throws IOException {
    for (Path folder = input.toRealPath().getParent();
        folder != null;
        folder = folder.getParent()) {
      boolean isPackage =
          Files.exists(folder.resolve("problem.yaml")) || Files.isDirectory(folder.resolve("data"));
      if (isPackage && VALIDATOR_FOLDERS.stream().map(folder::resolve).anyMatch(Files::exists)) {
        throw new IOException(
            folder
                + " is a package with its own output validator, and judge can only compare tokens");
      }
    }
  }

  private static String read(Path file) {
    try {
      return TextFiles.read(file);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
