package dev.upsolve.judge.problem.load.parts;

import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.check.TokenChecker;
import dev.upsolve.judge.check.Validator;
import dev.upsolve.judge.language.Source;
import dev.upsolve.judge.problem.CheckerProgram;
import dev.upsolve.judge.problem.Helper;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.problem.Labelled;
import dev.upsolve.judge.problem.Tests;
import dev.upsolve.judge.process.NamedFiles;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What one source knows of a problem: the options, a page, an editor, a package or a bank. Its
 * reader fills in what it has.
 */
public final class Parts {
  /** Lists a source's tests, once the other sources are known too. */
  public interface TestReader {
    Tests read(Precedence sources) throws IOException;
  }

  public Optional<Judge> judge = Optional.empty();
  public Optional<Duration> time = Optional.empty();
  public Optional<Integer> memoryMb = Optional.empty();
  public Optional<NamedFiles> files = Optional.empty();

  /** How to work the time limit out, if {@link #time} is only the least that it could be. */
  public Optional<Part<Duration>> derivedTime = Optional.empty();

  public Source.Preparation preparation = Source.Preparation.NONE;
  public final List<Path> headers = new ArrayList<>();

  public Part<? extends Checker> checker = Part.none();
  public Part<CheckerProgram> interactor = Part.none();
  public Optional<Part<Validator>> validator = Optional.empty();

  /** How tokens are compared. Any source's checker comes before this. */
  public Optional<TokenChecker> comparison = Optional.empty();

  /** A sentence that shows that several outputs may be right. */
  public Optional<String> severalAnswers = Optional.empty();

  /** The file that says that the problem is interactive. */
  public Optional<Path> saysInteractive = Optional.empty();

  public List<String> arguments = List.of();
  public Map<Path, Path> filesOfATest = Map.of();
  public Optional<Long> mostOutput = Optional.empty();

  public TestReader tests = sources -> Tests.NONE;
  public Part<ProblemPage> page = Part.none();
  public final List<Part<Helper>> references = new ArrayList<>();
  public final List<Part<Helper>> generators = new ArrayList<>();
  public final List<Labelled> solutions = new ArrayList<>();
  public boolean isSelfContained;

  /** The files and folders that say which inputs are legal. */
  public final List<Path> describing = new ArrayList<>();

  public Supplier<List<String>> notes = List::of;
}
