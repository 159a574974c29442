package dev.upsolve.judge.problem.load;

import dev.upsolve.judge.RefusalException;
import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.language.Dialect;
import dev.upsolve.judge.language.Sanitizing;
import dev.upsolve.judge.language.Source;
import dev.upsolve.judge.problem.CheckerProgram;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Problem;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.Terms;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.problem.editor.EditorFiles;
import dev.upsolve.judge.problem.load.banks.Bank;
import dev.upsolve.judge.problem.load.packages.PolygonPackage;
import dev.upsolve.judge.problem.load.packages.ProblemPackage;
import dev.upsolve.judge.problem.load.parts.Parts;
import dev.upsolve.judge.problem.load.parts.Precedence;
import dev.upsolve.judge.process.Workspace;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Gathers a problem from whatever there is of it. What is named here comes before the page, the
 * page before an editor's files, and those before a package or a bank. A program is a source file,
 * a folder that holds one program, or an executable.
 */
public final class ProblemLoader {
  private static final Set<Integer> VALIDATOR_ACCEPTS = Set.of(0, 42);

  private final Workspace workspace;
  private final Source.Preparation preparation;
  private final List<Path> headers;
  private final Parts options = new Parts();
  private final List<Path> references = new ArrayList<>();
  private Optional<Path> statement = Optional.empty();
  private Optional<Path> tests = Optional.empty();
  private Optional<Path> banked = Optional.empty();
  private Optional<Path> nearby = Optional.empty();
  private Optional<Format> format = Optional.empty();
  private EditorFiles editor = EditorFiles.NONE;
  private Predicate<Path> isSaved = file -> false;

  /** The problem's programs are built in this workspace, and last as long as it does. */
  public ProblemLoader(Workspace workspace) {
    this(workspace, Source.Preparation.NONE, List.of());
  }

  /**
   * The copy of each program that is named here is prepared before it is built, and finds headers
   * in these folders.
   */
  public ProblemLoader(Workspace workspace, Source.Preparation preparation, List<Path> headers) {
    this.headers = List.copyOf(headers);
    this.workspace = workspace;
    this.preparation = preparation;
  }

  /** Takes the samples, the limits and the way of comparing from the problem's page. */
  public ProblemLoader statement(Path file) {
    statement = Optional.of(file);

    return this;
  }

  /**
   * Takes the folder of a problem, as {@link Banks} finds it. Other tests that are given run before
   * its own.
   */
  public ProblemLoader banked(Path folder) {
    banked = Optional.of(folder);
    return this;
  }

  /**
   * Takes one input, a folder of tests, a problem package, one problem of a bank, or a Polygon
   * package or its zip.
   */
  public ProblemLoader tests(Path path) {
    tests = Optional.of(path);
    return this;
  }

  /**
   * If no other tests are given, takes those that lie in this folder or in its usual subfolders.
   */
  public ProblemLoader samplesNear(Path folder) {
    nearby = Optional.of(folder);
    return this;
  }

  /** Unless tests are named, takes those that an editor keeps for a solution, with their limits. */
  public ProblemLoader editor(EditorFiles files) {
    editor = files;
    return this;
  }

  /** Tells which input files were saved by an earlier search, and so say nothing of the problem. */
  public ProblemLoader savedCases(Predicate<Path> which) {
    isSaved = which;
    return this;
  }

  /** Takes a format, all of whose inputs are legal. */
  public ProblemLoader format(Format known) {
    format = Optional.of(known);
    return this;
  }

  /** Takes a right solution. */
  public ProblemLoader reference(Path program) {
    references.add(program);
    return this;
  }

  /** Starts to build a program that prints an input for the seed that is its one argument. */
  public ProblemLoader generator(Path program) {
    options.describing.add(program);
    options.generators.add(start(program));
    return this;
  }

  /** Starts to build a program that reads an input, and accepts it with exit code 0 or 42. */
  public ProblemLoader validator(Path program) {
    options.describing.add(program);
    options.validator =
        Optional.of(start(program).map(built -> built.asValidator(VALIDATOR_ACCEPTS, List.of())));
    return this;
  }

  /** Starts to build a checker that is called as testlib's are. */
  public ProblemLoader checker(Path program) {
    return checker(CheckerProgram.of(start(program), CheckerProgram.Protocol.TESTLIB, workspace));
  }

  /**
   * Starts to build an interactor that is called as testlib's are. The tests are then its inputs.
   */
  public ProblemLoader interactor(Path program) {
    options.describing.add(program);
    options.interactor =
        Part.of(CheckerProgram.of(start(program), CheckerProgram.Protocol.TESTLIB, workspace));
    return this;
  }

  /** Takes a way of comparing. */
  public ProblemLoader checker(Checker known) {
    options.checker = Part.of(known);
    return this;
  }

  private Part<Helper> start(Path program) {
    return start(program, Dialect.BY_SUFFIX, new Parts());
  }

