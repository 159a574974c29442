package dev.upsolve.judge.format.edit;

import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.read.Item;
import dev.upsolve.judge.format.tree.DeadEnd;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.value.Chunk;
import dev.upsolve.judge.shrink.Neighbour;
import dev.upsolve.judge.shrink.Simplifier;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * The passes over one parsed input, the boldest first. Each is worked out when it is first needed.
 */
public final class Passes extends AbstractList<Simplifier.Pass> {

  private final Plan plan;
  private final Item whole;
  private final Predicate<String> readsBack;
  private final Survey survey;
  private final List<Supplier<List<Supplier<Edit>>>> makers;
  private final Map<Integer, Simplifier.Pass> made = new HashMap<>();

  /** {@code readsBack} tells whether what was written would also be read as meant. */
  public Passes(Plan plan, Item whole, Predicate<String> readsBack) {
    this.plan = plan;
    this.whole = whole;
    this.readsBack = readsBack;
    survey = new Survey(plan, whole);
    Lowerings lowerings = new Lowerings(plan, survey);
    makers =
        List.of(
            new Removals(plan, survey)::proposals,
            new BulkLowerings(plan, survey)::proposals,
            lowerings::singly,
            lowerings::inPairs);
  }

  /** Returns how many cases it has, or 0 if it is not laid out as cases are. */
  public int cases() {
    return plan.cases().isPresent() ? survey.runs.get(0).items().size() : 0;
  }

  /** Returns the pass that drops half of the cases, then a quarter, and so on. */
  public Simplifier.Pass fewerCases() {
    List<Supplier<Edit>> edits = new ArrayList<>();
    for (Chunk chunk : Chunk.of(cases())) {
      Survey.Run all = survey.runs.get(0);
      if (chunk.width() < cases()) {
        edits.add(() -> new Edit().and(all, chunk.droppedFrom(all.items()), plan));
      }
    }
    return pass(edits);
  }

  /** Takes the text of the input. */
  public List<Neighbour> neighboursOf(String input) {
    return new Neighbours(plan, survey, edit -> written(() -> edit)).of(input);
  }

  @Override
  public int size() {
    return makers.size();
  }

  @Override
  public synchronized Simplifier.Pass get(int index) {
    return made.computeIfAbsent(index, unused -> pass(makers.get(index).get()));
  }

  private Simplifier.Pass pass(List<Supplier<Edit>> edits) {
    return new Simplifier.Pass(edits.size(), index -> written(edits.get(index)));
  }

  private Optional<String> written(Supplier<Edit> edit) {
    try {
      return Optional.of(new Replayer(plan, whole, edit.get()).write()).filter(readsBack);
    } catch (DeadEnd | FormatException impossible) {
      return Optional.empty();
    }
  }
}
