package dev.upsolve.cli.judging;

import static java.util.stream.Collectors.joining;

import dev.upsolve.cli.command.Command;
import dev.upsolve.cli.command.Console;
import dev.upsolve.cli.command.FileOperands;
import dev.upsolve.cli.command.Request;
import dev.upsolve.cli.command.UsageException;
import dev.upsolve.export.Techniques;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.language.Sanitizing;
import dev.upsolve.judge.language.tool.BuildCache;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.load.ProblemLoader;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.search.Progress;
import dev.upsolve.judge.search.Report;
import dev.upsolve.judge.search.Search;
import dev.upsolve.judge.search.SearchOptions;
import dev.upsolve.judge.search.Solution;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;

/** The options that say how a solution is built, limited, checked and reported on. */
record JudgingOptions(Request request, FileOperands files) {
  static final Duration USUAL_SEARCH = Duration.ofSeconds(10);

  /** What is done with a search. */
  interface Use<T> {
    T of(Search search) throws IOException;
  }

  static void declare(Options options) {
    String languages = Stream.of(Language.values()).map(Language::id).collect(joining(", "));
    options.addOption(
        Command.valued("language", "L", "where the suffix does not say: " + languages));
    options.addOption(
        Command.valued(
            "compile-flags",
            "FLAGS",
            "more flags for the solution's compiler, quoted as in a shell"));
    options.addOption(
        Command.flag("no-sanitize", "do not look for undefined behaviour in C or C++"));
    options.addOption(
        Command.valued("tolerance", "E", "accept numbers within this absolute or relative error"));
    options.addOption(Command.flag("ignore-case", "accept letters in either case"));
    options.addOption(
        Command.valued(
            "checker",
            "PROGRAM",
            "decides instead, called as testlib's are: input, output, answer"));
    options.addOption(
        Command.valued(
            "interactor",
            "PROGRAM",
            "talks with the solution, called as testlib's are: input, output, answer"));
    options.addOption(Command.valued("time-limit", "SECONDS", "use exactly this limit"));
    options.addOption(Command.valued("memory-limit", "MB", "use exactly this limit"));
    options.addOption(
        Command.valued("save", "DIR", "keep the failing case there, as .in and .ans"));
    options.addOption(Command.flag("json", "print the result as one object"));
  }

  Solution solution(String operand) throws IOException {

    // Of many solutions, only those that pass are run under the sanitizers.
    Sanitizing usual = request.isFor("grade") ? Sanitizing.WHEN_NEEDED : Sanitizing.AT_ONCE;
    return new Solution.FromSource(
        files.program(operand),
        files.chosenLanguage(),
        CompileFlags.of(request).words(),
        request.has("no-sanitize") ? Sanitizing.NEVER : usual,
        (copy, original) -> Techniques.supply(copy));
  }

  /** Gives a loader the interactor and the way of comparing that were asked for. */
  ProblemLoader withChecker(ProblemLoader loader) throws IOException {
    files.programOption("interactor").ifPresent(loader::interactor);
    Optional<Double> error =
        request
            .number("tolerance", BigDecimal.ZERO, BigDecimal.TEN.pow(100), 100)
            .map(BigDecimal::doubleValue);
    if (error.orElse(0.0) >= 1) {
      throw UsageException.because(
          "--tolerance must be below 1, found \""
              + request.text("tolerance").orElseThrow()
              + "\"; write a millionth as 1e-6");
    }
    boolean byTokens = error.isPresent() || request.has("ignore-case");
    Optional<Path> program = files.programOption("checker");
    if (program.isPresent() && byTokens) {
      throw request.misuse("--checker decides alone, without --tolerance or --ignore-case");
    } else if (program.isPresent()) {
      return loader.checker(program.get());
    }
    return byTokens
        ? loader.checker(
            new TokenChecker(
                request.has("ignore-case"),
                TokenChecker.Spacing.IGNORED,
                error.map(most -> new TokenChecker.Tolerance(most, most))))
        : loader;
  }

  /** Judges a solution on a problem's tests, and then for some time on generated inputs. */
  Report search(
      Problem problem, Solution solution, Duration usual, Workspace workspace, Console console)
      throws IOException {
    return searching(problem, usual, workspace, console, search -> search.run(solution));
  }

  /**
   * Uses a search that generates inputs for the time that was asked for, or else for the usual one.
   */
  <T> T searching(Problem problem, Duration usual, Workspace workspace, Console console, Use<T> use)
      throws IOException {
    Duration time = seconds("seconds", "0.1", 86_400).orElse(usual);
    Optional<Duration> timeLimit = seconds("time-limit", "0.001", 3600);
    Optional<Integer> memoryLimit = request.whole("memory-limit", 1, 1 << 16).map(Math::toIntExact);
    // Found out now, a folder that cannot be made does not cost a whole run.
    if (saveFolder().isPresent()) {
      Files.createDirectories(saveFolder().get());
    }
    try (Progress progress = console.progress()) {
      SearchOptions options =
          new SearchOptions(
              time,
              request.seed(),
              timeLimit,
              memoryLimit,
              Optional.of(BuildCache.standard()),
              progress,
              System::nanoTime);
      return use.of(new Search(problem, options, workspace));
    }
  }

  private Optional<Duration> seconds(String option, String least, int most) {
    return request
        .number(option, new BigDecimal(least), BigDecimal.valueOf(most), 3)
        .map(seconds -> Duration.ofMillis(seconds.movePointRight(3).longValueExact()));
  }

  Optional<Path> saveFolder() {
    return request.path("save");
  }

  boolean json() {
    return request.has("json");
  }
}
