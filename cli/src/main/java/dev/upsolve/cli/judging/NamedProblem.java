package dev.upsolve.cli.judging;

import dev.upsolve.Catalog;
import dev.upsolve.cli.command.Command;
import dev.upsolve.cli.command.Request;
import dev.upsolve.cli.command.UsageException;
import dev.upsolve.judge.Suggestion;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.editor.EditorFiles;
import dev.upsolve.judge.problem.load.Banks;
import dev.upsolve.judge.problem.load.ProblemLoader;
import dev.upsolve.problem.Names;
import dev.upsolve.render.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.cli.Options;

/** The problem that an operand names: a built-in one, or else one of a bank. */
public record NamedProblem(Optional<BuiltInProblem> builtIn, Optional<Path> folder) {
  /** No operand names one. */
  static final NamedProblem NONE = new NamedProblem(Optional.empty(), Optional.empty());

  public static void declare(Options options) {
    options.addOption(
        Command.valued(
            "bank", "PATH", "a checkout of testcase.ac or Library Checker; may be repeated"));
  }

  public static Banks banks(Request request) throws IOException {
    return new Banks(request.paths("bank"), Banks.usualFolder());
  }

  static Optional<NamedProblem> find(String asked, Request request) throws IOException {
    Banks banks = banks(request);
    Optional<BuiltInProblem> builtIn =
        Catalog.find(asked)
            .map(
                problem ->
                    new BuiltInProblem(problem, judgeOf(asked, problem.names()), request.seed()));
    // A bare number is Baekjoon's, though a built-in problem has it on another judge.
    boolean yields =
        builtIn.isEmpty()
            || (asked.matches("\\d+")
                && !builtIn.get().problem().names().ids().contains(Names.JudgeId.baekjoon(asked)));
    Optional<Path> banked = yields ? banks.find(asked) : Optional.empty();
    return Optional.of(new NamedProblem(banked.isPresent() ? Optional.empty() : builtIn, banked))
        .filter(named -> !named.equals(NONE));
  }

  /** A built-in problem is judged as on Baekjoon, unless it was asked for as one of Codeforces. */
  private static Judge judgeOf(String asked, Names names) {
    boolean isByCodeforcesId =
        names.ids().stream()
            .anyMatch(
                id ->
                    id.judge().equals(Judge.CODEFORCES.platform().judge())
                        && Names.key(asked).endsWith(Names.key(id.id())));
    return Judge.shownBy(asked).orElse(isByCodeforcesId ? Judge.CODEFORCES : Judge.BAEKJOON);
  }

  /** Returns the one that an editor's files name by its address, if there is one. */
  static NamedProblem of(EditorFiles files, Request request) throws IOException {
    return files.url().startsWith("http") ? find(files.url(), request).orElse(NONE) : NONE;
  }

  /** Returns the one that the first operand names, or says what to do. */
  static NamedProblem of(String asked, Request request) throws IOException {
    Optional<NamedProblem> found = find(asked, request);
    if (found.isPresent()) {
      return found.get();
    }
    Banks banks = banks(request);
    Map<String, String> spellings = Request.spellingsOfProblems();
    banks.ids().forEach(id -> spellings.putIfAbsent(Names.key(id), id));
    Optional<String> near =
        asked.matches(".*\\d{3}.*")
            ? Optional.empty()
            : Suggestion.nearest(Names.key(asked), spellings.keySet()).map(spellings::get);
    throw UsageException.because(
        "\"%s\" is not in upsolve list, %s; %s"
            .formatted(
                asked,
                banks.ids().isEmpty() ? "and there is no bank of problems" : "nor in your banks",
                near.map(name -> "did you mean " + name + "?").orElse(advice(asked))));
  }

  private static String advice(String asked) {
    String repository =
        asked.matches(".*yosupo.*|[a-z_]+")
            ? "yosupo06/library-checker-problems"
            : "testcase-ac/testcase-ac";
    return "use upsolve stress, or get a bank: git clone https://github.com/%s %s"
        .formatted(
            repository,
            Shell.quote(
                Banks.usualFolder().resolve(repository.replaceFirst(".*/", "")).toString()));
  }

  /** Returns it, with whatever a loader has been given of it besides. */
  Problem load(ProblemLoader loader, JudgingOptions options) throws IOException {
    if (builtIn.isPresent() && options.request().has("interactor")) {
      throw options.request().misuse("no built-in problem is interactive");
    }
    folder.ifPresent(loader::banked);
    // A built-in problem has its own rules, so none of a package's programs is needed.
    builtIn.ifPresent(known -> loader.checker(known.judge().comparison()));
    Problem given = options.withChecker(loader).load();
    return builtIn.isEmpty()
        ? given
        : builtIn.get().described(given.tests(), given.setup().checker());
  }
}
