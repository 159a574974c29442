package dev.upsolve.judge.problem.load.packages;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.RefusalException.Reason;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.problem.CheckerProgram;
import dev.upsolve.judge.problem.CheckerProgram.Protocol;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.problem.Labelled;
import dev.upsolve.judge.problem.load.parts.Parts;
import dev.upsolve.judge.problem.load.parts.ProblemFolder;
import dev.upsolve.judge.problem.load.parts.TestlibProblem;
import dev.upsolve.judge.process.NamedFiles;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.jsoup.parser.Parser;
import org.jsoup.select.Elements;

/** Reads a Polygon package by its problem.xml. */
public record PolygonPackage(Element problem, ProblemFolder folder, TestlibProblem gathered) {
  private static final String DESCRIPTION = "problem.xml";

  private static final double UNKNOWN_POINTS = Double.POSITIVE_INFINITY;
  private static final Map<String, List<String>> VERDICTS =
      Map.of(
          "main", List.of("AC"),
          "accepted", List.of("AC"),
          "rejected", Labelled.ANY_FAILURE,
          "wrong-answer", List.of("WA"),
          "presentation-error", List.of("WA"),
          "time-limit-exceeded", List.of("TLE"),
          "memory-limit-exceeded", List.of("MLE"));

  /** Reads the package that a folder or a zip is, if it is one. */
  public static Optional<Parts> at(Path path, Workspace workspace) throws IOException {
    boolean isZip = path.toString().matches("(?is).*\\.zip") && Files.isRegularFile(path);
    if (!isZip && !Files.isRegularFile(path.resolve(DESCRIPTION))) {
      return Optional.empty();
    }
    ProblemFolder folder =
        new ProblemFolder(
            isZip ? workspace.scratch().newFolder("package") : path,
            path,
            ProblemFolder.packageAt(path),
            workspace);
    if (isZip) {
      PolygonArchive.unpack(path, folder);
    }
    Element problem =
        Jsoup.parse(Content.of(folder.place(DESCRIPTION)).text(), "", Parser.xmlParser());
    return Optional.of(new PolygonPackage(problem, folder, new TestlibProblem(folder)).read());
  }

  private Parts read() throws IOException {
    if (!problem.select("judging[run-count~=^(?!1$)], tag[value=run-twice]").isEmpty()) {
      throw new RefusalException(
          Reason.UNSUPPORTED,
          description() + ": a solution is run twice (run-count), which Upsolve cannot judge");
    }
    List<Element> sets = new ArrayList<>(problem.select("judging > testset"));
    if (sets.isEmpty()) {
      throw new RefusalException(
          Reason.BAD_FILE, description() + ": expected a testset, found none");
    }
    sets.sort(Comparator.comparing(set -> !set.attr("name").equals("tests")));
    Element tests = sets.remove(0);
    sets.forEach(other -> folder.remark("The testset " + other.attr("name") + " is not run."));
    for (Element source : problem.select("source[type]")) {
      folder.languages.put(folder.place(source.attr("path")), source.attr("type"));
    }
    addRules(tests);
    addPrograms(tests);
    addSolutions();

    int number = 0;
    for (Element test : tests.select("tests > test")) {
      addTest(
          test,
          numbered(tests, "input-path-pattern", ++number),
          numbered(tests, "answer-path-pattern", number));
    }
    return gathered.parts();
  }

  private void addRules(Element tests) throws IOException {
    Parts parts = folder.parts;
    parts.judge = Optional.of(Judge.OF_A_PACKAGE);
    parts.time = Optional.of(Duration.ofMillis(number(tests, "time-limit", 1)));
    parts.memoryMb = Optional.of((int) number(tests, "memory-limit", 1 << 20));
    Elements judging = problem.select("judging");
    parts.files =
        Optional.of(NamedFiles.of(judging.attr("input-file"), judging.attr("output-file")));
    parts.headers.add(folder.place("files"));
    Map<Path, String> graders = new HashMap<>();
    for (Element file :
        problem.select("resources > file:has(asset[name=solution]):has(stage[name=compile])")) {
      graders.put(folder.place(file.attr("path")), file.attr("for-types"));
    }
    parts.preparation = new PolygonGrader(graders, paths(":not(solution) > source"));
    paths("statement[language=english][type=application/x-tex]").stream()
        .filter(Files::isRegularFile)
        .findFirst()
        .ifPresent(gathered::useStatement);
  }

