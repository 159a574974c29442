package dev.upsolve.judge.format.generate;

import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Node;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;

/** What each name of a format may take at one depth. */
final class Windows {
  private static final Decimal VAST = Decimal.twoTo(62);

  final Depth depth;
  private final Range[] ranges;
  private final String[] letters;
  private final boolean[] followsSizes;

  Windows(Plan plan, Reach bounds, Depth depth) {
    this.depth = depth;
    int names = plan.symbols.names.size();
    ranges = new Range[names];
    letters = new String[names];
    followsSizes = new boolean[names];
    for (Node.Field field : plan.symbols.fields) {
      Name name = field.name();
      followsSizes[name.id] |=
          !plan.isFreeNumber(name)
              || name.isCounter()
              || plan.at(field).bounds.stream()
                  .anyMatch(bound -> bound.upper() && startsWithASize(bound.value()));
      Range all =
          bounds.ranges().getOrDefault(Reach.Measure.of(name), new Range(VAST.negate(), VAST));
      ranges[name.id] =
          depth.window(Range.onGrid(all.low(), all.high(), name.places()), followsSizes[name.id]);
      letters[name.id] =
          name.kind instanceof Kind.Letters kind ? depth.lettersOf(kind.alphabet()) : "";
    }
  }

  /** As n - 1 does, and 10^9 - n does not. */
  private boolean startsWithASize(Expr limit) {
    return limit instanceof Expr.Binary binary
        ? startsWithASize(binary.left())
        : limit instanceof Expr.Use use && followsSizes[use.name().id];
  }

  /** For a string these are its lengths. */
  Range of(Name name) {
    return ranges[name.id];
  }

  String lettersOf(Name name) {
    return letters[name.id];
  }

  /** Whether the length of the depth widens a name's window, and not its variety. */
  boolean followsSizes(Name name) {
    return followsSizes[name.id];
  }
}
