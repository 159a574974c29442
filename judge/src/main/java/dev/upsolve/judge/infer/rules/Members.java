package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;

/**
 * Finds the values that are always taken from an earlier list, as names of cities or of people are.
 */
record Members(Draft draft) {
  // The odds against the samples' showing it by chance.
  private static final double CONVINCING = 20;

  /** Adds those that are too rare to be chance. */
  void addRare() {
    add(this::isTelling);
  }

  /** Adds also any among strings, which a failing input may repeat too often to be telling. */
  void addAll() {
    add(
        (member, list) ->
            isTelling(member, list)
                || (member.isText() && list.isText() && member.column.longest > 1));
  }

  private void add(BiPredicate<Variable, Variable> isLikely) {
    for (Variable member : draft.layout.variables) {
      draft.layout.variables.stream()
          .takeWhile(list -> !list.line.equals(member.line))
          .filter(list -> list.isListed() && !member.counts && isLikely.test(member, list))
          .filter(list -> Set.copyOf(list.column.kept).containsAll(member.column.kept))
          .findFirst()
          .ifPresent(list -> add(member, list));
    }
  }

  /** Small numbers are found in any list, and so are the words of a small vocabulary. */
  private boolean isTelling(Variable member, Variable list) {
    int kinds = list.column.kinds().size();
    int taken = member.column.kinds().size();
    double length = Math.min(kinds, (double) list.column.count / draft.sampleCount());
    double room =
        list.isText()
            ? Math.pow(list.column.letters.cardinality(), list.column.longest)
            : (double) list.greatest().toLong();
    return member.isText() == list.isText()
        && 2 * kinds > list.column.count
        && taken > 1
        && room > 3 * length
        && Math.pow(room / length, taken) > CONVINCING;
  }

  /** The rule needs both to have the same letters. */
  private void add(Variable member, Variable list) {

    boolean isReordered =
        member.count().equals(list.count())
            && draft.has("distinct", list)
            && draft.holds(Rule.call("distinct", member));
    Rule rule = Rule.call(isReordered ? "removes" : "among", member, list);
    Draft.Sourced<Rule> own = draft.kinds.get(member);
    Draft.Sourced<Rule> kind = draft.kinds.get(list);
    if (member.isText() && kind != null && kind.value() instanceof Rule.Call call) {
      List<Object> arguments = new ArrayList<>(call.arguments());
      arguments.set(0, member);
      draft.kinds.put(
          member, new Draft.Sourced<>(new Rule.Call(call.word(), arguments), kind.origin()));
    }
    if (!draft.offer(rule, Origin.SAMPLES) && own != null) {
      draft.kinds.put(member, own);
    }
  }
}