  /** An input is legal if some group allows it. The last group mostly allows the most. */
  private void addPrograms(Element tests) throws IOException {
    folder.parts.interactor = checker("interactor");
    List<String> testset = List.of("--testset", tests.attr("name"));
    List<List<String>> arguments = new ArrayList<>();
    for (String group : new LinkedHashSet<>(tests.select("tests > test").eachAttr("group"))) {
      arguments.add(0, Stream.concat(testset.stream(), Stream.of("--group", group)).toList());
    }
    gathered.useValidators(
        paths("assets validator > source"), arguments.isEmpty() ? List.of(testset) : arguments);
  }

  private Part<CheckerProgram> checker(String role) throws IOException {
    List<Path> sources = paths("assets > " + role + " > source");
    return sources.isEmpty() ? Part.none() : folder.checker(sources.get(0), Protocol.TESTLIB);
  }

  private double fullPointsOf(Element test) {
    if (problem.select("judging").attr("treat-points-from-checker-as-percent").equals("true")) {
      return 100;
    }
    return test.attr("points").matches("\\d+(\\.\\d+)?")
        ? Double.parseDouble(test.attr("points"))
        : UNKNOWN_POINTS;
  }

  private void addSolutions() throws IOException {
    for (String tag : List.of("main", "accepted")) {
      paths("solution[tag=" + tag + "] > source")
          .forEach(source -> folder.parts.references.add(folder.optional(source)));
    }
    for (Element source : problem.select("solutions > solution > source")) {
      String tag = requireNonNull(source.parent()).attr("tag");
      List<String> verdicts =
          Stream.of(tag.split("-or-"))
              .flatMap(part -> VERDICTS.getOrDefault(part, List.of()).stream())
              .toList();
      if (!verdicts.isEmpty()) {
        folder.label(folder.place(source.attr("path")), tag, verdicts, true);
      }
    }
  }

  private String description() {
    return folder.pathOf(folder.root.resolve(DESCRIPTION));
  }

  private long number(Element tests, String tag, int unit) throws IOException {
    String text = tests.select("> " + tag).text();
    if (!text.matches("\\d{1,12}") || Long.parseLong(text) < unit) {
      throw new RefusalException(
          Reason.BAD_FILE, description() + ": expected a " + tag + ", found \"" + text + "\"");
    }
    return Long.parseLong(text) / unit;
  }

  private List<Path> paths(String query) throws IOException {
    List<Path> paths = new ArrayList<>();
    for (String name : problem.select(query).eachAttr("path")) {
      paths.add(folder.place(name));
    }
    return paths;
  }

  private Path numbered(Element tests, String tag, int number) throws IOException {
    String pattern = tests.select("> " + tag).text();
    if (!pattern.matches("[^%]*%(0[1-9])?d[^%]*")) {
      throw new RefusalException(
          Reason.BAD_FILE, description() + ": expected an " + tag + ", found \"" + pattern + "\"");
    }
    return folder.place(String.format(Locale.ROOT, pattern, number));
  }

  /** A standard package has only the tests that were typed in, and no answers. */
  private void addTest(Element test, Path input, Path answerFile) throws IOException {
    Optional<Path> answer = Optional.of(answerFile).filter(Files::isRegularFile);
    List<String> command = List.of(test.attr("cmd").strip().split("\\s+"));

    // A generator that writes many tests as files prints none.
    Optional<Part<Helper>> generator =
        paths("executable > source").stream()
            .filter(
                source ->
                    !test.hasAttr("from-file") && Folders.stemOf(source).equals(command.get(0)))
            .findFirst()
            .map(source -> gathered.addGenerator(source, command.subList(1, command.size())));
    Parts own = new Parts();

    own.checker =
        checker("checker")
            .map(program -> program.with(List.of(), OptionalDouble.of(fullPointsOf(test))));
    // Further inputs are checked as the last test is.
    folder.parts.checker = own.checker;
    if (Files.isRegularFile(input)) {
      gathered.addTest(folder.nameOf(input), input, answer, own);
    } else if (generator.isPresent()) {
      gathered.addTest(folder.nameOf(input), generator.get(), answer, own);
    } else {
      throw new RefusalException(
          Reason.BAD_FILE,
          folder.pathOf(input)
              + " is missing, and no generator prints it; download the full package");
    }
  }
}
