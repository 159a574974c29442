package dev.upsolve.cli;

import static java.util.stream.Collectors.joining;

import dev.upsolve.export.Techniques;
import dev.upsolve.judge.Helper;
import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.language.Source;
import dev.upsolve.judge.language.Submission;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.Workspace;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.cli.Options;

/** The options that say how a solution is built, limited, checked and reported on. */
record JudgingOptions(Request request) {
  /** The limits of a problem that states none. */
  static final Limits USUAL_LIMITS = new Limits(Duration.ofSeconds(2), 256);

  static void declare(Options options) {
    String languages = Stream.of(Language.values()).map(Language::id).collect(joining(", "));
    options.addOption(
        Command.valued("language", "L", "where the suffix does not say: " + languages));
    options.addOption(
        Command.valued("compile-flags", "FLAGS", "more flags for the solution's compiler"));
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
    options.addOption(Command.valued("time-limit", "SECONDS", "use exactly this limit"));
    options.addOption(Command.valued("memory-limit", "MB", "use exactly this limit"));
    options.addOption(
        Command.valued("save", "DIR", "keep the failing case there, as .in and .ans"));
    options.addOption(Command.flag("json", "print the result as one object"));
  }

  Optional<Language> language() {
    List<String> ids = Stream.of(Language.values()).map(Language::id).toList();
    return request
        .text("language")
        .map(
            wanted ->
                Stream.of(Language.values())
                    .filter(known -> known.id().equalsIgnoreCase(wanted.replace("cpp", "c++")))
                    .findFirst()
                    .orElseThrow(() -> UsageException.unknown("language", wanted, ids)));
  }

  Submission build(Source solution, Workspace workspace) throws IOException {
    List<String> flags =
        request
            .text("compile-flags")
            .map(text -> List.of(text.strip().split("\\s+")))
            .orElse(List.of());
    return solution.build(workspace, flags, !request.has("no-sanitize"));
  }

  /** Returns the way of comparing that was asked for, if one was. */
  Optional<Checker> checker(Workspace workspace) throws IOException {
    Optional<TokenChecker.Tolerance> tolerance =
        request
            .number("tolerance", BigDecimal.ZERO, BigDecimal.valueOf(1_000_000), 100)
            .map(error -> new TokenChecker.Tolerance(error.doubleValue(), error.doubleValue()));
    boolean byTokens = tolerance.isPresent() || request.has("ignore-case");
    Optional<Path> program = request.path("checker");
    if (program.isEmpty()) {
      return Optional.<Checker>of(new TokenChecker(request.has("ignore-case"), false, tolerance))
          .filter(unused -> byTokens);
    } else if (byTokens) {
      throw request.misuse("--checker decides alone, without --tolerance or --ignore-case");
    }
    return Optional.of(
        Helper.build(program.get(), workspace, Techniques::supply).asTestlibChecker());
  }

  /** Returns the limits that were asked for, or else the usual ones. */
  Limits limitsOr(Limits usual) {
    return new Limits(
        request
            .number("time-limit", new BigDecimal("0.001"), BigDecimal.valueOf(3600), 3)
            .map(seconds -> Duration.ofMillis(seconds.movePointRight(3).longValueExact()))
            .orElse(usual.time()),
        request.whole("memory-limit", 1, 1 << 16).map(Math::toIntExact).orElse(usual.memoryMb()));
  }

  /** Found out now, a folder that cannot be made does not cost a whole run. */
  void prepareSaving() throws IOException {
    if (saveFolder().isPresent()) {
      Files.createDirectories(saveFolder().get());
    }
  }

  Optional<Path> saveFolder() {
    return request.path("save");
  }

  boolean json() {
    return request.has("json");
  }
}
