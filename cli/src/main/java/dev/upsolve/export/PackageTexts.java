package dev.upsolve.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.upsolve.explanation.Phrases;
import dev.upsolve.input.Limit;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Statement;
import java.util.UUID;
import java.util.stream.Stream;

/** The metadata and the statement of a problem package. */
final class PackageTexts {
  private PackageTexts() {}

  static String uuid(Problem<?, ?> problem) {
    return UUID.nameUUIDFromBytes(("dev.upsolve/" + problem.name()).getBytes(UTF_8)).toString();
  }

  /** The format has no name for the MIT licence, and "permission" is what that gives. */
  static String metadata(Problem<?, ?> problem) {
    Statement statement = problem.statement();
    return """
    problem_format_version: 2025-09
    type: pass-fail
    name: %s
    uuid: %s
    source: %s
    license: permission
    rights_owner: The Upsolve authors
    limits:
      time_limit: %s
      time_resolution: 0.5
      memory: %s
    """
        .formatted(
            yaml(problem.names().title()),
            uuid(problem),
            yaml(statement.origin()),
            statement.timeLimit().toMillis() / 1000.0,
            statement.memoryLimitMb());
  }

  private static String yaml(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  /** LaTeX, which more tools accept than Markdown. The judge system adds the samples. */
  static String statement(Problem<?, ?> problem) {
    Statement statement = problem.statement();
    Stream<String> ranges =
        statement.limits().stream()
            .map(Limit::judged)
            .map(
                limit ->
                    Phrases.grouped(limit.smallest())
                        + " ≤ "
                        + limit.name()
                        + " ≤ "
                        + Phrases.grouped(limit.largest()));
    String limits =
        Stream.concat(ranges, statement.rules().stream())
            .map(line -> "\\item " + latex(line))
            .collect(joining("\n"));
    return """
    \\problemname{%s}

    %s

    \\begin{Input}
    %s

    \\begin{itemize}
    %s
    \\end{itemize}
    \\end{Input}

    \\begin{Output}
    %s
    \\end{Output}
    """
        .formatted(
            latex(problem.names().title()),
            latex(statement.story()),
            latex(statement.input()),
            limits,
            latex(statement.output()));
  }

  private static String latex(String text) {
    return text.replaceAll("[#$%&_{}]", "\\\\$0")
        .replace("≤", "$\\le$")
        .replace("×", "$\\times$")
        .replace("−", "$-$")
        .replace("-1", "$-1$");
  }
}
