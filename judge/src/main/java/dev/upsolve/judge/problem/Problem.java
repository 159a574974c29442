package dev.upsolve.judge.problem;

import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.shrink.Simplifier;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.work.Part;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * All that is known of a problem.
 *
 * @param setup how an input that is not one of its tests is run and checked
 * @param references right solutions, the preferred one first
 * @param generators programs that print an input for the seed that is their one argument
 * @param format one that somebody vouches for
 * @param simplifier its own way to shrink an input, which replaces the format's
 * @param severalAnswers a sentence that shows that several outputs may be right
 * @param isSelfContained whether it brings all that a search needs, as one of a bank or a Polygon
 *     package does. All its tests are then run, and a search does without any part that it lacks
 * @param solutions its own, right and wrong
 * @param notes what a report must add, such as which of its programs have run by then
 * @param describing the files and folders that say which inputs are legal
 */
public record Problem(
    Terms terms,
    Tests tests,
    Setup setup,
    List<Part<Helper>> references,
    List<Part<Helper>> generators,
    Optional<Format> format,
    Part<Simplifier> simplifier,
    Optional<ProblemPage> page,
    Optional<String> severalAnswers,
    boolean isSelfContained,
    List<Labelled> solutions,
    Supplier<List<String>> notes,
    List<Path> describing) {}
