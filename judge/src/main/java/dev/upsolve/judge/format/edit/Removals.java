package dev.upsolve.judge.format.edit;

import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.tree.Bound;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Chunk;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Proposes inputs with fewer cases, items, rows, columns, edges, nodes or letters. */
record Removals(Plan plan, Survey survey) {
  // An input with more sizes than this has many cases, and dropping those comes first.
  private static final int MOST_TRIED = 200;
  private static final int SMALL_SQUARE = 8;

  List<Supplier<Edit>> proposals() {
    List<Supplier<Edit>> edits = new ArrayList<>();
    survey.runs.stream()
        .filter(run -> run.block().isOpenEnded())
        .limit(MOST_TRIED)
        .forEach(run -> dropItems(run, edits));
    survey.slots.stream()
        .filter(
            slot -> plan.sizing.contains(slot.name()) && slot.name().kind instanceof Kind.Numeric)
        .limit(MOST_TRIED)
        .forEach(size -> lower(size, edits));
    survey.slots.stream()
        .filter(slot -> slot.name().kind instanceof Kind.Letters)
        .limit(MOST_TRIED)
        .forEach(text -> dropLetters(text, edits));
    return edits;
  }

  private void dropItems(Survey.Run run, List<Supplier<Edit>> edits) {
    for (Chunk chunk : Chunk.of(run.items().size())) {
      if (chunk.width() < run.items().size() || run.block().count.equals(Expr.ZERO)) {
        edits.add(() -> new Edit().and(run, chunk.droppedFrom(run.items()), plan));
      }
    }
  }

  private void dropLetters(Slot slot, List<Supplier<Edit>> edits) {
    String text = slot.value().toString();
    boolean isFixed =
        plan.at(slot.field()).checks.stream()
            .flatMap(check -> check.plain().stream())
            .anyMatch(link -> link.relation() == Relation.EQUAL);
    for (Chunk chunk : isFixed ? List.<Chunk>of() : Chunk.of(text.length())) {
      edits.add(
          () ->
              Edit.replacing(slot, new Text(chunk.droppedFrom(text)))
                  .cutting(chunk.from(), chunk.from()));
    }
  }

  /** Lowers a size, so that all that it counts loses the same chunk. */
  private void lower(Slot size, List<Supplier<Edit>> edits) {
    int count = Math.min(size.size().toInt(), Values.MOST_VALUES);
    List<GraphRemoval> graphs = GraphRemoval.on(size, plan, survey);
    Map<Name, Integer> indices = indicesInto(size.name());
    boolean hasTwin =
        survey.slots.stream()
            .limit(MOST_TRIED)
            .anyMatch(
                other -> !plan.sizing.contains(other.name()) && other.value().equals(size.value()));
    for (Chunk chunk : Chunk.of(count)) {
      Decimal lower = Decimal.of((long) count - chunk.width());
      Supplier<Edit> plain = () -> Edit.replacing(size, lower).cutting(chunk.from(), chunk.from());
      Supplier<Edit> renumbering =
          () ->
              mapped(
                  plain.get(),
                  size,
                  (name, value) -> {
                    Integer base = indices.get(name);
                    return base == null
                        ? value
                        : Decimal.of((long) chunk.renumber(value.size().toInt() - base) + base);
                  });
      for (GraphRemoval graph : graphs) {
        edits.add(() -> graph.without(chunk, true, renumbering.get()));
        edits.add(() -> graph.without(chunk, false, renumbering.get()));
      }
      if (graphs.isEmpty() && !indices.isEmpty()) {
        edits.add(renumbering);
      }
      edits.add(plain);
      if (hasTwin) {
        // The bug may need a value that equals the size.
        edits.add(
            () ->
                mapped(
                    plain.get(),
                    size,
                    (name, value) ->
                        !plan.sizing.contains(name) && value.equals(size.value()) ? lower : value));
      }
      for (int column = 0;
          chunk.width() == 1 && count <= SMALL_SQUARE && column < count;
          column++) {
        int other = column;
        edits.add(() -> plain.get().cutting(chunk.from(), other));
      }
    }
  }

  /** Returns the names that a size bounds from above, with where their numbering starts. */
  private Map<Name, Integer> indicesInto(Name size) {
    Map<Name, Integer> indices = new HashMap<>();
    for (Node.Field field : plan.symbols.fields) {
      boolean isIndex =
          plan.at(field).bounds.stream()
              .filter(Bound::upper)
              .flatMap(bound -> bound.value().names())
              .anyMatch(
                  name -> name.equals(size) || (name.isCounter() && name.block.count.uses(size)));
      if (isIndex && field.name().kind.equals(Kind.INTEGER)) {
        indices.put(field.name(), plan.stated.base(List.of(field.name())));
      }
    }
    return indices;
  }

  private static Edit mapped(Edit edit, Slot size, BiFunction<Name, Value, Value> mapping) {
    edit.within = size.item();
    edit.mapping = mapping;
    return edit;
  }
}
