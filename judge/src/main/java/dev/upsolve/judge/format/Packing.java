package dev.upsolve.judge.format;

import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Exhausted;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.format.value.Range;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts many cases in one input. Each is given as an input of {@link #oneCase}. */
public final class Packing {
  // A larger pack saves no time, and takes longer to shrink.
  private static final int MOST = 20_000;
  private static final int MOST_UNSTATED = 2000;

  private final Format whole;
  private final Format oneCase;
  private final Block block;
  private final Optional<Reach.Measure> count;
  private final int most;

  private Packing(Format whole, Format oneCase, Plan plan) {
    this.whole = whole;
    this.oneCase = oneCase;
    block = plan.cases().orElseThrow();
    Optional<Name> name =
        block.isOpenEnded() ? block.counter.map(Node.Field::name) : block.count.names().findFirst();
    count = name.map(Reach.Measure::of);
    most =
        plan.isUnbounded(block)
            ? MOST_UNSTATED
            : Math.min(MOST, whole.bounds().extent(count.orElseThrow()).toInt());
  }

  /** Returns nothing unless the format has cases, and allows an input with only one. */
  static Optional<Packing> of(Format whole, Plan plan) {
    Optional<String> source = sourceOfOneCase(plan, whole.toString());
    try {
      return source.isEmpty()
          ? Optional.empty()
          : Optional.of(new Packing(whole, Format.parse(source.get(), plan.symbols.cutoff), plan));
    } catch (FormatException needsSeveral) {
      return Optional.empty();
    }
  }

  /**
   * Returns nothing unless the cases and their count are all there is, and none knows its place.
   */
  private static Optional<String> sourceOfOneCase(Plan plan, String source) {
    Block block = plan.cases().orElse(null);
    if (block == null) {
      return Optional.empty();
    }
    String head = block.isOpenEnded() ? "" : block.count + "\n";
    boolean knowsItsPlace =
        block.counter.isPresent()
            && block.body.stream()
                .flatMap(Node::fields)
                .flatMap(field -> plan.at(field).checks.stream())
                .anyMatch(check -> check.uses(block.counter.get().name()));
    if (knowsItsPlace || !plan.whole.toString().equals(head + block)) {
      return Optional.empty();
    }
    return Optional.of(
        block.isOpenEnded()
            ? "repeat 1"
                + block.counter.map(name -> " as " + name).orElse("")
                + ":"
                + source.substring(source.indexOf('\n'))
            : source + "  " + block.count + " = 1\n");
  }

  /** Returns the format of an input that has just one case. */
  public Format oneCase() {
    return oneCase;
  }

  /** Returns the most cases that their count may allow. A bound on a sum may allow fewer. */
  public int most() {
    return most;
  }

  /** Returns one input with all these cases, unless the format refuses that. */
  public Optional<String> pack(List<String> cases) {
    StringBuilder input = new StringBuilder(block.isOpenEnded() ? "" : cases.size() + "\n");
    cases.forEach(one -> input.append(one, block.isOpenEnded() ? 0 : "1\n".length(), one.length()));
    input.append(block.form == Block.Form.UNTIL ? block.terminator + "\n" : "");
    return Optional.of(input.toString()).filter(whole::accepts);
  }

  /** Returns a claim on single cases without their count, which says nothing. */
  public Exhausted ofCases(Exhausted claim) {
    Map<Reach.Measure, Range> ranges = new LinkedHashMap<>(claim.within().ranges());
    count.ifPresent(ranges::remove);
    return new Exhausted(claim.cases(), new Reach(ranges), claim.letters());
  }
}
