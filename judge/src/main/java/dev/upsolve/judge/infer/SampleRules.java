package dev.upsolve.judge.infer;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the properties that all the samples share. */
record SampleRules(Draft draft) {

  private static final Rule.Origin SAMPLES = Rule.Origin.SAMPLES;

  // Fewer values than this have an order or a parity by chance.
  static final int TELLING = 3;
  private static final int MOST_COMPARED = 4;

  /** Returns the earlier integers that have one value wherever this variable gets one. */
  static Stream<Variable> sizesFor(Variable variable, Draft draft) {
    return draft.layout.variables.stream()
        .takeWhile(other -> !other.equals(variable))
        .filter(
            other ->
                other.isInteger() && other.isVisibleFrom(variable) && other.least().signum() >= 0);
  }

  /** Adds what the edits of shrinking must know: lengths, indices, permutations and graphs. */
  void addShapes() {
    for (Variable variable : draft.layout.variables) {
      if (variable.isText) {
        addLength(variable);
      } else if (variable.isInteger()
          && variable.least().signum() >= 0
          && !variable.counts
          && !variable.isCode()) {
        addIndex(variable);
      }
    }
    for (Shape.Line line : draft.layout.lines) {
      List<Variable> ends = line.singles().stream().map(draft.layout::of).limit(2).toList();
      if (ends.size() == 2
          && ends.stream()
              .allMatch(end -> end.isInteger() && end.isRepeated() && !end.isAlternative)) {
        addGraph(ends.get(0), ends.get(1));
      }
    }
  }

  private void addLength(Variable text) {
    // Of two sizes that both fit, a grid's width is the one that does not count its rows.
    sizesFor(text, draft)
        .sorted(Comparator.comparing(size -> size.counts))
        .filter(size -> text.column.longest > 1 && draft.holds(text.measure() + " = " + size.name))
        .findFirst()
        .ifPresent(
            size -> {
              size.counts = true;
              draft.lows.put(text, new Draft.Limit(size.name, SAMPLES));
              draft.highs.put(text, new Draft.Limit(size.name, SAMPLES));
            });
  }

  private void addIndex(Variable index) {
    int base = index.least().signum();
    if (index.isRepeated()
        && index.column.count >= TELLING
        && !index.isAlternative
        && draft.holds(base + " <= " + index.name, "permutation(" + index.name + ")")) {
      draft.rules.add(new Rule("permutation(" + index.name + ")", SAMPLES));
    }
    // A single value after a list, such as a start node, is often a place in that list.
    boolean followsAList =
        draft.layout.variables.stream()
            .takeWhile(other -> !other.equals(index))
            .anyMatch(other -> other.holders.size() > index.holders.size());
    sizesFor(index, draft)
        .filter(
            size ->
                size.holders.size() < index.holders.size()
                    || (followsAList && !size.line.equals(index.line)))
        // The number of queries seldom bounds what they ask about.
        .sorted(
            Comparator.comparing((Variable size) -> countsRowsOf(size, index))
                .thenComparing(Variable::greatest))
        .flatMap(size -> Stream.of(size.name + " - 1", size.name).skip(base))
        .filter(
            top ->
                index.greatest().compareTo(BigDecimal.ONE) > 0
                    && draft.holds(index.name + " <= " + top))
        .findFirst()
        .ifPresent(
            top -> {
              draft.lows.putIfAbsent(index, new Draft.Limit(Integer.toString(base), SAMPLES));
              draft.highs.putIfAbsent(index, new Draft.Limit(top, SAMPLES));
            });
  }

  private boolean countsRowsOf(Variable size, Variable variable) {
    return draft
        .layout
        .repeatOf(variable)
        .flatMap(Shape.Repeat::count)
        .filter(count -> count.offset() == 0)
        .flatMap(Shape.Count::slot)
        .equals(Optional.of(size.slot));
  }

