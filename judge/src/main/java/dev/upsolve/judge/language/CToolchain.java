package dev.upsolve.judge.language;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.language.crash.CrashSigns;
import dev.upsolve.judge.language.tool.CompileException;
import dev.upsolve.judge.language.tool.Tool;
import dev.upsolve.judge.process.Program;
import dev.upsolve.judge.work.Part;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * C or C++, built as a judge builds it, and beside that with sanitizers.
 *
 * @param standards those to try, in order
 */
record CToolchain(boolean isCpp, List<Integer> standards) implements Toolchain {
  // What -Wall says that is nearly always a bug in a solution.
  private static final Pattern REAL_BUG =
      Pattern.compile(
          "(?m)^(.+?:\\d+):\\d+: warning: (.+) \\[-W((maybe-|sometimes-)?uninitialized|return-type"
              + "|array-bounds|overflow|integer-overflow|constant-conversion|format|div-by-zero"
              + "|shift-count-overflow|sequence-point|unsequenced|aggressive-loop-optimizations"
              + "|return-local-addr|return-stack-address|infinite-recursion)(=\\d?)?]$");
  private static final int MOST_WARNINGS = 5;

  // Judges run on x86. Linux on Arm has 113 bits, and Apple's processors have 53.
  private static final int LONG_DOUBLE_BITS = 64;

  static Toolchain c() {
    return new CToolchain(false, List.of(11));
  }

  static Toolchain cpp(Integer... standards) {
    return new CToolchain(true, List.of(standards));
  }

  @Override
  public Build build(BuildJob job) throws IOException {
    Tool tool = isCpp ? Tool.find("CXX", "g++", "g++") : Tool.find("CC", "gcc", "gcc");
    CSource source = CSource.adapted(job, isCpp);
    boolean ownStandard = job.flags().stream().anyMatch(flag -> flag.startsWith("-std="));
    CompileException first = null;
    for (int standard : ownStandard ? standards.subList(0, 1) : standards) {
      try {
        return build(new CCompiler(job, source, tool, isCpp, standard, first == null), standard);
      } catch (CompileException refused) {
        first = first == null ? refused : first;
      }
    }
    throw requireNonNull(first);
  }

  private Build build(CCompiler compiler, int standard) throws IOException {
    Optional<Part<Program>> sanitized =
        switch (compiler.job().sanitizing()) {
          case NEVER -> Optional.empty();
          case WHEN_NEEDED -> Optional.of(Part.whenNeeded(compiler::sanitized));
          case AT_ONCE -> Optional.of(Part.inBackground(compiler::sanitized));
        };
    CCompiler.Binary binary = compiler.optimised();
    List<String> remarks =
        standard == standards.get(0)
            ? List.of()
            : List.of(
                "It compiles as C++%d but not as C++%d, so submit it as C++%1$d."
                    .formatted(standard, standards.get(0)));
    List<String> files = compiler.job().source().names();
    List<String> warnings =
        REAL_BUG
            .matcher(binary.said())
            .results()
            .filter(warning -> CrashSigns.places(warning.group(1), files).findAny().isPresent())
            // In C++ the sanitizers name a missing return if it is ever reached.
            .filter(
                warning ->
                    !(isCpp && sanitized.isPresent() && warning.group(3).equals("return-type")))
            .map(warning -> warning.group(1) + ": warning: " + warning.group(2))
            .distinct()
            .limit(MOST_WARNINGS)
            .toList();
    return new Build(
        binary.program(),
        sanitized,
        new CProbes(compiler, binary.file()).all(),
        remarks,
        caveatsOf(compiler),
        warnings);
  }

  private static List<String> caveatsOf(CCompiler compiler) throws IOException {
    int bits = compiler.source().usesLongDouble() ? compiler.longDoubleBits() : LONG_DOUBLE_BITS;
    return bits >= LONG_DOUBLE_BITS
        ? List.of()
        : List.of(
            "A long double has %d bits of precision here and %d on a judge, so results may differ."
                .formatted(bits, LONG_DOUBLE_BITS));
  }
}
