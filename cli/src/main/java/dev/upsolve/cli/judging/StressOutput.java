package dev.upsolve.cli.judging;

import static java.util.stream.Collectors.joining;

import dev.upsolve.cli.command.Console;
import dev.upsolve.cli.command.Request;
import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.format.choice.Recipe;
import dev.upsolve.judge.format.tree.Exhausted;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.search.Report;
import dev.upsolve.render.Layout;
import dev.upsolve.render.ReportText;
import dev.upsolve.render.Shell;
import dev.upsolve.render.Style;
import dev.upsolve.render.UserText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prints the report of a stress test, which ends with what it covered. */
record StressOutput(Report report, Report.Generation generation, JudgeOutput output) {

  private static final int MOST_FORMAT_LINES = 12;
  private static final int MOST_PROMISES = 3;

  /** The first line ends with {@code aside}. */
  void print(String aside) throws IOException {
    Console console = output.console();
    Request request = output.options().request();
    Optional<Path> saved = output.save(SavedCase.USUAL_NAME, true);
    Optional<Inferred> inferred = generation.inferred();
    if (output.options().json()) {
      output.printJson(saved);
      inferred.ifPresent(
          known -> known.unkept().forEach(promise -> console.tell("Not kept: " + promise)));
      return;
    }
    output.printText(headline(aside), Optional.empty(), saved);
    if (report.insight().recipe().isPresent()
        && (request.has("format") || (inferred.isPresent() && request.isFor("stress")))) {
      output.printRemaking(remaking(report.insight().recipe().get(), request));
    }
    console.out().append(Layout.paragraph(covered(), ""));
    generation
        .exhausted()
        .ifPresent(
            all -> console.out().append(Layout.paragraph(UserText.oneLine(exhausted(all)), "")));
    inferred.ifPresent(known -> console.out().append(assumptions(known, console.style())));
    console.out().append(output.text().caveats());
    if (inferred.isPresent() && request.isFor("stress")) {
      console
          .out()
          .append("If the format is wrong, save it, edit it, and give it as --format:\n  ")
          .append(UserText.oneLine(saving(request)) + "\n");
    }
  }

  private String headline(String aside) {
    ReportText text = output.text();
    if (report.verdict() == Verdict.WA
        && (generation.oracle() == Report.Oracle.REFERENCE
            || generation.oracle() == Report.Oracle.INTERACTOR)
        && report.counterexample().orElseThrow().guessed()) {
      return text.style()
              .bad(
                  generation.oracle() == Report.Oracle.REFERENCE
                      ? "WA: the programs differ"
                      : "WA: the interactor rejects it")
          + " on an input of the inferred format"
          + aside
          + "\n";
    } else if (report.verdict() != Verdict.AC) {
      return text.headline(aside);
    }
    String extent =
        report.coverage().reachOfAll().isEmpty()
            ? (output.options().request().isFor("stress")
                ? " on the generator's inputs"
                : " on the problem's own inputs")
            : generation.shortfalls().isEmpty()
                ? ""
                : " for " + String.join(", ", generation.shortfalls());
    return text.passing(
        switch (generation.oracle()) {
          case REFERENCE -> "no difference found" + extent;
          case CHECKER -> "no wrong output found" + extent;
          case INTERACTOR -> "the interactor found no fault" + extent;
          case NONE ->
              "no crash or exceeded limit found"
                  + extent
                  + "; with no reference, "
                  + report.coverage().checkedInWords();
        },
        aside);
  }

  private String assumptions(Inferred inferred, Style style) {
    StringBuilder text =
        new StringBuilder(
            style.section(
                "Inferred format", UserText.lines(brief(inferred.boldest().source())).indent(2)));
    if (!inferred.unkept().isEmpty()) {
      text.append(
          style.section(
              "Promises that this format does not keep",
              inferred.unkept().stream()
                      .limit(MOST_PROMISES)
                      .map(
                          promise ->
                              Layout.paragraph("\"" + UserText.oneLine(promise) + "\"", "  "))
                      .collect(joining())
                  + (inferred.unkept().size() > MOST_PROMISES
                      ? "  … and " + (inferred.unkept().size() - MOST_PROMISES) + " more\n"
                      : "")));
    }
    return text.toString();
  }

