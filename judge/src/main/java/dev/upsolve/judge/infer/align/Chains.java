package dev.upsolve.judge.infer.align;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the comparisons that a sentence writes in symbols, such as 1 ≤ l ≤ r ≤ n. */
public final class Chains {
  private static final Map<String, Relation> RELATIONS =
      Map.of(
          "<",
          Relation.LESS,
          "≤",
          Relation.AT_MOST,
          ">",
          Relation.GREATER,
          "≥",
          Relation.AT_LEAST,
          "≠",
          Relation.UNEQUAL,
          "=",
          Relation.EQUAL);
  private static final Pattern SIGN = Pattern.compile("[<≤>≥≠=]");
  private static final Pattern COMMA = Pattern.compile(",(?![^(\\[]*[)\\]])");
  private static final Pattern TOKEN =
      Pattern.compile("\\d+(?:\\.\\d+)?|[A-Za-z]\\w*(?:\\[[^\\]]*])?|[가-힣]+|\\S");
  private static final Pattern LENGTH_OF =
      Pattern.compile(
          "\\(?(?:문자열 )?([A-Za-z]\\d?(?:\\[\\w])?)의 길이\\)?(?= ?[<≤])|(?<=[<≤] ?)([A-Za-z])의"
              + " 길이|(?i:len(?:gth)? ?(?:of |\\())([A-Za-z])\\b\\)?");
  private static final int MOST_TOKENS = 24;
  private static final int MOST_SIDES = 24;

  private final List<Link> links = new ArrayList<>();
  private final List<List<Formula>> sides = new ArrayList<>();
  private final List<Relation> relations = new ArrayList<>();

  private Chains() {}

  /**
   * Each side is also compared with the later ones, so that every name gets both ends of its chain.
   */
  public static List<Link> in(String sentence) {
    Chains chains = new Chains();
    List<MatchResult> signs = SIGN.matcher(sentence).results().limit(MOST_SIDES).toList();
    if (signs.isEmpty()) {
      return List.of();
    }
    String[] pieces = SIGN.split(LENGTH_OF.matcher(sentence).replaceAll("|$1$2$3|"), -1);
    chains.sides.add(ending(pieces[0]));
    for (int i = 0; i < signs.size(); i++) {
      chains.relations.add(requireNonNull(RELATIONS.get(signs.get(i).group())));
      chains.take(pieces[i + 1], i == signs.size() - 1);
    }
    chains.close();
    return chains.links;
  }

  /** A comma joins names, as in 1 ≤ a, b ≤ 9. After any other start, it begins another chain. */
  private void take(String piece, boolean isLast) {
    List<Formula> whole = listOf(piece);
    boolean mayBeAList =
        sides.size() == 1
            && whole.stream().noneMatch(side -> side.constant().isPresent())
            && sides.get(0).stream().noneMatch(side -> side.value() instanceof Expr.Use);
    if (!isLast && (whole.size() == 1 || (mayBeAList && !whole.isEmpty()))) {
      sides.add(whole);
      return;
    }
    List<MatchResult> tokens = TOKEN.matcher(piece).results().limit(MOST_TOKENS).toList();
    int end = 0;
    List<Formula> start = List.of();
    for (int count = tokens.size(); count > 0 && start.isEmpty(); count--) {
      end = tokens.get(count - 1).end();
      start =
          isLast && mayBeAList
              ? listOf(piece.substring(0, end))
              : Formula.of(piece.substring(0, end)).stream().toList();
    }
    sides.add(start);
    close();
    sides.add(ending(piece.substring(start.isEmpty() ? 0 : end)));
  }

  /**
   * Returns the longest list of formulas that a text ends with. A number ends any list before it.
   */
  private static List<Formula> ending(String piece) {
    List<MatchResult> tokens = TOKEN.matcher(piece).results().toList();
    for (MatchResult first :
        tokens.subList(Math.max(0, tokens.size() - MOST_TOKENS), tokens.size())) {
      List<Formula> list = listOf(piece.substring(first.start()));
      if (list.size() == 1
          || (!list.isEmpty() && list.stream().allMatch(side -> side.constant().isEmpty()))) {
        return list;
      }
    }
    return List.of();
  }

  private static List<Formula> listOf(String text) {
    List<Formula> list = new ArrayList<>();
    for (String part : COMMA.split(text, -1)) {
      Optional<Formula> formula = Formula.of(part);
      if (formula.isEmpty()) {
        return List.of();
      }
      list.add(formula.get());
    }
    return list;
  }

  private void close() {
    for (int from = 0; from < relations.size(); from++) {
      for (int to = from + 1; to < sides.size(); to++) {
        link(from, to);
      }
    }
    sides.clear();
    relations.clear();
  }

  private void link(int from, int to) {
    boolean isSpelt = to - from == 1;
    // In 1 ≤ u ≠ v ≤ n, both names have both bounds.
    List<Relation> between =
        relations.subList(from, to).stream()
            .filter(one -> isSpelt || one != Relation.UNEQUAL)
            .toList();
    if (between.isEmpty()) {
      return;
    }
    if (isSpelt
        || between.stream().allMatch(Relation::capsLeft)
        || between.stream().allMatch(Relation::floorsLeft)) {
      Relation relation =
          between.stream().filter(one -> !one.holds(0)).findFirst().orElse(between.get(0));
      for (Formula left : sides.get(from)) {
        sides.get(to).stream()
            .filter(right -> left.constant().isEmpty() || right.constant().isEmpty())
            .forEach(right -> links.add(Link.of(left, relation, right, isSpelt)));
      }
    }
  }
}
