package dev.upsolve.judge.infer.align;

import dev.upsolve.judge.infer.layout.InputLine;
import dev.upsolve.judge.infer.layout.Layout;
import dev.upsolve.judge.infer.layout.Variable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds what a statement calls the values of each typed query, as in "2 l r". */
record Commands(Description description, Layout layout) {
  private static final String NAME = "[A-Za-z]\\d?(?:\\[\\w])?(?![A-Za-z0-9])";
  static final Pattern NAMES = Pattern.compile("(?<![A-Za-z0-9\\[])" + NAME);

  private static final Pattern ARGUMENTS =
      Pattern.compile("\\(" + NAME + "(?:, ?" + NAME + ")+\\)");

  /** Whether the statement speaks of every alternative by its first word. */
  boolean areListed(InputLine choice) {
    return choice.alternatives.stream()
        .allMatch(
            line ->
                spelledOut(line).isPresent()
                    || description.introductionOf(line.keyword.orElseThrow()).isPresent());
  }

  /** Returns the names of the alternatives' values, given those of all others. */
  Map<Variable, Mention> names(Alignment taken) {
    Map<Variable, Mention> all = new LinkedHashMap<>();
    for (InputLine choice : layout.lines) {
      for (InputLine line : choice.alternatives) {
        List<Mention> names =
            spelledOut(line)
                .or(
                    () ->
                        inCommon(choice, taken)
                            .filter(common -> common.size() == line.variables.size()))
                .or(() -> calledWith(choice, line))
                .or(
                    () ->
                        description
                            .introductionOf(line.keyword.orElseThrow())
                            .map(text -> newNames(text, taken)))
                .orElse(List.of());
        for (int i = 0; i < Math.min(line.variables.size(), names.size()); i++) {
          all.put(line.variables.get(i), names.get(i));
        }
      }
    }
    return all;
  }

  private Optional<List<Mention>> spelledOut(InputLine line) {
    String keyword = line.keyword.orElseThrow();
    Pattern spelling =
        Pattern.compile(
            "(?<![\\w.^≤<=+-])(?<![≤<=+-] )%s['\"]?((?: '?%s| -?\\d(?=')){%d})(?! ?[≤<])"
                .formatted(Pattern.quote(keyword), NAME, Math.max(1, line.variables.size())));
    return description.texts.stream()
        .filter(sentence -> sentence.contains(keyword))
        .flatMap(sentence -> spelling.matcher(sentence).results())
        .findFirst()
        .map(found -> Mention.listedIn(found.group(1)));
  }

  /** One sentence may give each alternative's names in brackets, as in "(l, r) or (i, x)". */
  private Optional<List<Mention>> calledWith(InputLine choice, InputLine line) {
    return description.texts.stream()
        .map(
            sentence ->
                ARGUMENTS
                    .matcher(sentence)
                    .results()
                    .map(found -> Mention.listedIn(found.group()))
                    .toList())
        .filter(calls -> calls.size() == choice.alternatives.size())
        .map(calls -> calls.get(choice.alternatives.indexOf(line)))
        .filter(names -> names.size() == line.variables.size())
        .findFirst();
  }

  /** In "each line has t, a and b", the first name is that of the keyword. */
  private Optional<List<Mention>> inCommon(InputLine choice, Alignment taken) {
    return IntStream.range(0, taken.places().size())
        .filter(i -> !Collections.disjoint(taken.places().get(i), choice.variables))
        .mapToObj(
            i -> newNames(description.segments.get(i).opening(), taken).stream().skip(1).toList())
        .findFirst();
  }

  private static List<Mention> newNames(String text, Alignment taken) {
    return NAMES
        .matcher(text)
        .results()
        .flatMap(found -> Mention.listedIn(found.group()).stream())
        .filter(name -> taken.variablesOf(name).isEmpty())
        .distinct()
        .toList();
  }
}
