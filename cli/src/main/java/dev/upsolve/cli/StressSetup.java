package dev.upsolve.cli;

import dev.upsolve.exam.StressExam;
import dev.upsolve.export.Techniques;
import dev.upsolve.judge.Helper;
import dev.upsolve.judge.Report;
import dev.upsolve.judge.TestCase;
import dev.upsolve.judge.Validator;
import dev.upsolve.judge.Verdict;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.FormatException;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.work.Background;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** What a stress test has been given, on the command line and in the current folder. */
record StressSetup(StressExam.Kit kit, ProblemMaterial material) {
  static StressSetup gather(
      JudgingOptions options, Optional<Path> reference, Workspace workspace, Console console)
      throws IOException {
    Request request = options.request();
    Optional<Format> format = Optional.empty();
    if (request.has("format")) {
      format = Optional.of(FormatFile.read(request.path("format").orElseThrow()).format());
    }
    Background<Optional<Helper>> answering = helper(reference, workspace);
    Background<Optional<Helper>> generating = helper(request.path("generator"), workspace);
    ProblemMaterial material =
        ProblemMaterial.gather(request, options.checker(workspace), workspace, console);
    for (TestCase test : material.tests()) {
      requireLegal(test, format, material.validator());
    }
    Optional<Inferred> inferred = Optional.empty();
    if (format.isEmpty() && !request.has("generator")) {
      try {
        inferred = Optional.of(material.infer());
      } catch (Inferred.Misfit misfit) {
        throw UsageException.because(
            misfit.getMessage() + "; upsolve infer prints a start, to finish and give as --format");
      }
    }
    return new StressSetup(
        new StressExam.Kit(
            material.rules(),
            material.tests(),
            material.setup(),
            format,
            inferred,
            generating.get(),
            material.validator(),
            answering.get()),
        material);
  }

  private static Background<Optional<Helper>> helper(Optional<Path> path, Workspace workspace) {
    return Background.start(
        () ->
            path.isEmpty()
                ? Optional.empty()
                : Optional.of(Helper.build(path.get(), workspace, Techniques::supply)));
  }

  /** Whatever refuses a test that is known to be legal is itself wrong. */
  private static void requireLegal(
      TestCase test, Optional<Format> format, Optional<Validator> validator) throws IOException {
    try {
      if (format.isPresent()) {
        format.get().validate(format.get().tidied(test.input().text()));
      }
    } catch (FormatException violation) {
      throw UsageException.at(
          violation.in(test.origin()) + "; the format must accept every given test");
    }
    if (validator.isPresent()
        && !validator.get().accepts(test.input())
        && !validator.get().accepts(Content.of(Format.withoutSpareSpace(test.input().text())))) {
      throw UsageException.because("the validator refuses " + test.origin() + ", a given test");
    }
  }

  /** Where several answers are right, a difference that only tokens show means nothing. */
  void requireComparable(Report report) {
    Optional<String> several = material.page().flatMap(ProblemPage::severalAnswers);
    if (report.verdict() == Verdict.WA
        && several.isPresent()
        && material.setup().checker() instanceof TokenChecker) {
      throw UsageException.because(
          "this problem has several right answers, so comparing outputs needs a --checker. Its"
              + " statement says: "
              + several.get());
    }
  }
}
