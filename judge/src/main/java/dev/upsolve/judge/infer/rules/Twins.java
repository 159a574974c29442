package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.infer.align.Alignment;
import dev.upsolve.judge.infer.align.Mention;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.layout.InputLine;
import dev.upsolve.judge.infer.layout.Variable;
import java.util.List;
import java.util.Optional;

/**
 * Gives a value that the page does not bound the bounds of its twin: one of the same name, or in
 * its place on a like line.
 */
record Twins(Draft draft, Alignment alignment) {
  /** A page that uses a name again means the same by it. */
  void addByName() {
    for (Variable later : draft.layout.variables) {
      draft.layout.variables.stream()
          .takeWhile(earlier -> !earlier.equals(later))
          .filter(earlier -> nameOf(later).isPresent() && nameOf(earlier).equals(nameOf(later)))
          .forEach(earlier -> lend(earlier, later));
    }
  }

  /** A page may describe the first of two lines, or the last, and say that the other is like it. */
  void addByPlace() {
    List<InputLine> lines = draft.layout.lines;
    for (int i = 1; i < lines.size(); i++) {
      List<Variable> one = lines.get(i - 1).variables;
      List<Variable> other = lines.get(i).variables;
      if (lines.get(i - 1).block.equals(lines.get(i).block)
          && shapeOf(one).equals(shapeOf(other))) {
        for (int place = 0; place < one.size(); place++) {
          lend(one.get(place), other.get(place));
          lend(other.get(place), one.get(place));
        }
      }
    }
  }

  private Optional<String> nameOf(Variable variable) {
    return Optional.ofNullable(alignment.names().get(variable)).map(Mention::name);
  }

  private static List<List<Object>> shapeOf(List<Variable> line) {
    return line.stream()
        .map(variable -> List.<Object>of(variable.isText(), variable.counts, variable.count()))
        .toList();
  }

  private void lend(Variable from, Variable to) {
    for (boolean upper : new boolean[] {false, true}) {
      draft
          .limit(from, upper)
          .filter(
              limit ->
                  from.isText() == to.isText()
                      && draft.layout.variablesIn(limit).stream()
                          .allMatch(used -> used.isKnownAt(to) && !used.line.equals(from.line)))
          .ifPresent(limit -> draft.fill(to, limit, upper, Origin.SAMPLES));
    }
  }
}