  private void addGraph(Variable tail, Variable head) {
    String ends = tail.name + ", " + head.name + ")";
    String base = tail.least().min(head.least()).signum() + " <= " + tail.name + ", " + head.name;
    for (Variable nodes :
        sizesFor(tail, draft).filter(size -> size.holders.size() < tail.holders.size()).toList()) {
      for (String form : List.of("tree(", "connected(")) {
        String rule = form + nodes.name + ", " + ends;
        if (tail.column.count > 1 && draft.holds(base, rule)) {
          nodes.counts = true;
          // The least node is the graph's base, so no vaguer bound may stand.
          draft.rules.add(new Rule(rule, SAMPLES));
          for (Variable end : List.of(tail, head)) {
            draft.lows.put(end, new Draft.Limit(base.substring(0, 1), SAMPLES));
            draft.highs.put(
                end, new Draft.Limit(nodes.name + (base.startsWith("0") ? " - 1" : ""), SAMPLES));
          }
          return;
        }
      }
    }
  }

  /** Adds order, distinctness, parity and the relations between values. */
  void addHabits() {
    for (Variable variable : draft.layout.variables) {
      String name = variable.name;
      boolean telling = variable.column.count >= TELLING;

      if (telling && variable.isRepeated() && !variable.counts) {
        if (!draft.offer("sorted(" + name + ")", SAMPLES)) {
          draft.offer("descending(" + name + ")", SAMPLES);
        }
        if (!draft.has("permutation(" + name + ")")) {
          draft.offer("distinct(" + name + ")", SAMPLES);
        }
      }
      GridHabits.add(draft, variable);
      addGaps(variable);
      addRemainder(variable);
      if (!variable.isText) {
        addRelations(variable);
      }
    }
  }

  /** Prices, say, come in hundreds. */
  private void addRemainder(Variable variable) {
    if (!variable.isInteger() || variable.column.kinds() < 2) {
      return;
    }
    String name = variable.name;
    boolean isRound =
        draft.offer(name + " % 100 = 0", SAMPLES) || draft.offer(name + " % 10 = 0", SAMPLES);
    if (!isRound && variable.column.count > TELLING) {
      draft.offer(name + " % 2 = " + (variable.least().toBigInteger().testBit(0) ? 1 : 0), SAMPLES);
    }
  }

  /** Keeps out a 0 between the signs, and the codes that no sample uses. */
  private void addGaps(Variable variable) {
    if (variable.isCode()) {
      IntStream.range(variable.least().intValue(), variable.greatest().intValue())
          .filter(code -> !variable.column.letters.get('0' + code))
          .forEach(code -> draft.offer(variable.name + " != " + code, SAMPLES));
    } else if (variable.isInteger()
        && variable.least().signum() * variable.greatest().signum() < 0) {
      draft.offer(variable.name + " != 0", SAMPLES);
    }
  }

  private void addRelations(Variable later) {
    List<Variable> earlier =
        draft.layout.variables.stream()
            .takeWhile(other -> !other.equals(later))
            .filter(
                other ->
                    !other.isText
                        && other.isVisibleFrom(later)
                        && other.holders.size() == later.holders.size())
            .toList();
    for (Variable other :
        earlier.subList(Math.max(0, earlier.size() - MOST_COMPARED), earlier.size())) {
      for (String relation : List.of(" < ", " > ", " <= ", " >= ", " != ")) {
        if (draft.offer(other.name + relation + later.name, SAMPLES)) {
          break;
        }
      }
      if (later.isRepeated()
          && other.line.equals(later.line)
          && !later.isAlternative
          && later.column.count >= TELLING) {
        String pair = "(" + other.name + ", " + later.name + ")";
        boolean isImplied =
            draft.has("distinct(" + other.name + ")") || draft.has("distinct(" + later.name + ")");
        if (!isImplied
            && !(Objects.equals(draft.highs.get(other), draft.highs.get(later))
                && draft.offer("simple" + pair, SAMPLES))) {
          draft.offer("distinct" + pair, SAMPLES);
        }
      }
    }
  }
}
