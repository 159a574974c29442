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

/** Writes a problem in the ICPC problem package format, version 2025-09. */
public final class PackageWriter {
  private static final long SEED = 1;
  private static final int MOST_CASES_A_FAMILY = 16;

  private final Problem<?, ?> problem;
  private final Path folder;

  /** Prepares to write into an empty folder. */
  public PackageWriter(Problem<?, ?> problem, Path folder) {
    this.problem = problem;
    this.folder = folder;
  }

  /** Whether a folder holds this problem's package. */
  public static boolean isIn(Path folder, Problem<?, ?> problem) throws IOException {
    Path metadata = folder.resolve("problem.yaml");
    return Files.isRegularFile(metadata)
        && Content.of(metadata).text().contains(PackageTexts.uuid(problem));
  }

  /** Whether the format allows a package's folder this name. */
  public static boolean isWellNamed(Path folder) {
    return String.valueOf(folder.toAbsolutePath().normalize().getFileName()).matches("[a-z0-9]+");
  }

  /** Writes the package. The same problem always gives the same bytes. */
  public void write() throws IOException {
    put("problem.yaml", PackageTexts.metadata(problem));
    put("statement/problem.en.tex", PackageTexts.inLatex(problem));
    put("statement/problem.ko.md", PackageTexts.inMarkdown(problem));
    writeData();
    writeValidator();
    for (Method<?, ?> method : problem.methods()) {
      if (method.meetsTimeLimit()) {
        put(
            "submissions/accepted/" + method.id() + "/Main.java",
            Programs.submission(problem, method));
      }
    }
    for (Mistake mistake : problem.mistakes()) {
      put(
          "submissions/" + folderFor(mistake.symptom()) + "/" + mistake.name() + "/Main.java",
          mistake.source(problem));
    }
  }

  private void writeData() throws IOException {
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
                ? "data/sample/" + written.size()
                : String.format(
                    Locale.ROOT, "data/secret/%03d-%s", written.size() - samples, test.family());
        put(name + ".in", input);
        put(name + ".ans", solving.answers(input));
      }
    }
  }

  /** The format builds only Python, C and C++ validators by itself; others bring two scripts. */
  private void writeValidator() throws IOException {
    String home = "input_validators/upsolve/";
    put(home + "Main.java", Programs.validator(problem));
    put(
        home + "README",
        "This validator needs javac and java, version 11 or later, on the PATH.\n");
    putScript(home + "build", "exec javac -d . Main.java");
    putScript(home + "run", "exec java -XX:+UseSerialGC -Xmx256m -cp \"$(dirname \"$0\")\" Main");
  }

  /** The format counts running out of memory as a run-time error. */
  private static String folderFor(Mistake.Symptom symptom) {
    return switch (symptom) {
      case WRONG_ANSWER -> "wrong_answer";
      case TOO_SLOW -> "time_limit_exceeded";
      case CRASH, TOO_MUCH_MEMORY -> "run_time_error";
    };
  }

  private void putScript(String name, String command) throws IOException {
    Files.setPosixFilePermissions(
        put(name, "#!/bin/sh\n" + command + "\n"), PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  private Path put(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(requireNonNull(file.getParent()));
    return Files.writeString(file, text);
  }
}
