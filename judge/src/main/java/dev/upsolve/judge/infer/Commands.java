package dev.upsolve.judge.infer;

import dev.upsolve.judge.statement.Phrase;
import dev.upsolve.judge.statement.ProblemPage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what a statement calls the values of each typed query, as in "2 l r". */
record Commands(Description description, Layout layout) {
  private static final String NAME = "[A-Za-z]\\d?(?:\\[])?(?![A-Za-z0-9])";

  private static final Pattern NAMES = Pattern.compile("(?<![A-Za-z0-9])" + NAME);

  /** Whether the statement speaks of every alternative by its first word. */
  boolean areListed(Shape.Choice choice) {
    return choice.lines().stream()
        .allMatch(line -> spelledOut(line).isPresent() || introduction(line).isPresent());
  }

  /**
   * Returns, for each alternative, the names of its values.
   *
   * @param taken the names that other values have
   */
  List<Map<String, Variable>> names(Alignment taken) {
    List<Map<String, Variable>> all = new ArrayList<>();
    for (Shape.Choice choice : layout.choices) {
      for (Shape.Line line : choice.lines()) {
        List<Variable> own = layout.variablesOn(line);
        List<String> names =
            spelledOut(line)
                .or(() -> inCommon(choice, taken).filter(common -> common.size() == own.size()))
                .or(() -> introduction(line).map(text -> newNames(text, taken)))
                .orElse(List.of());
        Map<String, Variable> scope = new LinkedHashMap<>();
        for (int i = 0; i < Math.min(own.size(), names.size()); i++) {
          scope.put(names.get(i), own.get(i));
        }
        all.add(scope);
      }
    }
    return all;
  }

  private Stream<String> sentences() {
    ProblemPage page = description.page();
    return Stream.of(page.input(), page.limits(), page.story()).flatMap(List::stream);
  }

  private Optional<List<String>> spelledOut(Shape.Line line) {
    Pattern spelling =
        Pattern.compile(
            "(?<![\\w.^≤<=+-])(?<![≤<=+-] )%s['\"]?((?: '?%s){%d})(?! ?[≤<])"
                .formatted(
                    Pattern.quote(line.keyword().orElseThrow()),
                    NAME,
                    Math.max(1, line.slots().size())));
    return sentences()
        .flatMap(sentence -> spelling.matcher(sentence).results())
        .findFirst()
        .map(found -> Link.namesIn(found.group(1)));
  }

  /** Returns the rest of a sentence such as "if t = 1, x and y follow". */
  private Optional<String> introduction(Shape.Line line) {
    String keyword = line.keyword().orElseThrow();
    return sentences()
        .flatMap(
            sentence ->
                Phrase.COMMAND.in(sentence).stream()
                    .filter(match -> match.parts().contains(keyword))
                    .map(match -> sentence.substring(match.end())))
        .filter(rest -> line.slots().isEmpty() || NAMES.matcher(rest).find())
        .findFirst();
  }

  /** In "each line has t, a and b", the first name is that of the keyword. */
  private Optional<List<String>> inCommon(Shape.Choice choice, Alignment taken) {
    return IntStream.range(0, taken.places().size())
        .filter(i -> taken.places().get(i).stream().anyMatch(v -> choice.lines().contains(v.line)))
        .mapToObj(i -> description.segments().get(i).sentences().get(0))
        .map(opening -> newNames(opening, taken).stream().skip(1).toList())
        .findFirst();
  }

  private List<String> newNames(String text, Alignment taken) {
    return NAMES
        .matcher(text)
        .results()
        .map(found -> found.group().replace("[]", ""))
        .filter(name -> !taken.names().containsKey(name))
        .distinct()
        .toList();
  }
}
