package dev.upsolve.render;

import static java.util.stream.Collectors.joining;

import dev.upsolve.explanation.Phrases;
import dev.upsolve.judge.Counterexample;
import dev.upsolve.judge.Limits;
import dev.upsolve.judge.Report;
import dev.upsolve.judge.Run;
import dev.upsolve.judge.Tokens;
import dev.upsolve.problem.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A judge's report, for the terminal. */
public record ReportText(Report report, Limits stated, Style style) {
  private static final int MOST_LINES = 20;
  private static final int MOST_COLUMNS = 100;
  private static final int ERROR_LINES = 8;
  private static final int SIGNALLED = 128;
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          4,
          "an illegal instruction",
          5,
          "a trap",
          6,
          "an abort",
          8,
          "an arithmetic error",
          9,
          "a kill signal",
          11,
          "a segmentation fault");

  /** Whether a text is too large to be shown whole. */
  public static boolean isPreviewed(String text) {
    return text.lines().count() > MOST_LINES
        || text.lines().anyMatch(line -> line.length() > MOST_COLUMNS);
  }

  /** Returns the report, with where its case was saved and how to have that explained. */
  public String text(Optional<Path> saved, Optional<String> explainCommand) {
    Verdict verdict = report.verdict();
    String headline = verdict + ": " + verdict.meaning();
    StringBuilder text =
        new StringBuilder(verdict == Verdict.AC ? style.good(headline) : style.bad(headline));
    if (verdict == Verdict.CE) {
      return text + "\n\n" + UserText.lines(report.compilerOutput());
    }
    Optional<Counterexample> failure = report.counterexample();
    text.append(
        failure
            .map(f -> " on test " + report.tests() + " (" + UserText.oneLine(f.origin()) + ")")
            .orElse(", " + Phrases.count(report.tests(), "test") + " passed"));
    text.append('\n').append(measurements());
    remarks().forEach(remark -> text.append("Note: ").append(remark).append('\n'));
    failure.ifPresent(found -> text.append(counterexample(found)));
    saved.ifPresent(
        file ->
            text.append("\nSaved as ")
                .append(UserText.oneLine(file.toString()))
                .append(", with its answer beside it.\n"));
    explainCommand.ifPresent(
        command -> text.append("\nTo see why:\n  ").append(UserText.oneLine(command)).append('\n'));
    return text.toString();
  }

  private String measurements() {
    Limits applied = report.limits();
    String memory =
        report.maxMemoryKb().isPresent()
            ? String.format(
                Locale.ROOT, "peak memory %.1f MB", report.maxMemoryKb().getAsLong() / 1024.0)
            : "memory not measured";
    String original =
        applied.equals(stated)
            ? ""
            : " (unadjusted: " + Layout.limits(stated.time(), stated.memoryMb()) + ")";
    return "Worst time "
        + report.maxTimeMs().orElseThrow()
        + " ms, "
        + memory
        + ". Limits: "
        + Layout.limits(applied.time(), applied.memoryMb())
        + original
        + ".\n";
  }

  private List<String> remarks() {
    List<String> remarks = new ArrayList<>(report.remarks());
    if (report.verdict() != Verdict.TLE
        && report.maxTimeMs().orElseThrow() > stated.time().toMillis()) {
      remarks.add(
          "The worst time is above the unadjusted limit of "
              + Layout.seconds(stated.time())
              + "; a judge that allows no extra time would refuse it.");
    }
    return remarks;
  }

  private String counterexample(Counterexample failure) {
    Run run = failure.run();
    StringBuilder text = new StringBuilder("\n");
    text.append(section(failure.shrunk() ? "Input, shrunk" : "Input", preview(failure.input())));
    text.append(section("Expected", preview(failure.expected())));
    text.append(section("Got", preview(run.output())));
    if (run.verdict() == Verdict.WA
        && (isPreviewed(failure.expected()) || isPreviewed(run.output()))) {
      text.append(
          section("First difference", preview(firstDifference(failure.expected(), run.output()))));
    }
    if (run.verdict() == Verdict.RTE) {
      String signal = SIGNALS.get(run.exitCode() - SIGNALLED);
      text.append(
          section(
              "Ended with",
              preview("exit code " + run.exitCode() + (signal == null ? "" : ": " + signal))));
    }
    failure
        .witness()
        .ifPresent(witness -> text.append(section("Witness", Layout.paragraph(witness, "  "))));
    if (!run.errorTail().isBlank()) {
      text.append(section("End of standard error", preview(errorTail(run.errorTail()))));
    }
    return text.toString();
  }

  /** The frames of a long Java stack trace would push its cause out of sight. */
  private static String errorTail(String errors) {
    List<String> lines = new ArrayList<>();
    int frames = 0;
    for (String line : errors.lines().toList()) {
      frames = line.startsWith("\tat ") ? frames + 1 : 0;
      if (frames < ERROR_LINES - 1) {
        lines.add(line);
      }
    }
    return String.join("\n", lines.subList(Math.max(0, lines.size() - ERROR_LINES), lines.size()));
  }

  private static String firstDifference(String expected, String output) {
    String[] wanted = Tokens.of(expected).toArray(String[]::new);
    String[] given = Tokens.of(output).toArray(String[]::new);
    int at = Arrays.mismatch(wanted, given);
    return "token %d: expected %s, got %s"
        .formatted(
            at + 1,
            at < wanted.length ? wanted[at] : "the end",
            at < given.length ? given[at] : "the end");
  }

  private String section(String heading, String body) {
    return style.bold(heading) + "\n" + body;
  }

  private static String preview(String text) {
    if (text.isBlank()) {
      return "  (nothing)\n";
    }
    long lines = text.lines().count();
    int shown = lines > MOST_LINES ? MOST_LINES / 4 : MOST_LINES;
    String start =
        text.lines()
            .limit(shown)
            .map(
                line ->
                    line.length() > 2 * MOST_COLUMNS
                        ? line.substring(0, MOST_COLUMNS / 2) + "…"
                        : line)
            .map(line -> "  " + UserText.oneLine(line) + "\n")
            .collect(joining());
    return lines > shown
        ? start + "  … " + Phrases.count(lines - shown, "more line") + "\n"
        : start;
  }
}
