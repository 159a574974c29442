package dev.upsolve.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.Phrases;
import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.grade.Verdict;
import dev.upsolve.judge.language.tool.CompileException;
import dev.upsolve.judge.search.Report;
import dev.upsolve.judge.search.grading.Grade;
import dev.upsolve.judge.search.grading.LabelCheck;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** The table of many solutions' verdicts, a row each. */
public record GradeTable(Style style) {
  private static final int LONGEST_INPUT = 40;
  private static final List<String> HEADINGS =
      List.of("Solution", "Verdict", "Time", "Shortest failing input");

  /** Returns the table, and how many passed. */
  public String ofGrades(List<Grade> grades) throws IOException {
    List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
    for (Grade grade : grades) {
      rows.add(row(grade));
    }
    return table(rows)
        + grades.stream().filter(Grade::passed).count()
        + " of "
        + grades.size()
        + " passed.\n";
  }

  /** Returns the table with each solution's label, and then those that do not agree with theirs. */
  public String ofFindings(List<LabelCheck.Finding> findings) throws IOException {
    List<List<String>> rows = new ArrayList<>(List.of(labelled(HEADINGS, "Label")));
    List<String> troubles = new ArrayList<>();
    for (LabelCheck.Finding finding : findings) {
      rows.add(labelled(row(finding.grade()), UserText.oneLine(finding.solution().label())));
      if (finding.standing() != LabelCheck.Standing.AS_LABELLED) {
        troubles.add(UserText.oneLine(finding.grade().name()) + " " + troubleOf(finding) + ".");
      }
    }
    return table(rows)
        + (findings.size() - troubles.size())
        + " of "
        + findings.size()
        + " agree with their labels.\n"
        + Layout.items(troubles, "  ");
  }

  private static String troubleOf(LabelCheck.Finding finding) {
    return switch (finding.standing()) {
      case LACKS_A_TEST ->
          "passes every test, but fails on the input in its row: add that as a test";
      case UNKNOWN -> "could not be judged";
      default ->
          finding.grade().passed()
              ? "passes every test, and no input on which it fails was found"
              : "gets another verdict";
    };
  }

  private static List<String> labelled(List<String> row, String label) {
    List<String> longer = new ArrayList<>(row);
    longer.add(1, label);
    return longer;
  }

  private String table(List<List<String>> rows) {
    String[] parts = Layout.columns(rows, "").split("\n", 2);
    return style.section(parts[0], parts[1]) + "\n";
  }

  private static List<String> row(Grade grade) throws IOException {
    String name = UserText.oneLine(grade.name());
    if (grade.report().isEmpty()) {
      return List.of(name, "-", "-", "(not judged)");
    }
    Report report = grade.report().get();
    OptionalLong time = report.coverage().maxTimeMs();
    return List.of(
        name,
        report.verdict().name(),
        time.isPresent() ? Phrases.grouped(time.getAsLong()) + " ms" : "-",
        UserText.oneLine(evidence(report)));
  }

  private static String evidence(Report report) throws IOException {
    if (report.verdict() == Verdict.CE) {
      return "("
          + CompileException.firstError(report.diagnosis()).orElse(Verdict.CE.meaning()).strip()
          + ")";
    } else if (report.counterexample().isEmpty()) {
      return "(none in "
          + Phrases.count(report.coverage().tests(), "test")
          + (report.coverage().unchecked() == 0 ? "" : "; " + report.coverage().checkedInWords())
          + (report.caveats().isEmpty()
              ? ""
              : "; " + Phrases.count(report.caveats().size(), "caveat"))
          + ")";
    }
    Report.Counterexample found = report.counterexample().get();
    Content input = found.outcome().test().input();
    String start = new String(input.bytes(0, LONGEST_INPUT), UTF_8).lines().collect(joining(" / "));
    return (input.size() > LONGEST_INPUT
            ? start
                + "… ("
                + (found.shrunk() ? "" : found.outcome().test().origin() + ", ")
                + Phrases.count(input.size(), "byte")
                + ")"
            : input.isBlank() ? "(nothing)" : start)
        + (found.guessed() ? " (of the inferred format)" : "");
  }
}
