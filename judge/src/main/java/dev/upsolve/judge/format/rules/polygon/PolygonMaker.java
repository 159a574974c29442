package dev.upsolve.judge.format.rules.polygon;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.rules.base.Construction;
import dev.upsolve.judge.format.tree.DeadEnd;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Makes a polygon of two chains, one below the other, that each go from its left end to its right.
 * Half are then mirrored, so that the chains go upwards.
 */
final class PolygonMaker {
  private static final int MOST_DRAWS = 80;

  private record Point(Decimal x, Decimal y) {}

  private final Construction block;
  private final Choices choices;
  private final int line;
  private final boolean isMirrored;
  private final Name across;
  private final Name up;

  PolygonMaker(Construction block, List<Name> axes, int line) {
    this.block = block;
    this.line = line;
    choices = block.choices();
    isMirrored = choices.oneIn(2);
    across = axes.get(isMirrored ? 1 : 0);
    up = axes.get(isMirrored ? 0 : 1);
  }

  /** Returns each corner's two coordinates. It is no polygon if they happen to lie on one line. */
  List<List<Decimal>> make(Set<Polygon.Trait> traits) throws DeadEnd, FormatException {
    boolean isRectilinear = traits.contains(Polygon.Trait.RECTILINEAR);
    if (block.count() < 3 || (isRectilinear && block.count() % 2 == 1)) {
      throw new DeadEnd(line);
    }
    List<Point> corners = isRectilinear ? stepped() : jagged();
    boolean isClockwise =
        traits.contains(Polygon.Trait.CLOCKWISE)
            || (!traits.contains(Polygon.Trait.COUNTERCLOCKWISE) && choices.oneIn(2));
    if (isClockwise != isMirrored) {
      Collections.reverse(corners);
    }
    Collections.rotate(corners, choices.below(corners.size()));
    return corners.stream()
        .map(at -> isMirrored ? List.of(at.y, at.x) : List.of(at.x, at.y))
        .toList();
  }

  /** The line between the ends divides the points among the chains. */
  private List<Point> jagged() throws DeadEnd, FormatException {
    List<Point> points =
        distinct(List.of(across, up), block.count()).stream()
            .map(pair -> new Point(pair.get(0), pair.get(1)))
            .sorted(Comparator.comparing(Point::x).thenComparing(Point::y))
            .toList();
    Point left = points.get(0);
    Point right = points.get(points.size() - 1);
    int onTheLine = points.stream().anyMatch(point -> side(left, right, point) > 0) ? -1 : 1;
    List<Point> lower = new ArrayList<>();
    List<Point> upper = new ArrayList<>();
    for (Point point : points) {
      int side = side(left, right, point);
      ((side == 0 ? onTheLine : side) < 0 ? lower : upper).add(point);
    }
    return joined(lower, upper);
  }

  private static int side(Point from, Point to, Point point) {
    return to.x
        .subtract(from.x)
        .multiply(point.y.subtract(from.y))
        .compareTo(to.y.subtract(from.y).multiply(point.x.subtract(from.x)));
  }

  /**
   * Each step adds two corners to one of the chains, and each chain keeps to its own half of the
   * heights.
   */
  private List<Point> stepped() throws DeadEnd, FormatException {
    int sides = block.count() / 2;
    List<Decimal> places = rising(across, sides);
    List<Decimal> heights =
        rising(up, sides == 2 ? 2 : (int) Math.max(4, Math.min(sides, rangeOf(up).count())));
    Map<Boolean, List<Decimal>> steps =
        places.subList(1, sides - 1).stream()
            .collect(Collectors.partitioningBy(unused -> choices.oneIn(2)));
    Range ends = new Range(places.get(0), places.get(sides - 1));
    int half = heights.size() / 2;
    return joined(
        chain(ends, requireNonNull(steps.get(false)), heights.subList(0, half)),
        chain(ends, requireNonNull(steps.get(true)), heights.subList(half, heights.size())));
  }

  private List<Point> chain(Range ends, List<Decimal> steps, List<Decimal> heights) {
    int level = choices.below(heights.size());
    List<Point> chain = new ArrayList<>(List.of(new Point(ends.low(), heights.get(level))));
    for (Decimal step : steps) {
      chain.add(new Point(step, heights.get(level)));
      level = (level + 1 + choices.below(heights.size() - 1)) % heights.size();
      chain.add(new Point(step, heights.get(level)));
    }
    chain.add(new Point(ends.high(), heights.get(level)));
    return chain;
  }

  /** Returns the corners counterclockwise. */
  private static List<Point> joined(List<Point> lower, List<Point> upper) {
    Collections.reverse(upper);
    lower.addAll(upper);
    return lower;
  }

  private List<Decimal> rising(Name axis, int count) throws DeadEnd, FormatException {
    return distinct(List.of(axis), count).stream().map(one -> one.get(0)).sorted().toList();
  }

  /** A point that is taken moves away, ever further. */
  private Set<List<Decimal>> distinct(List<Name> axes, int count) throws DeadEnd, FormatException {
    List<Range> ranges = new ArrayList<>();
    for (Name axis : axes) {
      ranges.add(rangeOf(axis));
    }
    Set<List<Decimal>> points = new LinkedHashSet<>();
    for (int draws = 0; points.size() < count; ) {
      List<Decimal> point = new ArrayList<>();
      for (int axis = 0; axis < axes.size(); axis++) {
        Range range = ranges.get(axis);
        Decimal drawn =
            range.clamp(block.source().draw(axes.get(axis), range, points.size()).size());
        point.add(
            draws == 0 ? drawn : choices.within(range.around(drawn, Decimal.twoTo(draws - 1))));
      }
      draws = points.add(point) ? 0 : draws + 1;
      if (draws > MOST_DRAWS) {
        throw new DeadEnd(line);
      }
    }
    return points;
  }

  private Range rangeOf(Name axis) throws DeadEnd {
    Optional<Expr> low = block.bounds().of(axis, false);
    Optional<Expr> high = block.bounds().of(axis, true);
    if (low.isEmpty() || high.isEmpty()) {
      throw new DeadEnd(line);
    }
    return Range.onGrid(low.get().in(block.values()), high.get().in(block.values()), 0);
  }
}