  /** Of a long format, only what the statement does not say needs a look. */
  private static String brief(String format) {
    List<String> unstated = format.lines().filter(line -> !line.endsWith("# statement")).toList();
    long stated = format.lines().count() - unstated.size();
    return format.lines().count() <= MOST_FORMAT_LINES
        ? format
        : String.join("\n", unstated)
            + (stated == 0
                ? ""
                : "\n  # and " + Phrases.count(stated, "rule") + " from the statement");
  }

  /** Returns the command that saves the inferred format. */
  private static String saving(Request request) {
    List<String> operands = request.operands(2);
    String programs =
        request.has("interactor") ? "" : " " + Shell.quote(operands.get(operands.size() - 1));
    return Stream.of("statement", "tests", "validator")
        .flatMap(
            flag -> request.text(flag).map(file -> " --" + flag + " " + Shell.quote(file)).stream())
        .collect(joining("", "upsolve infer" + programs, " > input.fmt"));
  }

  private static String remaking(Recipe recipe, Request request) {
    return "%supsolve generate --format %s --shape %s --size %d --seed %d"
        .formatted(
            request.has("format") ? "" : saving(request) + " && ",
            Shell.quote(request.text("format").orElse("input.fmt")),
            Shell.quote(recipe.shape().orElseThrow().toString()),
            recipe.scale().size(),
            request.seed());
  }

  private String covered() {
    Optional<Reach> reach =
        generation.oracle() == Report.Oracle.NONE
            ? report.coverage().reachOfAll()
            : report.coverage().reach();
    String verb =
        switch (generation.oracle()) {
          case REFERENCE -> "Compared ";
          case CHECKER, INTERACTOR -> "Checked ";
          case NONE -> "Ran ";
        };
    return verb
        + Phrases.count(report.tests(), "input")
        + (generation.packedCases() > 0 && report.verdict() == Verdict.AC
            ? " that hold " + Phrases.count(generation.packedCases(), "small case")
            : "")
        + reach
            .filter(unused -> report.verdict() == Verdict.AC)
            .map(known -> ", with " + known)
            .orElse("")
        + (generation.ranOut() && report.verdict() == Verdict.AC
            ? ". No further input could be found."
            : ".");
  }

  private String exhausted(Exhausted all) {
    Reach bounds = generation.format().orElseThrow().bounds();
    List<String> limits = new ArrayList<>();
    all.within()
        .ranges()
        .forEach(
            (measure, range) ->
                limitOf(measure, range, bounds.ranges().get(measure)).ifPresent(limits::add));
    all.letters()
        .forEach((name, letters) -> limits.add(name + " of the letters " + Format.quote(letters)));
    String last = limits.size() > 1 ? " and " + limits.remove(limits.size() - 1) : "";
    String with = limits.isEmpty() ? "" : " with " + String.join(", ", limits) + last;
    String verb = generation.oracle() == Report.Oracle.REFERENCE ? " agree" : " pass";
    return all.cases() == 1
        ? "The only case" + with + verb + (verb.endsWith("s") ? "es." : "s.")
        : "All " + Phrases.count(all.cases(), "case") + with + verb + ".";
  }

  /** An end of a range that the format has too goes without saying. */
  private static Optional<String> limitOf(
      Reach.Measure measure, Range range, @Nullable Range stated) {
    boolean hasFloor = stated != null && range.low().compareTo(stated.low()) > 0;
    boolean hasCap = stated == null || range.high().compareTo(stated.high()) < 0;
    String limit =
        (hasFloor ? Phrases.grouped(range.low().toBigDecimal()) + " ≤ " : "")
            + measure
            + (hasCap ? " ≤ " + Phrases.grouped(range.high().toBigDecimal()) : "");
    return hasFloor || hasCap ? Optional.of(limit) : Optional.empty();
  }
}
