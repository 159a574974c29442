package dev.upsolve.cli.command;

import dev.upsolve.Catalog;
import dev.upsolve.explanation.Language;
import dev.upsolve.problem.Method;
import dev.upsolve.problem.Problem;
import dev.upsolve.problem.Solution;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** A command's parsed arguments. Each accessor refuses what it cannot use. */
public final class Request {
  private static final int MOST_WORDS_OF_A_PROBLEM = 3;

  private final String command;
  private final CommandLine line;

  private final List<String> operands;

  private Request(String command, CommandLine line) {
    this.command = command;
    this.line = line;
    operands = withProblemAsOne(line.getArgList());
    int standardInputs = Collections.frequency(operands, Input.STANDARD);
    for (Option option : line.getOptions()) {
      standardInputs += Collections.frequency(option.getValuesList(), Input.STANDARD);
    }
    if (standardInputs > 1) {
      throw misuse("standard input can be read only once");
    }
  }

  /** A PROBLEM such as 백준 12886 or 턴 게임 2 needs no quotes. */
  private static List<String> withProblemAsOne(List<String> words) {
    if (words.size() < 2 || words.get(0).contains(".") || Catalog.find(words.get(0)).isPresent()) {
      return words;
    }
    for (int count = Math.min(words.size(), MOST_WORDS_OF_A_PROBLEM); count > 1; count--) {
      String name = String.join(" ", words.subList(0, count));
      // Keys drop punctuation, so "-" for standard input would vanish into the name.
      if (!words.get(count - 1).equals(Input.STANDARD)
          && (Catalog.find(name).isPresent() || name.matches("(?i)(백준|boj|baekjoon) \\d+"))) {
        List<String> joined = new ArrayList<>(words.subList(count - 1, words.size()));
        joined.set(0, name);
        return joined;
      }
    }
    return words;
  }

  public static Request parse(String command, Options options, String[] words) {
    DefaultParser parser =
        DefaultParser.builder()
            .setAllowPartialMatching(false)
            .setStripLeadingAndTrailingQuotes(false)
            .build();
    try {
      return new Request(command, parser.parse(options, words));
    } catch (UnrecognizedOptionException unknown) {
      List<String> known =
          options.getOptions().stream().map(option -> "--" + option.getLongOpt()).toList();
      throw UsageException.unknown("option of " + command, unknown.getOption(), known);
    } catch (MissingArgumentException missing) {
      Option option = missing.getOption();
      throw UsageException.because(
          "--" + option.getLongOpt() + " needs a value: " + option.getArgName());
    } catch (ParseException other) {
      throw UsageException.because(String.valueOf(other.getMessage()));
    }
  }

  public UsageException misuse(String reason) {
    return UsageException.because(reason + "; see upsolve " + command + " --help");
  }

  /** Returns the words that are not options, if there are at most {@code most}. */
  public List<String> operands(int most) {
    if (operands.size() > most) {
      throw misuse("unexpected argument \"" + operands.get(most) + "\"");
    }
    return operands;
  }

  /** Returns the problem that the first of at most {@code mostOperands} operands names. */
  public Problem<?, ?> problem(int mostOperands) {
    if (operands.isEmpty()) {
      throw misuse(command + " needs a PROBLEM");
    }
    Optional<Problem<?, ?>> found = Catalog.find(operands.get(0));
    if (found.isPresent()) {
      operands(mostOperands);
      return found.get();
    }
    String asked =
        String.join(
            " ",
            operands.subList(
                0,
                operands.get(0).matches("(?i)백준|boj|baekjoon") ? Math.min(2, operands.size()) : 1));
    if (asked.matches(".*\\d{3}.*|https?:.*")) {
      throw UsageException.because(
          asked
              + " is not one of the problems in upsolve list; for any other, use upsolve judge with"
              + " a bank, or upsolve stress");
    }
    throw UsageException.unknown(
        "problem",
        operands.get(0),
        spellingsOfProblems(),
        Catalog.problems().stream().map(Problem::name).toList());
  }

  /** Returns each built-in problem's name, by every way to ask for it. */
  public static Map<String, String> spellingsOfProblems() {
    Map<String, String> spellings = new LinkedHashMap<>();
    for (Problem<?, ?> problem : Catalog.problems()) {
      problem.names().keys().forEach(key -> spellings.put(key, problem.name()));
    }
    return spellings;
  }

  /**
   * Returns the inputs named from operand {@code first} on, or standard input if there are none.
   */
  public List<Input> inputs(int first, Console console) {
    List<Input> inputs = new ArrayList<>();
    for (int i = first; i < operands.size(); i++) {
      inputs.add(new Input(operands.get(i), console));
    }
    return inputs.isEmpty() ? List.of(new Input(Input.STANDARD, console)) : inputs;
  }

  public <I, S extends Solution> Method<I, S> method(Problem<I, S> problem) {
    Optional<String> wanted = text("method");
    if (wanted.isEmpty()) {
      return problem.defaultMethod();
    }
    List<String> ids = new ArrayList<>();
    for (Method<I, S> method : problem.methods()) {
      if (method.id().equalsIgnoreCase(wanted.get())) {
        return method;
      }
      ids.add(method.id());
    }
    throw UsageException.unknown("method of " + problem.name(), wanted.get(), ids);
  }

  public boolean isFor(String name) {
    return command.equals(name);
  }

  public boolean has(String option) {
    return line.hasOption(option);
  }

  public Optional<String> text(String option) {
    if (!has(option)) {
      return Optional.empty();
    }
    String[] values = line.getOptionValues(option);
    if (values.length > 1) {
      throw misuse("--" + option + " is given more than once");
    }
    if (values[0].isEmpty()) {
      throw misuse("--" + option + " is empty");
    }
    return Optional.of(values[0]);
  }

  /** Returns an option's value, which must be one of these. */
  public Optional<String> choice(String option, List<String> known) {
    Optional<String> value = text(option);
    if (value.isPresent() && !known.contains(value.get())) {
      throw UsageException.unknown("value of --" + option, value.get(), known);
    }
    return value;
  }

  public Language language(Console console) {
    String code = choice("lang", List.of("en", "ko")).orElse(console.locale());
    return code.startsWith("ko") && !code.startsWith("kok") ? Language.KOREAN : Language.ENGLISH;
  }

  public Optional<Path> path(String option) {
    return text(option).map(Path::of);
  }

  /** Returns the values of an option that may be repeated. */
  public List<Path> paths(String option) {
    return has(option) ? Stream.of(line.getOptionValues(option)).map(Path::of).toList() : List.of();
  }

  public Optional<Long> whole(String option, long min, long max) {
    return number(option, BigDecimal.valueOf(min), BigDecimal.valueOf(max), 0)
        .map(BigDecimal::longValueExact);
  }

  public long seed() {
    return whole("seed", Long.MIN_VALUE, Long.MAX_VALUE).orElse(1L);
  }

  /** Returns an option's value, if it is within bounds and has at most so many decimal places. */
  public Optional<BigDecimal> number(String option, BigDecimal min, BigDecimal max, int places) {
    return text(option)
        .map(
            text -> {
              if (text.matches("-?\\d*\\.?\\d+([eE][+-]?\\d{1,2})?")) {
                BigDecimal value = new BigDecimal(text);
                if (value.stripTrailingZeros().scale() <= places
                    && value.compareTo(min) >= 0
                    && value.compareTo(max) <= 0) {
                  return value;
                }
              }
              String kind = places == 0 ? "a whole number" : "a number";
              throw UsageException.because(
                  "--%s must be %s from %s to %s, found \"%s\""
                      .formatted(option, kind, min, max, text));
            });
  }
}
