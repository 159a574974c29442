package dev.upsolve.judge.problem;

import dev.upsolve.judge.language.Allowance;
import dev.upsolve.judge.language.Language;
import dev.upsolve.judge.language.Source;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.work.Part;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The terms on which a problem's judge builds and limits a solution.
 *
 * @param allowed gives what a language gets beyond the stated limits
 * @param derivedTime present if the stated time is only the least that the problem's rules could
 *     give. Working out the real one takes long
 * @param headers the folders in which a C or C++ source finds the problem's own headers
 */
public record Terms(
    Judge judge,
    Limits stated,
    Function<Language, Allowance> allowed,
    Optional<Part<Duration>> derivedTime,
    Source.Preparation preparation,
    List<Path> headers) {
  /** The limits of a problem that states none. */
  public static final Limits USUAL_LIMITS = new Limits(Duration.ofSeconds(2), 256);

  /** Returns those of a problem that brings no files for a solution. */
  public static Terms of(Judge judge, Limits stated, Function<Language, Allowance> allowed) {
    return new Terms(judge, stated, allowed, Optional.empty(), Source.Preparation.NONE, List.of());
  }
}
