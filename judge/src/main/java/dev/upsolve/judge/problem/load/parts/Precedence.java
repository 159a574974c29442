package dev.upsolve.judge.problem.load.parts;

import dev.upsolve.judge.check.Checker;
import dev.upsolve.judge.language.Allowance;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.problem.CheckerProgram;
import dev.upsolve.judge.problem.Judge;
import dev.upsolve.judge.problem.Setup;
import dev.upsolve.judge.problem.Terms;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.process.NamedFiles;
import dev.upsolve.judge.statement.Header;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The sources of one problem. Where several know a part, the first decides: an option, then the
 * page, the editor, and last the package or the bank.
 *
 * @param users the first three
 */
public record Precedence(List<Parts> users, List<Parts> packaged) {
  /**
   * Returns the sources of a test that has settings of its own, which come before its package's.
   */
  public Precedence forTest(Parts own) {
    return new Precedence(users, Stream.concat(Stream.of(own), packaged.stream()).toList());
  }

  /** Returns them all, in order. */
  public List<Parts> all() {
    return Stream.concat(users.stream(), packaged.stream()).toList();
  }

  /** Returns a part as the first source that has it gives it. */
  public <T> Optional<T> first(Function<Parts, Optional<T>> part) {
    return all().stream().flatMap(source -> part.apply(source).stream()).findFirst();
  }

  /** Returns the same for one that takes work to make. No later source's is made. */
  public <T> Optional<T> firstMade(Function<Parts, Part<? extends T>> part) throws IOException {
    for (Parts source : all()) {
      Optional<? extends T> made = part.apply(source).get();
      if (made.isPresent()) {
        return Optional.of(made.get());
      }
    }
    return Optional.empty();
  }

  /** Returns what all of them have of a kind. */
  public <T> List<T> joined(Function<Parts, List<T>> parts) {
    return all().stream().flatMap(source -> parts.apply(source).stream()).toList();
  }

  private Judge judge() {
    return first(source -> source.judge).orElse(Judge.UNKNOWN);
  }

  /** Returns how a test is run and checked. */
  public Setup setup() throws IOException {
    Optional<CheckerProgram> interactor = firstMade(source -> source.interactor);
    Optional<Checker> checker = firstMade(source -> source.checker);
    Checker usual =
        interactor.isPresent()
            ? Checker.NONE
            : first(source -> source.comparison).orElse(judge().comparison());
    NamedFiles files = first(source -> source.files).orElse(NamedFiles.NONE);
    return new Setup(
        checker.orElse(usual),
        interactor,
        first(source -> source.validator).orElse(Part.none()),
        packaged.get(0).arguments,
        packaged.get(0).filesOfATest,
        interactor.isPresent() ? NamedFiles.NONE : files.strictly(judge().rulesOnFiles()),
        first(source -> source.mostOutput).stream().mapToLong(Long::longValue).findFirst());
  }

  /** Returns how a solution is built and limited. A page's header may overrule the judge. */
  public Terms terms(Optional<Header> header) {
    Judge judge = judge();
    return new Terms(
        judge,
        new Limits(
            first(source -> source.time).orElse(Terms.USUAL_LIMITS.time()),
            first(source -> source.memoryMb).orElse(Terms.USUAL_LIMITS.memoryMb())),
        language ->
            header
                .map(page -> allowanceOf(language, judge, page))
                .orElse(judge.allowanceOf(language)),
        first(source -> source.time.map(time -> source)).flatMap(source -> source.derivedTime),
        packaged.get(0).preparation,
        joined(source -> source.headers));
  }

  private static Allowance allowanceOf(Language language, Judge judge, Header page) {
    Allowance allowed = judge.allowanceOf(language);
    allowed = page.deniesExtraTime() ? allowed.withoutExtraTime() : allowed;
    allowed = page.deniesExtraMemory() ? allowed.withoutExtraMemory() : allowed;
    allowed = page.timeOf(language.id()).map(allowed::withTime).orElse(allowed);
    return page.memoryMbOf(language.id()).map(allowed::withMemory).orElse(allowed);
  }
}
