package dev.upsolve.judge.search.trial;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.upsolve.judge.files.Content;
import dev.upsolve.judge.problem.TestCase;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Tells the answers that a reference tends to give when an input breaks a promise: nothing, 0, -1
 * or its stand-in for infinity. One that a sample has is not odd.
 */
record OddAnswers(Set<String> ofSamples, Set<String> linesOfSamples) {
  private static final Pattern ODD =
      Pattern.compile(
          "((0|-1)\\s+)*+|-?(21474836\\d\\d|922337203685\\d+|[12]0{8,}\\d|9{8,}|987654321)\\s");
  private static final int LONGEST = 40;
  private static final int LONGEST_SAMPLE = 1 << 12;

  /** Returns the test for a problem with these samples. */
  static OddAnswers beside(List<TestCase> samples) throws IOException {
    Set<String> answers = new HashSet<>();
    Set<String> lines = new HashSet<>();
    for (TestCase sample : samples) {
      String answer =
          new String(sample.answer().orElse(Content.EMPTY).bytes(0, LONGEST_SAMPLE), UTF_8);
      sample.answer().ifPresent(known -> answers.add(answer.strip()));
      answer.lines().map(String::strip).forEach(lines::add);
    }
    return new OddAnswers(answers, lines);
  }

  boolean include(Content content) throws IOException {
    if (content.size() > 2 * LONGEST) {
      return false;
    }
    String answer = content.text();
    String tidy = answer.strip() + "\n";
    return (answer.isBlank() || (tidy.length() <= LONGEST && ODD.matcher(tidy).matches()))
        && !ofSamples.contains(answer.strip());
  }

  /** Tells the same of the line of an answer that has an offset. */
  boolean includeLineAt(Content answer, long offset) throws IOException {
    long from = Math.max(0, offset - LONGEST);
    String around = new String(answer.bytes(from, 2 * LONGEST), ISO_8859_1);
    String line =
        around
            .substring(around.lastIndexOf('\n', (int) (offset - from) - 1) + 1)
            .lines()
            .findFirst()
            .orElse("");
    return include(Content.of(line)) && !linesOfSamples.contains(line.strip());
  }
}
