package dev.upsolve.judge.process;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The files in a program's folder that stand for its standard input and output.
 *
 * @param isStrict whether this is a judge's rule. A program then has no other files, and a stream
 *     that a file stands for is neither filled nor read
 */
public record NamedFiles(Set<String> inputs, Set<String> outputs, boolean isStrict) {
  /** Nothing is known of any files. */
  public static final NamedFiles NONE = new NamedFiles(Set.of(), Set.of(), false);

  /**
   * Returns the files of these names. What is not the plain name of a file stands for the stream
   * itself.
   */
  public static NamedFiles of(String input, String output) {
    return new NamedFiles(ifPlain(input), ifPlain(output), false);
  }

  private static Set<String> ifPlain(String name) {
    return name.matches("(?!std(in|out)$)\\w[\\w.-]{0,99}") ? Set.of(name) : Set.of();
  }

  /** Returns the same files, as a judge's rule or beside the streams. */
  public NamedFiles strictly(boolean is) {
    return new NamedFiles(inputs, outputs, is);
  }

  /** Returns the inputs and then the outputs, each in order. */
  public List<String> names() {
    return Stream.concat(inputs.stream().sorted(), outputs.stream().sorted()).toList();
  }

  /** Leaves out the outputs that go with no input, as debug.out does not with input.txt. */
  NamedFiles paired() {
    Set<String> stems = inputs.stream().map(NamedFiles::stemOf).collect(toSet());
    return new NamedFiles(
        inputs,
        outputs.stream().filter(name -> stems.contains(stemOf(name))).collect(toSet()),
        isStrict);
  }

  private static String stemOf(String name) {
    return name.toLowerCase(Locale.ROOT)
        .replaceAll("\\.\\w+$|inp(ut)?|in|output|out|answer|ans", "");
  }
}
