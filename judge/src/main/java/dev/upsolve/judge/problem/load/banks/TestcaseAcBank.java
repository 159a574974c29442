package dev.upsolve.judge.problem.load.banks;

import static java.util.Objects.requireNonNullElse;

import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.problem.load.parts.Parts;
import dev.upsolve.judge.problem.load.parts.ProblemFolder;
import dev.upsolve.judge.problem.load.parts.TestlibProblem;
import dev.upsolve.judge.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A checkout of testcase.ac, as its testcase/FORMAT.en.md describes it. */
record TestcaseAcBank(Path root) implements Bank {

  private static final Pattern ID =
      Pattern.compile(
          "(?i)(?:(?:백준|boj|baekjoon)["
              + " /:-]?|(?:https?://)?(?:www\\.)?(?:acmicpc\\.net/problem|boj\\.kr|testcase\\.ac/problems(?:/boj)?)/)?"
              + "(?<number>\\d+)/?(?:[?#].*)?"
              + "|(?:(?:https?://)?testcase\\.ac/problems/)?(?<path>\\w+(?:/[\\w-]+)+)/?");

  @Override
  public boolean exists() {
    return Files.isDirectory(root.resolve("testcase")) && Files.isDirectory(testlib());
  }

  private Path testlib() {
    return root.resolve("third_party/testlib");
  }

  @Override
  public boolean isProblem(Path folder) {
    return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
        .anyMatch(name -> name.equals(TestcaseAcProblem.METADATA) || name.startsWith("correct"));
  }

  @Override
  public Map<String, Path> problems() throws IOException {
    Map<String, Path> problems = new LinkedHashMap<>();
    addProblems(root.resolve("testcase"), problems);
    return problems;
  }

  private void addProblems(Path folder, Map<String, Path> problems) throws IOException {
    for (Path inner : Folders.list(folder)) {
      if (folder.endsWith("testcase/boj")) {
        problems.put(String.valueOf(inner.getFileName()), inner);
      } else if (isProblem(inner)) {
        problems.put(root.resolve("testcase").relativize(inner).toString(), inner);
      } else if (Files.isDirectory(inner, LinkOption.NOFOLLOW_LINKS)) {
        addProblems(inner, problems);
      }
    }
  }

  @Override
  public Optional<Path> find(String asked) {
    return Optional.of(ID.matcher(asked))
        .filter(Matcher::matches)
        .map(id -> id.group("path") == null ? "boj/" + id.group("number") : id.group("path"))
        .map(root.resolve("testcase")::resolve)
        .filter(this::isProblem);
  }

  @Override
  public Path descriptionOf(Path problem) {
    return problem.resolve(TestcaseAcProblem.METADATA);
  }

  @Override
  public Parts read(Path problem, Workspace workspace) throws IOException {
    ProblemFolder folder =
        new ProblemFolder(problem, problem, "testcase.ac (MIT licence)", workspace);
    folder.parts.headers.add(testlib());
    return new TestcaseAcProblem(folder, new TestlibProblem(folder)).read();
  }
}
