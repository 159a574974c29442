package dev.upsolve.judge.infer.layout;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A token such as 4,8,15,16 or [1,2,3].
 *
 * @param lengths how many numbers it has each time
 */
record NumberList(Column numbers, List<String> lengths, boolean isBracketed) {
  // Fewer could be a point, or a number with its thousands marked.
  private static final int FEWEST = 4;

  static Optional<NumberList> in(Column tokens) {
    if (!tokens.letters.get(',') || tokens.count > tokens.kept.size()) {
      return Optional.empty();
    }
    boolean isBracketed = tokens.kept.stream().allMatch(token -> token.matches("\\[.*]"));
    List<List<String>> lists =
        tokens.kept.stream()
            .map(token -> isBracketed ? token.substring(1, token.length() - 1) : token)
            .map(items -> items.isEmpty() ? List.<String>of() : List.of(items.split(",", -1)))
            .toList();
    Column numbers = new Column();
    lists.forEach(list -> list.forEach(numbers::add));
    List<String> lengths = lists.stream().map(list -> Integer.toString(list.size())).toList();
    boolean isAList = Set.copyOf(lengths).size() > 1 || lists.get(0).size() >= FEWEST;
    return Optional.of(new NumberList(numbers, lengths, isBracketed))
        .filter(unused -> isAList && numbers.isNumeric());
  }
}
