package dev.upsolve.render;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.check.Difference;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.process.Execution;
import dev.upsolve.judge.process.Limits;
import dev.upsolve.judge.search.Report;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The part of a report that shows a counterexample. */
record FailureText(Report.Counterexample found, Limits limits, Style style) {
  private static final int ERROR_LINES = 8;
  private static final int EXCHANGE_LINES = 24;
  private static final Map<Integer, String> SIGNALS =
      Map.of(
          4, "an illegal instruction",
          5, "a trap",
          6, "an abort",
          8, "an arithmetic error",
          9, "a kill signal",
          11, "a segmentation fault");

  /** Returns the input, the two outputs, and how the run ended. */
  String evidence(Optional<String> summary) throws IOException {
    Outcome outcome = found.outcome();
    boolean isInteractive = outcome.test().setup().isInteractive();
    String text =
        style.section(
            (isInteractive ? "Hidden input" : "Input") + (found.shrunk() ? ", shrunk" : ""),
            Preview.start(outcome.test().input()));
    if (summary.isPresent() && !Preview.isWhole(outcome.test().input())) {
      text += style.section("In short", Layout.paragraph(UserText.oneLine(summary.get()), "  "));
    }
    if (outcome.verdict() == Verdict.UB) {
      return text;
    }
    Optional<String> message =
        outcome.check().difference().map(Difference::message).filter(m -> !m.isBlank());
    return text
        + (isInteractive ? exchange() : outputs())
        + (message.isEmpty()
            ? ""
            : style.section(
                isInteractive ? "The judge says" : "The checker says",
                Preview.start(Content.of(message.get()))))
        + ending().map(how -> style.section("Ended with", "  " + how + "\n")).orElse("");
  }

  /** The fault is at its end. */
  private String exchange() throws IOException {
    List<String> lines = found.outcome().execution().output().text().lines().toList();
    int first = Math.max(0, lines.size() - EXCHANGE_LINES);
    return style.section(
        "Exchange (< to your program, > from it)",
        (first > 0 ? "  …\n" : "")
            + Preview.start(
                Content.of(
                    lines.stream()
                        .skip(first)
                        .map(line -> line.replaceFirst("^[<>]", "$0 ") + "\n")
                        .collect(joining()))));
  }

  private String outputs() throws IOException {
    Optional<Content> answer = found.outcome().test().answer();
    Content output = found.outcome().execution().output();
    Optional<Difference.Place> place =
        found.outcome().check().difference().flatMap(Difference::place);
    if (answer.isEmpty()) {
      return style.section("Got", Preview.start(output));
    } else if (place.isEmpty() || (isBrief(answer.get()) && isBrief(output))) {
      return style.section("Expected", Preview.start(answer.get()))
          + style.section("Got", Preview.start(output));
    }
    return style.section(
            "Expected, around the first difference",
            Preview.around(answer.get(), place.get().inAnswer()))
        + style.section("Got", Preview.around(output, place.get().inOutput()));
  }

  /** Whether the eye finds a difference in it without help. */
  private static boolean isBrief(Content content) throws IOException {
    return Preview.isWhole(content) && content.text().strip().split("\\s+").length <= ERROR_LINES;
  }

  private Optional<String> ending() throws IOException {
    Execution run = found.outcome().execution();
    String signal = SIGNALS.get(run.exitCode() - Execution.SIGNALLED);
    return Optional.ofNullable(
        switch (run.overrun()) {
          case OUTPUT ->
              "standard output past its limit of "
                  + Phrases.grouped(found.outcome().test().mostOutput())
                  + " bytes";
          case ERRORS ->
              "standard error past its limit of "
                  + Phrases.grouped(Execution.MOST_ERRORS)
                  + " bytes";
          case IDLE_TIME -> "over " + Layout.seconds(limits.idleTime()) + " asleep or blocked";
          case NONE ->
              run.exitCode() == 0
                  ? null
                  : "exit code " + run.exitCode() + (signal == null ? "" : ": " + signal);
          case TIME, MEMORY, STACK, CUT_OFF -> null;
        });
  }

  /** Returns the end of standard error. A long Java trace would push its cause out of sight. */
  String errors() throws IOException {
    String errors = found.outcome().execution().errors();
    if (errors.isBlank() || found.outcome().verdict() == Verdict.UB) {
      return "";
    }
    List<String> lines = new ArrayList<>();
    int frames = 0;
    for (String line : errors.lines().toList()) {
      frames = line.startsWith("\tat ") ? frames + 1 : 0;
      if (frames < ERROR_LINES - 1) {
        lines.add(UserText.withoutScratch(line));
      }
    }
    List<String> last = lines.subList(Math.max(0, lines.size() - ERROR_LINES), lines.size());
    return style.section(
        "End of standard error", Preview.start(Content.of(String.join("\n", last))));
  }
}
