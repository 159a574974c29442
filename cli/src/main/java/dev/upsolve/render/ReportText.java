package dev.upsolve.render;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.check.Difference;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.problem.Trust;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.search.Report;
import dev.upsolve.judge.shrink.Neighbour;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;

/** A judge's report, for the terminal. */
public record ReportText(Report report, Style style) {
  /** Returns the usual first line, which ends with anything that must not be missed. */
  public String headline(String aside) {
    Verdict verdict = report.verdict();
    String headline = verdict + ": " + verdict.meaning();
    if (verdict == Verdict.CE) {
      return style.bad(headline) + "\n";
    }
    return report
            .counterexample()
            .map(found -> style.bad(headline) + " on " + testOf(found))
            .orElseGet(() -> style.good(headline) + ", " + passed())
        + aside
        + "\n";
  }

  /** Returns a first line for AC in other words. */
  public String passing(String words, String aside) {
    return style.good("AC: " + words) + aside + "\n";
  }

  private static String testOf(Report.Counterexample found) {
    return (found.number() > 0 ? "test " + found.number() : "a repeated test")
        + " ("
        + UserText.oneLine(found.outcome().test().origin())
        + ")";
  }

  private String passed() {
    int unchecked = report.coverage().unchecked();
    return Phrases.count(report.coverage().checked(), "test")
        + " passed"
        + (unchecked == 0
            ? ""
            : "; " + unchecked + " with no answer ran, and the output was not checked");
  }

  /** Returns all that follows the first line. */
  public String body(Optional<String> witness) throws IOException {
    String diagnosis = UserText.lines(String.join("\n", report.diagnosis()));
    if (report.verdict() == Verdict.CE) {
      return "\n" + diagnosis;
    }
    StringBuilder text = new StringBuilder();
    if (report.counterexample().isPresent()) {
      FailureText failure =
          new FailureText(report.counterexample().get(), report.limits().applied(), style);
      text.append('\n').append(failure.evidence(report.insight().summary()));
      witness.ifPresent(how -> text.append(style.section("Witness", Layout.paragraph(how, "  "))));
      text.append(failure.errors());
      if (!diagnosis.isEmpty()) {
        text.append(style.section("Diagnosis", diagnosis.indent(2)));
      }
      if (report.insight().nearest().isPresent()) {
        Neighbour nearest = report.insight().nearest().get();
        text.append(
            style.section(
                "It passes " + UserText.oneLine(nearest.change()),
                Preview.start(Content.of(nearest.input()))));
      }
      text.append('\n');
    }
    text.append(measurements());
    notes().forEach(note -> text.append("Note: ").append(UserText.oneLine(note)).append('\n'));
    return text.toString();
  }

  /** Returns what the report does not cover, under a heading; or nothing. */
  public String caveats() {
    List<String> lines = report.caveats().stream().map(UserText::oneLine).toList();
    return lines.isEmpty() ? "" : style.section("Caveats", Layout.items(lines, "  "));
  }

  private String measurements() {
    Limits applied = report.limits().applied();
    Limits stated = report.limits().stated();
    StringJoiner figures = new StringJoiner(", ", "", ". ").setEmptyValue("");
    report.coverage().maxTimeMs().ifPresent(worst -> figures.add("Worst time " + worst + " ms"));
    report
        .coverage()
        .maxMemoryKb()
        .ifPresent(
            peak -> figures.add(String.format(Locale.ROOT, "peak memory %.1f MB", peak / 1024.0)));
    return figures
        + "Limits: "
        + Layout.limits(applied.time(), applied.memoryMb())
        + (applied.equals(stated)
            ? ""
            : " (unadjusted: " + Layout.limits(stated.time(), stated.memoryMb()) + ")")
        + ".\n";
  }

  /** Returns what the user should know beside the verdict, a sentence or two each. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    Limits stated = report.limits().stated();
    Optional<Outcome> failure = report.counterexample().map(Report.Counterexample::outcome);
    if (failure.filter(f -> f.consistency() == Outcome.Consistency.ALSO_PASSES).isPresent()) {
      notes.add(
          "The program is erratic: the same input passed another time. Look for chance, a race,"
              + " an uninitialised value, or a run at the very edge of a limit.");
    }
    failure
        .flatMap(found -> found.check().difference())
        .flatMap(ReportText::slightness)
        .ifPresent(notes::add);
    if (report.generation().isEmpty()
        && failure
            .filter(f -> f.verdict() == Verdict.WA && f.test().trust() == Trust.SAVED)
            .isPresent()) {
      notes.add(
          "This is a saved case. Its answer is that of the reference with which it was found.");
    }
    notes.addAll(report.remarks());
    if (report.verdict() != Verdict.TLE
        && report.coverage().maxTimeMs().orElse(0) > stated.time().toMillis()) {
      notes.add(
          "The worst time is above the unadjusted limit of "
              + Layout.seconds(stated.time())
              + "; a judge that allows no extra time would refuse it.");
    }
    if (report.verdict() != Verdict.MLE
        && report.coverage().maxMemoryKb().orElse(0) > report.limits().applied().memoryKb()) {
      notes.add(
          "That peak includes the stack, garbage or the JVM itself. Live data kept to the limit.");
    }
    return notes;
  }

  private static Optional<String> slightness(Difference difference) {
    return switch (difference.kind()) {
      case ONLY_CASE ->
          Optional.of(
              "The outputs differ only in case. If the problem allows any, add --ignore-case.");
      case ONLY_LAST_DIGITS ->
          Optional.of(
              String.format(
                  Locale.ROOT,
                  "The outputs differ only in the last digits of real numbers, by up to %.1e. If"
                      + " the problem allows an error, give it with --tolerance.",
                  difference.error()));
      case ONLY_SPACING ->
          Optional.of(
              "The outputs differ only in white space, which counts on this judge, except at the"
                  + " end of a line.");
      case SUBSTANCE -> Optional.empty();
    };
  }
}
