package dev.upsolve.judge.search.inputs;

import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.work.Deadline;
import java.util.List;

/**
 * What all the sources of one search share.
 *
 * @param trust that of an input which a format has made
 * @param constants the numbers in the solution's source, on which inputs often sit
 * @param deadline when no further input is begun
 */
public record SourceContext(
    long seed,
    Trust trust,
    List<Decimal> constants,
    SeenInputs seen,
    Pacer pacer,
    Deadline deadline) {}
