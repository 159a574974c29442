package dev.upsolve.export;

import static java.util.Objects.requireNonNull;

import dev.upsolve.driver.Suite;
import dev.upsolve.generation.Family;
import dev.upsolve.judge.files.Content;
import dev.upsolve.problem.Method;
import dev.upsolve.problem.Mistake;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Solving;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Writes a problem in the ICPC problem package format: version 2025-09, or the legacy one. */
public record PackageWriter(Problem<?, ?> problem, boolean legacy) {
  private static final long SEED = 1;
  private static final int MOST_CASES_A_FAMILY = 16;

  /** Whether a folder holds this problem's package, in this format. */
  public boolean hasWritten(Path folder) throws IOException {
    Path metadata = folder.resolve("problem.yaml");
    return Files.isRegularFile(metadata)
        && Content.of(metadata)
            .text()
            .lines()
            .toList()
            .containsAll(PackageTexts.identity(problem, legacy));
  }

  /** Whether the format allows a package's folder this name. */
  public static boolean isWellNamed(Path folder) {
    return String.valueOf(folder.toAbsolutePath().normalize().getFileName()).matches("[a-z0-9]+");
  }

  /** Writes the package into a new folder. The same problem always gives the same bytes. */
  public void write(Path folder) throws IOException {
    put(folder.resolve("problem.yaml"), PackageTexts.metadata(problem, legacy));
    Path statements = folder.resolve(legacy ? "problem_statement" : "statement");
    put(statements.resolve("problem.en.tex"), PackageTexts.inLatex(problem));
    if (!legacy) {
      put(statements.resolve("problem.ko.md"), PackageTexts.inMarkdown(problem));
    }
    writeData(folder.resolve("data"));
    writeValidator(folder.resolve("input_validators/upsolve"));
    for (Method<?, ?> method : problem.methods()) {
      if (method.meetsTimeLimit()) {
        put(
            folder.resolve(Path.of("submissions", "accepted", method.id(), "Main.java")),
            Programs.submission(problem, method));
      }
    }
    for (Mistake mistake : problem.mistakes()) {
      put(
          folder.resolve(
              Path.of("submissions", folderFor(mistake.symptom()), mistake.name(), "Main.java")),
          mistake.source(problem));
    }
  }

  private void writeData(Path data) throws IOException {
    Solving<?, ?> solving = new Solving<>(problem);
    List<Suite.Test> tests =
        Suite.of(
            problem,
            SEED,
            family ->
                family.stage() == Family.Stage.EDGE
                    ? family.cases()
                    : Math.min(family.cases(), MOST_CASES_A_FAMILY));
    int samples = problem.statement().samples().size();
    // Tools for the format warn of a repeated input.
    Set<String> written = new HashSet<>();
    for (Suite.Test test : tests) {
      String input = test.input().get();
      if (written.add(input)) {
        String name =
            written.size() <= samples
                ? "sample/" + written.size()
                : String.format(
                    Locale.ROOT, "secret/%03d-%s", written.size() - samples, test.family());
        put(data.resolve(name + ".in"), input);
        put(data.resolve(name + ".ans"), solving.answers(input));
      }
    }
  }

  /** The format builds only Python, C and C++ validators by itself; others bring two scripts. */
  private void writeValidator(Path home) throws IOException {
    put(home.resolve("Main.java"), Programs.validator(problem));
    put(
        home.resolve("README"),
        "This validator needs javac and java, version 11 or later, on the PATH.\n");
    putScript(home.resolve("build"), "exec javac -d . Main.java");
    putScript(
        home.resolve("run"), "exec java -XX:+UseSerialGC -Xmx256m -cp \"$(dirname \"$0\")\" Main");
  }

  /** The format counts running out of memory as a run-time error. */
  private static String folderFor(Mistake.Symptom symptom) {
    return switch (symptom) {
      case WRONG_ANSWER -> "wrong_answer";
      case TOO_SLOW -> "time_limit_exceeded";
      case CRASH, TOO_MUCH_MEMORY -> "run_time_error";
    };
  }

  private static void putScript(Path file, String command) throws IOException {
    put(file, "#!/bin/sh\n" + command + "\n");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  private static void put(Path file, String text) throws IOException {
    Files.createDirectories(requireNonNull(file.getParent()));
    Files.writeString(file, text);
  }
}
