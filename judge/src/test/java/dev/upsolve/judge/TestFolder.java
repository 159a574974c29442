package dev.upsolve.judge;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.upsolve.judge.language.Sanitizing;
import dev.upsolve.judge.language.Source;
import dev.upsolve.judge.language.tool.Tool;
import dev.upsolve.judge.problem.editor.EditorFiles;
import dev.upsolve.judge.problem.load.ProblemLoader;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.search.Report;
import dev.upsolve.judge.search.Search;
import dev.upsolve.judge.search.SearchOptions;
import dev.upsolve.judge.search.Solution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A test's folder of files, and searches on what is in it. */
public record TestFolder(Path root) {
  /** Takes a name, then its text, and so on. */
  public TestFolder write(String... namesAndTexts) throws IOException {
    for (int i = 0; i < namesAndTexts.length; i += 2) {
      Path file = root.resolve(namesAndTexts[i]);
      Files.createDirectories(file.getParent());
      Files.writeString(file, namesAndTexts[i + 1]);
    }
    return this;
  }

  public Path file(String name) {
    return root.resolve(name);
  }

  /** Judges a source on the tests that its editor keeps. */
  public Report judge(String source) throws IOException {
    EditorFiles editor = EditorFiles.of(file(source));
    return judge(source, loader -> loader.editor(editor));
  }

  /** Judges a source on a problem's fixed tests. */
  public Report judge(String source, UnaryOperator<ProblemLoader> parts) throws IOException {
    return search(source, Duration.ZERO, parts);
  }

  public Report search(String source, Duration time, UnaryOperator<ProblemLoader> parts)
      throws IOException {
    String tool = source.endsWith(".py") ? "python3" : "g++";
    assumeTrue(
        Boolean.getBoolean("upsolve.requireTools") || Tool.ifInstalled(tool).isPresent(),
        tool + " is missing");
    try (Workspace workspace = new Workspace()) {
      Solution solution =
          new Solution.FromSource(
              file(source), Optional.empty(), List.of(), Sanitizing.NEVER, Source.Preparation.NONE);
      return new Search(
              parts.apply(new ProblemLoader(workspace)).load(), SearchOptions.of(time), workspace)
          .run(solution);
    }
  }

  /** Returns what Competitive Companion sends for a problem at an address, with further keys. */
  public static String task(String url, String more) {
    return "{\"name\":\"A\",\"url\":\"%s\",\"timeLimit\":4000,\"memoryLimit\":100%s}"
        .formatted(url, more);
  }
}
