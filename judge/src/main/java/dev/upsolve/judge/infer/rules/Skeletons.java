package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Column;
import dev.upsolve.judge.infer.layout.Variable;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Keeps a string that is made of numbers, such as 3 + 4 = 7, to the forms that its samples have.
 */
record Skeletons(Draft draft) {
  private static final int MOST_FORMS = 4;
  private static final int FEWEST_DIGITS = 2;
  private static final Pattern DIGITS = Pattern.compile("\\d+");

  void add(Variable text) {
    Column column = text.column;
    List<String> forms =
        column.kept.stream()
            .map(value -> DIGITS.matcher(value).replaceAll("0"))
            .distinct()
            .toList();
    long ofNumbers =
        column.kept.stream().filter(value -> value.matches("\\P{L}*\\d\\P{L}*")).count();
    if (column.isDigits()
        || 2 * ofNumbers <= column.kept.size()
        || column.count > column.kept.size()) {
      return;
    }
    String number = numberLike(column);
    List<String> patterns = forms.stream().map(form -> patternOf(form, number)).toList();
    if (patterns.size() <= MOST_FORMS) {
      draft.offer(Rule.call("matches", text, new Text(String.join("|", patterns))), Origin.SAMPLES);
    }
  }

  private static String numberLike(Column column) {
    List<String> numbers =
        column.kept.stream()
            .flatMap(value -> DIGITS.matcher(value).results())
            .map(MatchResult::group)
            .toList();
    int digits = numbers.stream().mapToInt(String::length).reduce(FEWEST_DIGITS, Math::max);
    String positive = "[1-9][0-9]{0," + (digits - 1) + "}";
    return numbers.contains("0") ? "(0|" + positive + ")" : positive;
  }

  private static String patternOf(String form, String number) {
    return form.replaceAll("[^\\p{L} ,:=0]", "\\\\$0").replace("0", number);
  }
}
