package dev.upsolve.judge.infer;

import java.util.HashSet;
import java.util.Set;

/** Gives variables the names that a statement would, and no two the same. */
final class Namer {
  private final Set<String> taken =
      new HashSet<>(Set.of("repeat", "where", "as", "or", "until", "one", "to"));

  /** Returns a name that is free, as near to the wanted one as it can be. */
  String claim(String wanted) {
    String name = wanted;
    for (int number = 2; !taken.add(name); number++) {
      name = wanted + "_" + number;
    }
    return name;
  }

  /** Names the variables that have no name from {@link #claim}. */
  void nameTheRest(Layout layout) {
    for (Variable variable : layout.variables) {
      if (variable.name.isEmpty()) {
        String usual =
            layout.countsCases(variable)
                ? "tnmq"
                : variable.counts
                    ? "nmqkh"
                    : variable.isText
                        ? "swrpt"
                        : variable.isArray
                            ? "abcde"
                            : variable.isRepeated() ? "xyzuvw" : "abcdefgh";
        variable.name =
            claim(
                usual
                    .chars()
                    .mapToObj(Character::toString)
                    .filter(letter -> !taken.contains(letter))
                    .findFirst()
                    .orElse(usual.substring(0, 1)));
      }
    }
  }
}
