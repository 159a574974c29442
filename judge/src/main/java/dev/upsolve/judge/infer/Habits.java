package dev.upsolve.judge.infer;

import dev.upsolve.judge.statement.Phrase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides which of the samples' shared properties a bolder format still keeps. */
record Habits(Optional<Description> description) {
  // So many values do not show a property by chance.
  private static final int CONVINCING = 8;

  private static final Map<String, Phrase> HINTS =
      Map.of(
          "sorted",
          Phrase.SORTED,
          "descending",
          Phrase.DESCENDING,
          "distinct",
          Phrase.DISTINCT,
          "permutation",
          Phrase.PERMUTATION,
          "tree",
          Phrase.TREE,
          "connected",
          Phrase.CONNECTED,
          "simple",
          Phrase.GRAPH);

  /** Returns the rule with the origin that it has earned, or nothing if it may be chance. */
  Optional<Rule> judged(Rule rule, Draft draft) {
    if (rule.origin() != Rule.Origin.SAMPLES) {
      return Optional.of(rule);
    }
    String function = rule.text().replaceFirst("\\(.*", "");
    List<String> used = Link.namesIn(rule.text());
    List<Variable> about =
        draft.layout.variables.stream().filter(variable -> used.contains(variable.name)).toList();
    int evidence =
        about.stream().mapToInt(variable -> evidence(variable, function)).max().orElse(0);
    if (isChance(rule, about, draft)) {
      return Optional.empty();
    }
    Phrase hint = HINTS.get(function);
    if (function.equals("permutation") && evidence >= CONVINCING) {
      return Optional.of(rule);
    } else if (hint != null && description.isPresent()) {
      boolean ofValues =
          hint == Phrase.SORTED || hint == Phrase.DESCENDING || hint == Phrase.DISTINCT;
      boolean said = hints(description.get(), hint);
      boolean convincing = !ofValues && evidence >= CONVINCING;
      return said
          ? Optional.of(
              new Rule(
                  rule.text(), function.equals("simple") ? rule.origin() : Rule.Origin.STATEMENT))
          : Optional.of(rule).filter(unused -> convincing);
    }
    return Optional.of(rule).filter(unused -> evidence >= needed(rule.text(), function));
  }

  private static boolean isChance(Rule rule, List<Variable> about, Draft draft) {
    // A statement that bounds two values would also have said how they compare.
    boolean unsaid =
        !rule.text().contains("(")
            && about.stream().noneMatch(Variable::isCode)
            && about.stream().anyMatch(variable -> isStated(draft.highs.get(variable)));
    // A grid without some kind of cell is a classic corner case.
    return unsaid
        || rule.text().matches(".*count.* >= \\d")
        || draft.rules.stream().anyMatch(other -> ordersEdges(rule, other));
  }

  /** Each letter of a grid is a cell. */
  private static int evidence(Variable variable, String function) {
    boolean ofCells = variable.isText && function.matches("symmetric|diagonal|border");
    return variable.column.count * (ofCells ? variable.column.shortest : 1);
  }

  private static boolean hints(Description page, Phrase hint) {
    return switch (hint) {
      case DISTINCT -> hint.isIn(page.text()) || Phrase.SORTED.isIn(page.text());

      case PERMUTATION -> page.says(hint) || page.says(Phrase.DISTINCT);
      default -> page.says(hint);
    };
  }

  private static boolean isStated(Draft.@Nullable Limit limit) {
    return limit != null && limit.origin() == Rule.Origin.STATEMENT;
  }

  /** Samples write a tree's edges in order, though real tests seldom do. */
  private static boolean ordersEdges(Rule rule, Rule tree) {
    return tree.text().startsWith("tree(")
        && tree.text().endsWith(rule.text().replace(" < ", ", ") + ")");
  }

  /** Returns how many values must show a property before it is more than chance. */
  private static int needed(String rule, String function) {
    if (function.equals("distinct") || rule.contains("!=")) {
      return 4 * CONVINCING;
    }
    boolean isRare = function.matches("tree|permutation|count") || rule.matches("\\w+ <=? \\w+");
    return isRare ? CONVINCING / 2 : CONVINCING;
  }

  /** Whether a sentence promises something that one of these rules sees to. */
  static boolean answer(String sentence, List<Rule> rules) {
    return rules.stream()
        .map(rule -> HINTS.get(rule.text().replaceFirst("\\(.*", "")))
        .anyMatch(hint -> hint != null && hint != Phrase.GRAPH && hint.isIn(sentence));
  }
}
