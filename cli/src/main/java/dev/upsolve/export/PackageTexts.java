package dev.upsolve.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.upsolve.explanation.Language;
import dev.upsolve.explanation.Words;
import dev.upsolve.input.Limit;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The metadata and the statements of a problem package. The judge system adds the samples. */
final class PackageTexts {
  private PackageTexts() {}

  /** Returns the lines of the metadata that say which problem it is, and in which format. */
  static List<String> identity(Problem<?, ?> problem, boolean legacy) {
    UUID uuid = UUID.nameUUIDFromBytes(("dev.upsolve/" + problem.name()).getBytes(UTF_8));
    return List.of("problem_format_version: " + (legacy ? "legacy" : "2025-09"), "uuid: " + uuid);
  }

  /** The format has no name for the MIT licence, and "permission" is what that gives. */
  static String metadata(Problem<?, ?> problem, boolean legacy) {
    Statement statement = problem.statement();
    Words english = problem.words(Language.ENGLISH);
    String title = yaml(english.say("title"));
    List<String> lines = new ArrayList<>(identity(problem, legacy));
    lines.add(
        legacy
            ? "name: " + title
            : "name:\n  en: "
                + title
                + "\n  ko: "
                + yaml(problem.words(Language.KOREAN).say("title")));
    lines.addAll(
        List.of(
            "type: pass-fail",
            "source: " + yaml(english.say("origin")),
            "license: permission",
            "rights_owner: The Upsolve authors",
            "limits:",
            "  memory: " + statement.memoryLimitMb()));
    // A legacy package cannot state a time limit. The judge derives one from the accepted
    // submissions.
    if (!legacy) {
      lines.addAll(
          List.of(
              "  time_limit: " + statement.timeLimit().toMillis() / 1000.0,
              "  time_resolution: 0.5"));
    }
    return String.join("\n", lines) + "\n";
  }

  private static String yaml(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  /** Returns the English statement in LaTeX, which more tools accept than Markdown. */
  static String inLatex(Problem<?, ?> problem) {
    Words words = problem.words(Language.ENGLISH);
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
            latex(words.say("title")),
            latex(words.say("story")),
            latex(words.say("input")),
            limits(problem, words).map(line -> "\\item " + latex(line)).collect(joining("\n")),
            latex(words.say("output")));
  }

  /** Returns the Korean statement in Markdown, since the tools' LaTeX has no Hangul. */
  static String inMarkdown(Problem<?, ?> problem) {
    Words words = problem.words(Language.KOREAN);
    return String.join(
            "\n\n",
            words.say("story"),
            "## " + words.say("show.input"),
            words.say("input"),
            limits(problem, words).map(line -> "- " + line).collect(joining("\n")),
            "## " + words.say("show.output"),
            words.say("output"))
        + "\n";
  }

  private static Stream<String> limits(Problem<?, ?> problem, Words words) {
    List<Limit> limits = problem.statement().limits();
    Stream<String> ranges =
        IntStream.range(0, limits.size())
            .mapToObj(
                i -> {
                  Limit limit = limits.get(i).judged();
                  return String.format(
                      Locale.ROOT,
                      "%,d ≤ %s ≤ %,d",
                      limit.smallest(),
                      words.lines("limits").get(i),
                      limit.largest());
                });
    return Stream.concat(ranges, words.lines("rules").stream());
  }

  private static String latex(String text) {
    return text.replaceAll("[#$%&_{}]", "\\\\$0")
        .replace("≤", "$\\le$")
        .replace("×", "$\\times$")
        .replace("−", "$-$")
        .replace("-1", "$-1$");
  }
}
