package dev.upsolve.judge.language;

import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.work.Part;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a toolchain makes of a source.
 *
 * @param sanitized the same source built to find undefined behaviour, which may still be compiling,
 *     and is missing if the compiler has no sanitizers
 * @param remarks what another judge might refuse in the source
 * @param caveats how it may behave otherwise than on a judge
 * @param warnings what the compiler said that points at a real bug
 */
public record Build(
    Program program,
    Optional<Part<Program>> sanitized,
    Probes probes,
    List<String> remarks,
    List<String> caveats,
    List<String> warnings) {

  /** Returns a build with nothing but its program. */
  public static Build of(Program program) {
    return of(program, Probes.NONE);
  }

  static Build of(Program program, Probes probes) {
    return new Build(program, Optional.empty(), probes, List.of(), List.of(), List.of());
  }

  Build remarking(List<String> more) {
    return new Build(
        program,
        sanitized,
        probes,
        Stream.concat(remarks.stream(), more.stream()).toList(),
        caveats,
        warnings);
  }
}
