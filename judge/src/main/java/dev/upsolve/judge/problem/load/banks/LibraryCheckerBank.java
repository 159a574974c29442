package dev.upsolve.judge.problem.load.banks;

import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.problem.load.parts.Parts;
import dev.upsolve.judge.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A checkout of Library Checker's problems. */
record LibraryCheckerBank(Path root) implements Bank {
  private static final Pattern ID =
      Pattern.compile("(?:(?:https?://)?judge\\.yosupo\\.jp/problem/)?(\\w+)/?(?:[?#].*)?");

  @Override
  public boolean exists() {
    return Files.isRegularFile(root.resolve("generate.py"))
        && Files.isDirectory(root.resolve("common"));
  }

  @Override
  public boolean isProblem(Path folder) {
    return Files.isRegularFile(folder.resolve(LibraryCheckerProblem.INFO));
  }

  /**
   * Each lies in the folder of its category. Those under "test" only test the bank's own scripts.
   */
  @Override
  public Map<String, Path> problems() throws IOException {
    Map<String, Path> problems = new TreeMap<>();
    for (Path category : Folders.list(root)) {
      if (Files.isDirectory(category) && !category.endsWith("test")) {
        Folders.list(category).stream()
            .filter(this::isProblem)
            .forEach(problem -> problems.put(String.valueOf(problem.getFileName()), problem));
      }
    }
    return problems;
  }

  @Override
  public Optional<Path> find(String asked) throws IOException {
    Matcher id = ID.matcher(asked);
    return id.matches() ? Optional.ofNullable(problems().get(id.group(1))) : Optional.empty();
  }

  @Override
  public Path descriptionOf(Path problem) {
    return problem.resolve(LibraryCheckerProblem.INFO);
  }

  @Override
  public Parts read(Path problem, Workspace workspace) throws IOException {
    return LibraryCheckerProblem.read(problem, root.resolve("common"), workspace);
  }
}
