package dev.upsolve.cli.judging;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.format.tree.Exhausted;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.grade.Outcome;
import dev.upsolve.judge.search.Report;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** A judge's report as JSON. */
final class ReportJson {
  private ReportJson() {}

  /** Writes the report's fields into an object that is open. */
  static void writeFields(Report report, JsonGenerator json) throws IOException {
    json.writeStringField("verdict", report.verdict().name());
    json.writeNumberField("tests", report.tests());
    writeFigure("maxTimeMs", report.coverage().maxTimeMs(), json);
    writeFigure("maxMemoryKb", report.coverage().maxMemoryKb(), json);
    json.writeFieldName("counterexample");
    if (report.counterexample().isPresent()) {
      Outcome failure = report.counterexample().get().outcome();
      json.writeStartObject();
      writeText("input", Optional.of(failure.test().input()), json);
      writeText("expected", failure.test().answer(), json);
      writeText("actual", Optional.of(failure.execution().output()), json);
      json.writeEndObject();
    } else {
      json.writeNull();
    }
    json.writeStringField(
        "diagnosis", report.diagnosis().isEmpty() ? null : String.join("\n", report.diagnosis()));
    json.writeFieldName("reach");
    writeReach(report.coverage().reach(), json);
    json.writeFieldName("caveats");
    json.writeArray(report.caveats().toArray(String[]::new), 0, report.caveats().size());
    json.writeFieldName("growth");
    OptionalDouble growth = report.insight().growth();
    if (growth.isPresent()) {
      json.writeNumber(Math.round(10 * growth.getAsDouble()) / 10.0);
    } else {
      json.writeNull();
    }
    writeExhausted(report.generation().flatMap(Report.Generation::exhausted), json);
  }

  private static void writeExhausted(Optional<Exhausted> exhausted, JsonGenerator json)
      throws IOException {
    json.writeFieldName("exhausted");
    if (exhausted.isEmpty()) {
      json.writeNull();
      return;
    }
    Exhausted all = exhausted.get();
    json.writeStartObject();
    json.writeNumberField("cases", all.cases());
    json.writeFieldName("within");
    writeReach(Optional.of(all.within()), json);
    Range repeats = all.within().ranges().get(Reach.Measure.REPEATS);
    if (repeats != null) {
      json.writeNumberField("repeats", repeats.high().toLong());
    }
    if (!all.letters().isEmpty()) {
      json.writeObjectFieldStart("letters");
      for (Map.Entry<String, String> letters : all.letters().entrySet()) {
        json.writeStringField(letters.getKey(), letters.getValue());
      }
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private static void writeReach(Optional<Reach> reach, JsonGenerator json) throws IOException {
    if (reach.isEmpty()) {
      json.writeNull();
      return;
    }
    json.writeStartObject();
    for (Map.Entry<Reach.Measure, Range> entry : reach.get().ranges().entrySet()) {
      if (!entry.getKey().equals(Reach.Measure.REPEATS)) {
        json.writeArrayFieldStart(entry.getKey().name());
        json.writeNumber(entry.getValue().low().toString());
        json.writeNumber(entry.getValue().high().toString());
        json.writeEndArray();
      }
    }
    json.writeEndObject();
  }

  private static void writeText(String name, Optional<Content> text, JsonGenerator json)
      throws IOException {
    json.writeFieldName(name);
    if (text.isEmpty()) {
      json.writeNull();
      return;
    }
    try (Reader reader = new InputStreamReader(text.get().open(), UTF_8)) {
      json.writeString(reader, -1);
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
