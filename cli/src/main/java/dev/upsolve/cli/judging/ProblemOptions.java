package dev.upsolve.cli.judging;

import dev.upsolve.cli.command.Command;
import dev.upsolve.cli.command.Console;
import dev.upsolve.cli.command.FileOperands;
import dev.upsolve.cli.command.FormatFile;
import dev.upsolve.cli.command.Request;
import dev.upsolve.cli.command.UsageException;
import dev.upsolve.export.Techniques;
import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.infer.layout.Misfit;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.problem.load.ProblemLoader;
import dev.upsolve.judge.process.Workspace;
import java.io.IOException;
import java.util.List;
import org.apache.commons.cli.Options;

/** The options that say what a user has of a problem. */
final class ProblemOptions {
  private static final int MOST_NAMED = 100;

  private ProblemOptions() {}

  static void declare(Options options) {
    options.addOption(
        Command.valued("statement", "FILE", "the problem's page: HTML, Markdown, LaTeX or text"));
    options.addOption(
        Command.valued(
            "tests",
            "PATH",
            "samples (default: the page's, or those in this folder, test, tests or samples)"));
    options.addOption(
        Command.valued(
            "validator", "PROGRAM", "reads an input, and accepts it with exit code 0 or 42"));
  }

  /** Declares those that say how inputs are generated. */
  static void declareGeneration(Options options, String aboutSeconds) {
    options.addOption(Command.valued("format", "FILE", "describes the input (default: inferred)"));
    options.addOption(
        Command.valued(
            "generator", "PROGRAM", "prints an input for the seed that is its one argument"));
    options.addOption(Command.valued("seconds", "S", aboutSeconds));
    options.addOption(Command.valued("seed", "N", "choose other inputs (default: 1)"));
  }

  static UsageException refusal(FormatException impossible, Request request) {
    return UsageException.at(impossible.in(request.text("format").orElse("the inferred format")));
  }

  static UsageException refusal(Misfit misfit) {
    return UsageException.because(
        misfit.getMessage() + "; upsolve infer prints a start, to finish and give as --format");
  }

  /** Returns a loader that has whichever of a problem's files the options name. */
  static ProblemLoader loader(FileOperands files, Workspace workspace) throws IOException {
    Request request = files.request();
    ProblemLoader loader =
        new ProblemLoader(
                workspace,
                (copy, original) -> Techniques.supply(copy),
                CompileFlags.of(request).includes())
            .savedCases(SavedCase::isOne);
    files.option("statement").ifPresent(loader::statement);
    files.option("tests").ifPresent(loader::tests);
    files.programOption("generator").ifPresent(loader::generator);
    files.programOption("validator").ifPresent(loader::validator);
    if (request.has("format")) {
      loader.format(FormatFile.read(request, files.console()).format());
    }
    return loader;
  }

  /** Names the files that are no tests, and returns what the verdict's line must add. */
  static String tellLeftOut(Tests tests, Console console) {
    List<String> files = tests.leftOut();
    files.stream().limit(MOST_NAMED).forEach(file -> console.tell("Left out " + file));
    if (files.size() > MOST_NAMED) {
      console.tell("Left out " + Phrases.count(files.size() - MOST_NAMED, "more file"));
    }
    return files.isEmpty() ? "" : "; " + Phrases.count(files.size(), "file") + " left out";
  }
}
