package dev.upsolve.judge.infer.align;

import dev.upsolve.judge.infer.layout.Layout;
import dev.upsolve.judge.infer.layout.Variable;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One reading of a statement against a layout.
 *
 * @param names what the statement calls each variable
 * @param places for each segment so far, the variables that it describes
 * @param line the last line that has been described, or -1
 * @param cost how badly they fit
 */
public record Alignment(
    Map<Variable, Mention> names, List<List<Variable>> places, int line, double cost) {
  /** That of no statement. */
  public static final Alignment NONE = new Alignment(Map.of(), List.of(), -1, 0);

  /** Returns the best reading. */
  public static Alignment of(Description description, Layout layout) {
    return new Aligner(description, layout).best();
  }

  /**
   * Returns the variables that a name may stand for. As a last resort, x[i] stands for x1, x2 and
   * so on.
   */
  public List<Variable> variablesOf(Mention mention) {
    List<Predicate<Mention>> tests =
        List.of(
            own -> own.name().equals(mention.name()) && own.isIndexed() == mention.isIndexed(),
            own -> own.name().equals(mention.name()),
            own ->
                own.name().equalsIgnoreCase(mention.name())
                    && !own.isIndexed()
                    && !mention.isIndexed()
                    && own.name().matches("(?i)[nm]"),
            own ->
                own.name().equalsIgnoreCase(mention.name())
                    && own.isIndexed()
                    && mention.isIndexed(),
            own ->
                mention.index().matches("[ijk]")
                    && own.name().matches(Pattern.quote(mention.name()) + "\\d"));
    return tests.stream()
        .map(
            test ->
                names.keySet().stream().filter(variable -> test.test(names.get(variable))).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  Alignment then(List<Variable> place) {
    return new Alignment(
        names, Stream.concat(places.stream(), Stream.of(place)).toList(), line, cost);
  }
}
