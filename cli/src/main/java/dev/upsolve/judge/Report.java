package dev.upsolve.judge;

import dev.upsolve.problem.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * The judge's findings.
 *
 * @param tests how many were run, up to and including the one that failed
 * @param limits the limits applied
 * @param compilerOutput empty unless compiling failed
 * @param remarks what a stricter judge would refuse in the source
 */
public record Report(
    Verdict verdict,
    int tests,
    OptionalLong maxTimeMs,
    OptionalLong maxMemoryKb,
    Limits limits,
    Optional<Counterexample> counterexample,
    String compilerOutput,
    List<String> remarks) {}
