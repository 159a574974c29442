package dev.upsolve.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.upsolve.judge.Counterexample;
import dev.upsolve.judge.Limits;
import dev.upsolve.judge.Report;
import dev.upsolve.problem.Problem;
import dev.upsolve.render.ReportText;
import dev.upsolve.render.UserText;
import dev.upsolve.system.Shell;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;

/** Prints a judge's report, and saves its counterexample when that is asked for or needed. */
record JudgeOutput(Report report, Optional<Problem<?, ?>> problem, Limits stated, Console console) {
  void print(boolean asJson, Optional<Path> saveFolder) throws IOException {
    Optional<Path> saved = Optional.empty();
    if (report.counterexample().isPresent()) {
      Counterexample failure = report.counterexample().get();
      boolean onlyPreviewed =
          !asJson && problem.isPresent() && ReportText.isPreviewed(failure.input());
      if (saveFolder.isPresent() || onlyPreviewed) {
        saved = save(failure, saveFolder.orElse(Path.of("")));
      }
    }
    if (asJson) {
      writeJson();
      console.err().print(UserText.lines(report.compilerOutput()));
      report.remarks().forEach(console::tell);
      saved.ifPresent(file -> console.tell("Saved " + file));
    } else {
      console
          .out()
          .append(
              new ReportText(report, stated, console.style()).text(saved, explainCommand(saved)));
    }
  }

  /** A case that cannot be saved must not take the verdict with it. */
  private Optional<Path> save(Counterexample failure, Path folder) {
    try {
      return Optional.of(failure.save(folder, problem.map(Problem::name).orElse("case")));
    } catch (IOException unsaved) {
      console.tell(Refusal.of(unsaved).getMessage() + "; the failing case was not saved");
      return Optional.empty();
    }
  }

  private Optional<String> explainCommand(Optional<Path> saved) {
    if (problem.isEmpty() || report.counterexample().isEmpty()) {
      return Optional.empty();
    }
    String explain = Shell.quote(console.command()) + " explain " + problem.get().name();
    String input = report.counterexample().get().input();
    if (saved.isPresent()) {
      return Optional.of(explain + " " + Shell.quote(saved.get().toString()));
    }
    return ReportText.isPreviewed(input)
        ? Optional.empty()
        : Optional.of("printf " + Shell.quote(input.replace("\n", "\\n")) + " | " + explain);
  }

  private void writeJson() throws IOException {
    try (JsonGenerator json = Json.linesTo(console.out())) {
      json.writeStartObject();
      json.writeStringField("verdict", report.verdict().name());
      json.writeNumberField("tests", report.tests());
      writeFigure("maxTimeMs", report.maxTimeMs(), json);
      writeFigure("maxMemoryKb", report.maxMemoryKb(), json);
      json.writeFieldName("counterexample");
      if (report.counterexample().isPresent()) {
        Counterexample failure = report.counterexample().get();
        json.writeStartObject();
        json.writeStringField("input", failure.input());
        json.writeStringField("expected", failure.expected());
        json.writeStringField("actual", failure.run().output());
        json.writeEndObject();
      } else {
        json.writeNull();
      }
      json.writeEndObject();
      json.writeRaw('\n');
    }
  }

  private static void writeFigure(String name, OptionalLong figure, JsonGenerator json)
      throws IOException {
    if (figure.isPresent()) {
      json.writeNumberField(name, figure.getAsLong());
    } else {
      json.writeNullField(name);
    }
  }
}
