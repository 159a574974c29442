package dev.upsolve.cli;

import dev.upsolve.exam.Exam;
import dev.upsolve.exam.FolderExam;
import dev.upsolve.exam.PackageExam;
import dev.upsolve.export.Techniques;
import dev.upsolve.judge.Helper;
import dev.upsolve.judge.TestCase;
import dev.upsolve.judge.TestSource;
import dev.upsolve.judge.Validator;
import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.infer.Inference;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.tests.GivenTests;
import dev.upsolve.judge.tests.ProblemPackage;
import dev.upsolve.render.Phrases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.cli.Options;

/**
 * What a user has of a problem: its page, its tests, or both.
 *
 * @param rules the limits and the allowances that apply
 * @param setup how an input that is not one of the tests is run and checked
 * @param notes what a report must add
 * @param aside what its first line must add
 */
record ProblemMaterial(
    Optional<ProblemPage> page,
    List<TestCase> tests,
    Exam rules,
    TestCase.Setup setup,
    Optional<Validator> validator,
    List<String> notes,
    String aside) {
  private static final List<String> USUAL_FOLDERS = List.of("", "test", "tests", "samples");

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

  /** A checker that the user has chosen replaces that of the page or the package. */
  static ProblemMaterial gather(
      Request request, Optional<Checker> chosen, Workspace workspace, Console console)
      throws IOException {
    Optional<ProblemPage> page = Optional.empty();
    if (request.has("statement")) {
      page = Optional.of(ProblemPage.read(request.path("statement").orElseThrow()));
    }
    Optional<Validator> validator = Optional.empty();
    if (request.has("validator")) {
      validator =
          Optional.of(
              Helper.build(request.path("validator").orElseThrow(), workspace, Techniques::supply)
                  .asValidator(Set.of(0, 42), List.of()));
    }
    Checker checker = chosen.orElse(page.map(ProblemPage::checker).orElse(TokenChecker.EXACT));
    TestCase.Setup setup = TestCase.Setup.of(checker);
    List<TestCase> tests =
        new ArrayList<>(page.map(known -> samplesOf(known, setup)).orElse(List.of()));
    List<String> notes = new ArrayList<>();
    String aside = "";
    Optional<Path> path = request.path("tests");
    if (path.isPresent()) {
      Optional<ProblemPackage> packaged = ProblemPackage.around(path.get(), workspace);
      GivenTests found =
          packaged.isPresent()
              ? packaged.get().tests(chosen)
              : GivenTests.at(path.get(), checker, workspace.scratch());
      aside = LeftOut.tell(found.leftOut(), console);
      tests.addAll(found.tests().all());
      if (packaged.isPresent()) {
        TestCase last = tests.get(tests.size() - 1);
        return new ProblemMaterial(
            page,
            tests,
            new PackageExam(packaged.get(), TestSource.of(tests)),
            last.setup(),
            validator.isPresent() ? validator : packaged.get().validatorFor(last),
            packaged.get().notes(),
            aside);
      }
    } else if (tests.isEmpty()) {
      tests.addAll(samplesNearby(checker, workspace));
      if (!tests.isEmpty()) {
        notes.add(
            "The samples are "
                + Phrases.list(tests.stream().map(TestCase::origin).toList(), 8)
                + ".");
      }
    }
    Exam rules =
        new FolderExam(
            TestSource.of(tests),
            page.map(known -> known.limitsOr(JudgingOptions.USUAL_LIMITS))
                .orElse(JudgingOptions.USUAL_LIMITS),
            page.map(ProblemPage::givesExtraTime).orElse(true));
    return new ProblemMaterial(page, tests, rules, setup, validator, notes, aside);
  }

  private static List<TestCase> samplesOf(ProblemPage page, TestCase.Setup setup) {
    List<TestCase> tests = new ArrayList<>();
    for (ProblemPage.Sample sample : page.samples()) {
      tests.add(
          new TestCase(
              "sample " + (tests.size() + 1),
              Content.of(sample.input()),
              sample.answer().map(Content::of),
              setup));
    }
    return tests;
  }

  private static List<TestCase> samplesNearby(Checker checker, Workspace workspace)
      throws IOException {
    List<TestCase> samples = new ArrayList<>();
    for (String name : USUAL_FOLDERS) {
      if (Files.isDirectory(Path.of(name))) {
        samples.addAll(
            GivenTests.below(Path.of(name), name.isEmpty() ? 1 : 2, checker, workspace.scratch())
                .tests()
                .all());
      }
    }
    return samples;
  }

  /** Returns the formats that its tests, its page and its validator suggest. */
  Inferred infer() throws IOException {
    List<String> inputs = new ArrayList<>();
    long bytes = 0;
    for (TestCase test : tests) {
      bytes += test.input().size();
      if (bytes > Inference.MOST_BYTES) {
        throw UsageException.because(
            "the tests are over 64 MB, too much to infer a format from; name fewer");
      }
      inputs.add(test.input().text());
    }

    return Inference.infer(inputs, page, validator);
  }
}
