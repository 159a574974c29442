package dev.upsolve.judge.infer;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A comparison that a statement makes, between formulas over its own names.
 *
 * @param relation one of <, ≤, ≠ and =
 */
record Link(String left, String relation, String right) {
  /** Stands for a value that prose speaks of without naming it. */
  static final String UNNAMED = "?";

  static final Pattern NAME =
      Pattern.compile("(?<![A-Za-z])(?!(?:min|max|abs|sum)\\()[A-Za-z][A-Za-z0-9]*|\\?");

  static Link of(String left, String relation, String right) {
    return switch (relation) {
      case ">" -> new Link(right, "<", left);
      case "≥" -> new Link(right, "≤", left);
      default -> new Link(left, relation, right);
    };
  }

  List<String> names() {
    return namesIn(left + " " + right);
  }

  static List<String> namesIn(String formula) {
    return NAME.matcher(formula).results().map(MatchResult::group).toList();
  }

  static boolean isConstant(String formula) {
    return !NAME.matcher(formula).find();
  }
}
