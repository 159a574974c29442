package dev.upsolve.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.upsolve.explanation.Language;
import dev.upsolve.explanation.Words;
import dev.upsolve.input.Limit;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Statement;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The metadata and the statements of a problem package. The judge system adds the samples. */
final class PackageTexts {
  private PackageTexts() {}

  static String uuid(Problem<?, ?> problem) {
    return UUID.nameUUIDFromBytes(("dev.upsolve/" + problem.name()).getBytes(UTF_8)).toString();
  }

  /** The format has no name for the MIT licence, and "permission" is what that gives. */
  static String metadata(Problem<?, ?> problem) {
    Statement statement = problem.statement();
    Words english = problem.words(Language.ENGLISH);
    return """
    problem_format_version: 2025-09
    type: pass-fail
    name:
      en: %s
      ko: %s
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
            yaml(english.say("title")),
            yaml(problem.words(Language.KOREAN).say("title")),
            uuid(problem),
            yaml(english.say("origin")),
            statement.timeLimit().toMillis() / 1000.0,
            statement.memoryLimitMb());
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
