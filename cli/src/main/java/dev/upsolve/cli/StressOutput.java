package dev.upsolve.cli;

import static java.util.stream.Collectors.joining;

import dev.upsolve.exam.Exam;
import dev.upsolve.exam.StressExam;
import dev.upsolve.judge.Report;
import dev.upsolve.judge.Verdict;
import dev.upsolve.judge.infer.Inferred;
import dev.upsolve.judge.stress.Coverage;
import dev.upsolve.render.Layout;
import dev.upsolve.render.Phrases;
import dev.upsolve.render.ReportText;
import dev.upsolve.render.Shell;
import dev.upsolve.render.Style;
import dev.upsolve.render.UserText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Prints the report of a stress test, which ends with what it covered. */
record StressOutput(StressExam exam, StressSetup setup, Exam.Graded graded, boolean compares) {
  void print(JudgingOptions options, Console console) throws IOException {
    Report.Coverage run = graded.report().coverage();
    int tried = compares ? run.tests() - run.unchecked() : run.tests();
    Report report = graded.report().with(setup.material().notes()).counting(tried);
    ReportText text = new ReportText(report, graded.applied(), graded.stated(), console.style());
    JudgeOutput output = new JudgeOutput(text, options, console);
    Optional<Path> saved = output.save("case", true);
    boolean inferred = !options.request().has("format") && exam.format().isPresent();
    if (options.json()) {
      output.printJson(
          json -> {
            json.writeStringField(
                "format", exam.format().map(format -> format.source()).orElse(null));
            json.writeBooleanField("inferred", inferred);
          },
          saved);
      setup
          .kit()
          .inferred()
          .ifPresent(
              known -> known.unkept().forEach(promise -> console.tell("Not kept: " + promise)));
      return;
    }
    output.printText(headline(text), Optional.empty(), saved);
    if (setup.kit().inferred().isPresent() && report.verdict() != Verdict.CE) {
      console.out().append(assumptions(setup.kit().inferred().get(), console.style()));
    }
    if (report.verdict() != Verdict.CE) {
      console.out().append("\n" + Layout.paragraph(covered(run, tried), ""));
      if (setup.kit().inferred().isPresent()) {
        console
            .out()
            .append("If the format is wrong, save it, edit it, and give it as --format:\n  ")
            .append(UserText.oneLine(saving(options.request())) + "\n");
      }
    }
  }

  private String headline(ReportText text) {
    String aside = setup.material().aside();
    if (text.report().verdict() == Verdict.AC) {
      return text.passing(
          compares
              ? "no difference found"
              : "no crash or exceeded limit found; with no reference, no output was checked",
          aside);
    }
    boolean isGenerated =
        text.report().counterexample().stream()
            .anyMatch(found -> found.number() == 0 || found.number() > setup.kit().given().size());
    boolean isGuessed = isGenerated && setup.kit().isGuessing();
    return isGuessed && text.report().verdict() == Verdict.WA
        ? text.style().bad("WA: the programs differ")
            + " on an input of the inferred format"
            + aside
            + "\n"
        : text.headline(aside);
  }

  private String assumptions(Inferred inferred, Style style) {
    StringBuilder text =
        new StringBuilder(
            style.section(
                "Inferred format", UserText.lines(inferred.boldest().source()).indent(2)));
    if (!inferred.unkept().isEmpty()) {
      text.append(
          style.section(
              "Promises that this format does not keep",
              inferred.unkept().stream()
                  .map(promise -> Layout.paragraph("\"" + UserText.oneLine(promise) + "\"", "  "))
                  .collect(joining())));
    }
    return text.toString();
  }

  /** Returns the command that saves the inferred format. */
  private static String saving(Request request) {
    return Stream.of("statement", "tests", "validator")
        .flatMap(
            flag -> request.text(flag).map(file -> " --" + flag + " " + Shell.quote(file)).stream())
        .collect(joining("", "upsolve infer", " > input.fmt"));
  }

  private String covered(Report.Coverage run, int tried) {
    Coverage coverage = exam.coverage();
    boolean allCompared = run.unchecked() == 0 || !compares;
    StringBuilder text = new StringBuilder(compares ? "Compared " : "Ran ");
    text.append(Phrases.count(tried, "input")).append(", of up to ");
    text.append(
            Phrases.count(
                allCompared
                    ? run.largestInput()
                    : Math.min(coverage.largestAnswered(), run.largestInput()),
                "byte"))
        .append('.');
    if (!allCompared) {
      text.append(" On ")
          .append(Phrases.grouped(run.unchecked()))
          .append(" more, of up to ")
          .append(Phrases.count(run.largestInput(), "byte"));
      text.append(", only crashes and limits were checked, since the reference gave no answer");
      text.append(coverage.trouble().map(trouble -> ": " + UserText.oneLine(trouble)).orElse(""))
          .append('.');
    }
    if (coverage.illegal() > 0) {
      text.append(" Left out as illegal: ").append(Phrases.grouped(coverage.illegal())).append('.');
    }
    return text + (exam.ranOutOfInputs() ? " No further input could be found." : "");
  }
}
