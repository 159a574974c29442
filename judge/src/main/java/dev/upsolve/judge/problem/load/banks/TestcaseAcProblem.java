package dev.upsolve.judge.problem.load.banks;

import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.files.Folders;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.problem.CheckerProgram.Protocol;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.problem.Labelled;
import dev.upsolve.judge.problem.load.files.Listing;
import dev.upsolve.judge.problem.load.files.Yaml;
import dev.upsolve.judge.problem.load.parts.Parts;
import dev.upsolve.judge.problem.load.parts.ProblemFolder;
import dev.upsolve.judge.problem.load.parts.TestlibProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads one problem of testcase.ac, whose files are known by their names. */
record TestcaseAcProblem(ProblemFolder folder, TestlibProblem gathered) {
  static final String METADATA = "metadata.yaml";
  private static final int MOST_MS = 3_600_000;
  private static final int MOST_MB = 1 << 16;

  Parts read() throws IOException {
    addMetadata(
        Yaml.read(folder.place(METADATA), text -> text.replaceAll("(?m)^\\w+LimitM[sb]: *0$", "")));
    gathered.useValidators(folder.ifPresent("validator.cpp").stream().toList(), List.of(List.of()));
    folder
        .ifPresent("checker.cpp")
        .ifPresent(source -> folder.parts.checker = folder.checker(source, Protocol.TRIMMED));
    folder.ifPresent("description.md").ifPresent(gathered::useStatement);
    List<Path> files =
        new ArrayList<>(Listing.inNaturalOrder(Folders.list(folder.root).stream(), file -> file));
    // Samples are the likeliest to be known to the user, and the only tests with the judge's
    // answers.
    files.sort(Comparator.comparing(file -> !folder.nameOf(file).startsWith("sample")));
    files.removeIf(file -> folder.nameOf(file).contains(".out"));
    for (Path file : files) {
      add(file, folder.nameOf(file));
    }
    files.stream()
        .filter(file -> folder.nameOf(file).startsWith("correct"))
        .sorted(Language.FASTEST_FIRST)
        .forEach(file -> folder.parts.references.add(folder.optional(file)));
    return gathered.parts();
  }

  private void addMetadata(Yaml metadata) throws IOException {
    Parts parts = folder.parts;
    boolean isBaekjoons = folder.root.toRealPath().resolveSibling("").endsWith("boj");
    parts.judge = Optional.of(isBaekjoons ? Judge.BAEKJOON : Judge.TESTCASE_AC);
    metadata
        .number("timeLimitMs", MOST_MS)
        .ifPresentOrElse(
            ms -> parts.time = Optional.of(Duration.ofMillis((long) ms)),
            () -> folder.remark("The bank states no time limit for it."));
    metadata
        .number("memoryLimitMb", MOST_MB)
        .ifPresent(mb -> parts.memoryMb = Optional.of((int) mb));
    if (metadata.words("isSpecialJudge").contains("true")) {
      parts.severalAnswers = Optional.of("The bank has no checker for it.");
      parts.comparison = Optional.of(TokenChecker.EXACT);
    }
    if (metadata.words("outputOnly").contains("true")) {
      Path empty = Files.createFile(folder.workspace.scratch().newPath("empty"));
      gathered.addTest("the empty input", empty, Optional.empty(), new Parts());
    }
    addByFile(metadata.map("authors"), folder.authors);
    addByFile(metadata.map("codes"), folder.languages);
  }

  private void addByFile(Yaml texts, Map<Path, String> into) throws IOException {
    for (String name : texts.values().keySet()) {
      into.put(folder.root.resolve(name), texts.text(name).orElseThrow());
    }
  }

  private void add(Path file, String name) throws IOException {
    if (name.startsWith("correct")) {
      folder.label(file, "correct", List.of("AC"), false);
    } else if (name.matches("rejected[._].*")) {
      folder.label(file, "rejected", Labelled.ANY_FAILURE, false);
    } else if (name.startsWith("generator")) {
      gathered.addGenerator(file, List.of());
    } else if (name.startsWith("singlegen")) {
      gathered.addTest(name, folder.optional(file), folder.ifPresent(name + ".out"), new Parts());
    } else if (name.contains(".in")) {
      gathered.addTest(
          name, file, folder.ifPresent(name.replaceFirst("\\.in", ".out")), new Parts());
    } else if (name.startsWith("testcase")) {
      gathered.addTest(name, file, Optional.empty(), new Parts());
    }
  }
}