  /** A solution needs what its package adds to every solution. */
  private Part<Helper> start(Path program, Dialect dialect, Parts packaged) {
    Source.Preparation both = packaged.preparation.then(preparation);
    // With nothing else to vouch for an input, a reference's sanitized build vets every failure.
    boolean vets =
        references.contains(program)
            && format.isEmpty()
            && options.validator.isEmpty()
            && packaged.validator.isEmpty();
    Sanitizing sanitizing = vets ? Sanitizing.AT_ONCE : Sanitizing.WHEN_NEEDED;
    List<Path> all = Stream.concat(headers.stream(), packaged.headers.stream()).toList();
    return Part.inBackground(
        () ->
            Optional.of(
                Helper.build(
                    program.toString(), program, dialect, sanitizing, workspace, both, all)));
  }

  /** Returns the problem. Its programs may still be building. */
  public Problem load() throws IOException {
    Optional<Parts> brought = packaged();
    Parts packaged = brought.orElseGet(Parts::new);
    references.forEach(
        program -> options.references.add(start(program, Dialect.BY_SUFFIX, packaged)));
    if (tests.isPresent() && (brought.isEmpty() || banked.isPresent())) {
      TestFiles named = TestFiles.at(tests.get());
      options.tests = sources -> named.asTests(sources.setup(), workspace.scratch());
      options.describing.addAll(banked.isPresent() ? List.of(tests.get()) : List.of());
    }
    Parts page = statement.isPresent() ? UsersParts.ofPage(statement.get()) : new Parts();
    Optional<ProblemPage> given = page.page.get();
    Parts edited = edited(given.filter(known -> !known.samples().isEmpty()).isPresent());
    Precedence sources = new Precedence(List.of(options, page, edited), List.of(packaged));
    // The page's samples run first, since the user knows them.
    Tests users =
        page.tests.read(sources).then(options.tests.read(sources)).then(edited.tests.read(sources));
    return problemOf(sources, sources.terms(given.map(ProblemPage::header)), users, packaged);
  }

  /** Tests that are named here replace an editor's, and those nearby. */
  private Parts edited(boolean pageHasSamples) throws IOException {
    EditorFiles files = tests.isPresent() ? EditorFiles.around(tests.get()) : editor;
    TestFiles near =
        tests.isEmpty() && nearby.isPresent() ? TestFiles.near(nearby.get()) : TestFiles.NONE;
    Parts parts = UsersParts.ofEditor(files, near.without(isSaved), pageHasSamples, workspace);
    if (files.checker().isPresent()) {
      Part<Helper> script = start(files.checker().get(), Dialect.PYTHON, new Parts());
      parts.checker = Part.of(CheckerProgram.of(script, CheckerProgram.Protocol.CPH, workspace));
    }
    return parts;
  }

  private Optional<Parts> packaged() throws IOException {
    Path home = banked.or(() -> tests).orElse(null);
    if (home == null) {
      return Optional.empty();
    }
    Optional<Parts> polygon = PolygonPackage.at(home, workspace);
    if (polygon.isPresent()) {
      return polygon;
    }
    Optional<Bank> bank = Files.isDirectory(home) ? Bank.holding(home) : Optional.empty();
    return bank.isPresent()
        ? Optional.of(bank.get().read(home, workspace))
        : ProblemPackage.around(home, workspace);
  }

  private Problem problemOf(Precedence sources, Terms terms, Tests users, Parts packaged)
      throws IOException {
    Setup setup = sources.setup();
    Optional<Path> interactive = sources.first(source -> source.saysInteractive);
    if (interactive.isPresent() && !setup.isInteractive()) {
      throw new RefusalException(
          RefusalException.Reason.INTERACTIVE,
          interactive.get()
              + " says that the problem is interactive, so its samples are no inputs");
    }
    List<Part<Helper>> answering =
        options.references.isEmpty() ? packaged.references : options.references;
    List<Part<Helper>> generators = sources.joined(source -> source.generators);
    if (packaged.isSelfContained) {
      setup.validator().start();
      answering.stream().limit(1).forEach(Part::start);
      generators.forEach(Part::start);
    }
    Tests all =
        users.then(packaged.tests.read(sources)).markingSaved(name -> isSaved.test(Path.of(name)));
    // The page of an interactive problem describes the exchange, and not the hidden input.
    Optional<ProblemPage> page =
        setup.isInteractive() ? Optional.empty() : sources.firstMade(source -> source.page);
    return new Problem(
        terms,
        all,
        setup,
        List.copyOf(answering),
        generators,
        format,
        Part.none(),
        page,
        page.flatMap(ProblemPage::severalAnswers)
            .map("Its statement says: "::concat)
            .or(() -> packaged.severalAnswers),
        packaged.isSelfContained,
        List.copyOf(packaged.solutions),
        () -> sources.joined(source -> source.notes.get()),
        sources.joined(source -> source.describing));
  }
}
