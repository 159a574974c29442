package dev.upsolve.judge.infer;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.format.Format;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Files a statement's comparisons in a draft, as bounds where they can be, or else as rules. */
record StatedComparisons(Draft draft, Map<String, Variable> names) {
  void offer(Link link, @Nullable Variable unnamed) {
    Optional<String> left = formula(link.left(), unnamed);
    Optional<String> right = formula(link.right(), unnamed);
    if (left.isEmpty()
        || right.isEmpty()
        || left.equals(right)
        || (link.relation().equals("=") && !left.get().startsWith("len("))) {
      return;
    }
    String relation = link.relation().replace("≤", "<=").replace("≠", "!=");
    String rule = left.get() + " " + relation + " " + right.get();
    if (draft.has(rule) || !draft.holds(rule)) {
      return;
    }
    if (!isFiled(left.get(), relation, right.get())) {
      draft.rules.add(new Rule(rule, Rule.Origin.STATEMENT));
    }
  }

  /** Files a comparison as bounds, and returns whether they say all that it does. */
  private boolean isFiled(String left, String relation, String right) {
    if (relation.equals("!=")) {
      return false;
    } else if (relation.equals("=")) {
      boolean asHigh = bound(left, right, relation, true);
      return bound(left, right, relation, false) || asHigh;
    } else if (left.matches("abs\\(\\w+\\)")) {
      String name = left.substring("abs(".length(), left.length() - 1);
      String opposite = "-" + (right.matches("[\\w^]+") ? right : "(" + right + ")");
      return bound(name, right, relation, true) && bound(name, opposite, relation, false);
    }
    return bound(left, right, relation, true) || bound(right, left, relation, false);
  }

  /** Files a limit as a variable's bound, and returns whether that says all that the rule does. */
  boolean bound(String measure, String limit, String relation, boolean upper) {
    Optional<Variable> subject =
        draft.layout.variables.stream()
            .filter(
                variable -> variable.measure().equals(measure) && isKnownBefore(limit, variable))
            .findFirst();
    if (subject.isEmpty()) {
      return false;
    }
    boolean strict = relation.equals("<");
    boolean whole = subject.get().column.places == 0 || subject.get().isText;
    String value = strict && whole ? nextTo(limit, upper) : limit;
    Map<Variable, Draft.Limit> side = upper ? draft.highs : draft.lows;
    Draft.Limit known = side.get(subject.get());
    Optional<Integer> tighter =
        Optional.ofNullable(known)
            .flatMap(old -> Format.valueOf(old.value()))
            .flatMap(
                old -> Format.valueOf(value).map(now -> old.compareTo(now) * (upper ? 1 : -1)));
    if (known == null || tighter.orElse(0) > 0) {
      side.put(subject.get(), new Draft.Limit(value, Rule.Origin.STATEMENT));
    }
    return (known == null || tighter.isPresent() || known.value().equals(value))
        && (whole || !strict);
  }

  private boolean isKnownBefore(String formula, Variable subject) {
    List<Variable> all = draft.layout.variables;
    List<String> used = Link.namesIn(formula);
    return all.stream()
        .filter(other -> used.contains(other.name))
        .allMatch(
            other -> all.indexOf(other) < all.indexOf(subject) && other.isVisibleFrom(subject));
  }

  private static String nextTo(String limit, boolean below) {
    return limit.matches("-?\\d+")
        ? new BigInteger(limit).add(BigInteger.valueOf(below ? -1 : 1)).toString()
        : limit + (below ? " - 1" : " + 1");
  }

  /** Returns a formula in the format's names, or nothing if it has one that is not an input's. */
  Optional<String> formula(String stated, @Nullable Variable unnamed) {
    List<String> unknown = new ArrayList<>();
    String text =
        Link.NAME
            .matcher(stated)
            .replaceAll(
                found -> {
                  String name = found.group();
                  // Two names side by side are a product.
                  List<String> factors =
                      names.containsKey(name) || name.length() > 2
                          ? List.of(name)
                          : List.of(name.split("", 0));
                  List<Variable> variables =
                      factors.stream()
                          .map(factor -> factor.equals(Link.UNNAMED) ? unnamed : names.get(factor))
                          .filter(Objects::nonNull)
                          .toList();
                  if (variables.size() < factors.size()) {
                    unknown.add(name);
                  }
                  return variables.stream().map(Variable::measure).collect(joining(" * "));
                });
    return Optional.of(text.replaceAll("abs\\((len\\(\\w+\\))\\)", "$1"))
        .filter(unused -> unknown.isEmpty());
  }
}
