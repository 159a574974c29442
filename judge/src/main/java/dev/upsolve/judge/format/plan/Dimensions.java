package dev.upsolve.judge.format.plan;

import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Dimension;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.Reach;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Sorts a format's names by the way in which each makes an input large. */
public final class Dimensions {
  private Dimensions() {}

  /** Returns the measures of one dimension, in the order of the layout. */
  public static List<Reach.Measure> of(Plan plan, Dimension dimension) {
    Optional<Block> cases = plan.cases().filter(plan::holdsSizes);
    Stream<Reach.Measure> named =
        plan.symbols.fields.stream()
            .map(Node.Field::name)
            .filter(name -> !name.isCounter() && !(name.kind instanceof Kind.Words))
            .filter(
                name ->
                    dimension
                        == (plan.isFreeNumber(name)
                            ? Dimension.AMOUNTS
                            : cases.isPresent() && name.block.equals(plan.whole)
                                ? Dimension.CASES
                                : Dimension.SIZES))
            .map(Reach.Measure::of);
    Dimension ofRepeats =
        cases.filter(Block::isOpenEnded).isPresent() ? Dimension.CASES : Dimension.SIZES;
    Stream<Reach.Measure> counters =
        plan.symbols.blocks.stream()
            .filter(block -> block.isOpenEnded() && !plan.isUnbounded(block))
            .filter(
                block ->
                    dimension
                        == (cases.equals(Optional.of(block)) ? Dimension.CASES : Dimension.SIZES))
            .map(block -> Reach.Measure.of(block.counter.orElseThrow().name()));
    return Stream.of(
            named,
            counters,
            Stream.of(Reach.Measure.REPEATS).filter(unused -> dimension == ofRepeats))
        .flatMap(measures -> measures)
        .distinct()
        .toList();
  }
}
