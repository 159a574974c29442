package dev.upsolve.judge.problem.load.banks;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.problem.CheckerProgram.Protocol;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.problem.load.parts.Parts;
import dev.upsolve.judge.problem.load.parts.ProblemFolder;
import dev.upsolve.judge.problem.load.parts.TestlibProblem;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlInvalidTypeException;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** Reads one problem of Library Checker, as the bank's generate.py does. */
record LibraryCheckerProblem(TomlTable info, ProblemFolder folder, TestlibProblem gathered) {
  static final String INFO = "info.toml";

  // The judge's limit for every problem, which no file states.
  private static final int MEMORY_MB = 1024;

  private static final Pattern JAPANESE = Pattern.compile("(?s)@\\{lang\\.ja}.*?(?=@\\{lang\\.)");
  private static final Pattern PLACEHOLDER = Pattern.compile("@\\{(\\w+)\\.(\\w+)}");

  /** Its sources include a params.h that must be written beside them, so they are copied. */
  static Parts read(Path problem, Path common, Workspace workspace) throws IOException {
    Path file = problem.resolve(INFO);
    TomlParseResult info = Toml.parse(file);
    if (info.hasErrors()) {
      throw new RefusalException(
          Reason.BAD_FILE,
          file
              + ":"
              + info.errors().get(0).position().line()
              + ": "
              + info.errors().get(0).getMessage());
    }
    Path copy = workspace.scratch().newFolder("problem");
    Path real = problem.toRealPath();
    for (Path source : Folders.files(real)) {
      Path name = real.relativize(source);
      if (!name.startsWith("in") && !name.startsWith("out") && Files.isRegularFile(source)) {
        Folders.copyFile(source, copy.resolve(name));
      }
    }
    ProblemFolder folder =
        new ProblemFolder(copy, problem, "Library Checker (Apache-2.0 licence)", workspace);
    folder.parts.headers.addAll(List.of(common, copy.resolve("sol"), copy.resolve("grader")));
    try {
      return new LibraryCheckerProblem(info, folder, new TestlibProblem(folder)).read();
    } catch (TomlInvalidTypeException wrong) {
      throw new RefusalException(Reason.BAD_FILE, file + ": " + wrong.getMessage(), wrong);
    }
  }

  private Parts read() throws IOException {
    if (!(info.get("timelimit") instanceof Number seconds) || seconds.doubleValue() <= 0) {
      throw new RefusalException(
          Reason.BAD_FILE, folder.pathOf(folder.place(INFO)) + ": expected a timelimit in seconds");
    }
    Parts parts = folder.parts;
    parts.judge = Optional.of(Judge.LIBRARY_CHECKER);
    parts.time = Optional.of(Duration.ofMillis(Math.round(1000 * seconds.doubleValue())));
    parts.memoryMb = Optional.of(MEMORY_MB);
    parts.preparation = this::addGrader;
    gathered.useValidators(
        folder.ifPresent(info.getString("verifier", () -> "verifier.cpp")).stream().toList(),
        List.of(List.of()));
    folder
        .ifPresent(info.getString("checker", () -> "checker.cpp"))
        .ifPresent(source -> parts.checker = folder.checker(source, Protocol.TESTLIB));
    folder.ifPresent("sol/correct.cpp").ifPresent(source -> addSolution(source, List.of("AC")));
    writeParameters();
    writeStatement();
    for (TomlTable test : tables("tests")) {
      addTests(test.getString("name", () -> ""), test.getLong("number", () -> 1));
    }
    for (TomlTable solution : tables("solutions")) {
      addSolution(
          folder.place("sol/" + solution.getString("name", () -> "")), verdictsOf(solution));
    }
    return gathered.parts();
  }

  /** A source in C++ that has no main is a function for the grader to call. */
  private void addGrader(Path copy, Path original) throws IOException {
    Path grader = folder.place("grader/grader.cpp");
    if (Files.exists(grader)
        && Language.ofFile(original).equals(Optional.of(Language.CPP))
        && !Content.of(original).text().matches("(?s).*\\bmain\\b.*")) {
      Folders.copyFile(grader, copy.resolve("grader.cpp"));
    }
  }

  private List<TomlTable> tables(String key) {
    TomlArray array = info.getArrayOrEmpty(key);
    return IntStream.range(0, array.size()).mapToObj(array::getTable).toList();
  }

  private void writeParameters() throws IOException {
    StringBuilder header = new StringBuilder();
    info.getTableOrEmpty("params")
        .toMap()
        .forEach(
            (name, value) ->
                header.append(
                    "#define %s %s\n"
                        .formatted(
                            name,
                            value instanceof Long
                                ? "(long long)" + value
                                : value instanceof String ? "\"" + value + "\"" : value)));
    Files.writeString(folder.place("params.h"), header);
  }

  /** The task is a template in two languages. */
  private void writeStatement() throws IOException {
    Optional<Path> statement = folder.ifPresent("task.md");
    if (statement.isPresent()) {
      gathered.useStatement(statement.get());
      String english = JAPANESE.matcher(Content.of(statement.get()).text()).replaceAll("");
      Files.writeString(
          statement.get(),
          PLACEHOLDER
              .matcher(english)
              .replaceAll(
                  found ->
                      Matcher.quoteReplacement(
                          switch (found.group(1)) {
                            case "param" -> String.valueOf(info.get("params." + found.group(2)));
                            case "keyword" -> found.group(2);
                            default -> "";
                          })));
    }
  }

  private void addTests(String name, long count) throws IOException {
    Path generator = folder.place("gen/" + name);
    for (int seed = 0; seed < count; seed++) {
      String test = String.format(Locale.ROOT, "%s_%02d", Folders.stemOf(generator), seed);
      if (name.endsWith(".in")) {
        Path input = folder.place("gen/" + test + ".in");
        gathered.addTest(folder.nameOf(input), input, Optional.empty(), new Parts());
      } else {
        List<String> arguments = List.of(Integer.toString(seed));
        Part<Helper> printer =
            gathered.addGenerator(generator, List.of()).map(program -> program.with(arguments));
        gathered.addTest(test, printer, Optional.empty(), new Parts());
      }
    }
  }

  private static List<String> verdictsOf(TomlTable solution) {
    return Stream.concat(
            Stream.of(solution.getString("expect", () -> "AC")),
            Stream.of("WA", "TLE", "RE")
                .filter(
                    other ->
                        solution.getBoolean(
                            "allow_" + other.toLowerCase(Locale.ROOT), () -> false)))
        .toList();
  }

  private void addSolution(Path source, List<String> verdicts) {
    if (verdicts.equals(List.of("AC"))) {
      folder.parts.references.add(folder.optional(source));
    }
    folder.label(source, String.join(" or ", verdicts), verdicts, true);
  }
}
