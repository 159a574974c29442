package dev.upsolve.judge.format;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A rule about all the values that some names take in one array or block.
 *
 * @param nodes how many nodes a graph has, if the rule says
 */
record Structure(Form form, List<Name> names, Optional<Expr> nodes, int line) {
  enum Form {
    DISTINCT,
    SORTED,
    DESCENDING,
    PERMUTATION,
    TREE,
    CONNECTED,
    STRONGLY_CONNECTED,
    SIMPLE,
    ACYCLIC;

    String word() {
      return name().toLowerCase(Locale.ROOT);
    }

    Comparator<Object> order() {
      Comparator<Object> rising = Values::compare;
      return this == DESCENDING ? rising.reversed() : rising;
    }

    boolean countsNodes() {
      return this == TREE || this == CONNECTED || this == STRONGLY_CONNECTED;
    }

    boolean isGraph() {
      return countsNodes() || this == SIMPLE || this == ACYCLIC;
    }
  }

  /** How an input breaks the rule, and at which of the block's items. */
  record Breach(int item, String reason) {}

  Name first() {
    return names.get(0);
  }

  /** Returns the name that gets its value last. */
  Name last() {
    return names.size() == 1
        ? first()
        : Collections.max(names, Comparator.comparingInt(name -> name.id));
  }

  Block block() {
    return first().holder();
  }

  /** Says why the rule makes no sense as it is written. */
  Optional<String> misuse() {
    return wrongNames().or(this::wrongPlace);
  }

  private Optional<String> wrongNames() {
    int wanted = form.isGraph() ? 2 : 1;
    boolean whole =
        names.stream().allMatch(name -> name.kind instanceof Kind.Numeric && name.places() == 0);
    if (form != Form.DISTINCT && names.size() != wanted) {
      return Optional.of(
          form.word()
              + " takes "
              + (form.countsNodes() ? "the number of nodes and " : "")
              + (wanted == 1 ? "one name" : "two names"));
    } else if (names.stream().anyMatch(name -> !name.block.equals(first().block))
        || Set.copyOf(names).size() < names.size()) {
      return Optional.of("expected different names of one block, found " + names);
    } else if (!whole && (form.isGraph() || form == Form.PERMUTATION)) {
      return Optional.of(form.word() + " takes integers");
    }
    return Optional.empty();
  }

  private Optional<String> wrongPlace() {
    if (block().form == Block.Form.WHOLE) {
      return Optional.of(first() + " has only one value; to make single values differ, use !=");
    } else if (first().block.form == Block.Form.ONE_OF
        && (names.size() > 1 || form == Form.PERMUTATION)) {
      return Optional.of(form.word() + " cannot range over alternatives in this way");
    }
    return nodes.stream()
        .flatMap(Expr::names)
        .filter(
            name ->
                name.id > first().id || name.block.equals(block()) || !name.block.holds(block()))
        .findFirst()
        .map(name -> "the number of nodes must come before the edges, but " + name + " does not");
  }

  /** Checks the values of a block that has just ended. Numbering starts at {@code base}. */
  Optional<Breach> breach(Values values, int base) {
    List<Object> firsts = values.within(first(), block());
    return switch (form) {
      case DISTINCT ->
          repeated(IntStream.range(0, firsts.size()).mapToObj(i -> key(values, i)).toList());
      case SORTED, DESCENDING ->
          IntStream.range(1, firsts.size())
              .filter(i -> form.order().compare(firsts.get(i - 1), firsts.get(i)) > 0)
              .mapToObj(i -> new Breach(i, firsts.get(i) + " follows " + firsts.get(i - 1)))
              .findFirst();
      case PERMUTATION -> notPermutation(firsts, base);
      default ->
          new GraphCheck(firsts, values.within(names.get(1), block()))
              .breach(form, nodes.map(count -> Numbers.toInt(count.in(values))), base);
    };
  }

  private Object key(Values values, int item) {
    return names.size() == 1
        ? values.at(first(), block(), item)
        : names.stream().map(name -> values.at(name, block(), item)).toList();
  }

  /** Returns the present value, or tuple of them. */
  Object presentKey(Values values) {
    return names.size() == 1
        ? values.current(first())
        : names.stream().map(values::current).toList();
  }

  private static Optional<Breach> repeated(List<Object> keys) {
    Set<Object> seen = new HashSet<>(2 * keys.size());
    return IntStream.range(0, keys.size())
        .filter(i -> !seen.add(keys.get(i)))
        .mapToObj(i -> new Breach(i, keys.get(i) + " comes twice"))
        .findFirst();
  }

  private static Optional<Breach> notPermutation(List<Object> numbers, int base) {
    boolean[] seen = new boolean[numbers.size()];
    for (int i = 0; i < seen.length; i++) {
      long place = (long) Values.toInt(numbers.get(i)) - base;
      if (place < 0 || place >= seen.length || seen[(int) place]) {
        return Optional.of(new Breach(i, numbers.get(i) + " is out of range, or comes twice"));
      }
      seen[(int) place] = true;
    }
    return Optional.empty();
  }
}
