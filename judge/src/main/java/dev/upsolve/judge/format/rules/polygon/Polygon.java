package dev.upsolve.judge.format.rules.polygon;

import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.Construction;
import dev.upsolve.judge.format.rules.base.FixedBounds;
import dev.upsolve.judge.format.rules.base.ListRule;
import dev.upsolve.judge.format.rules.base.Repair;
import dev.upsolve.judge.format.rules.base.Steering;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.DeadEnd;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Chunk;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Operator;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.format.value.Value;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.GeometryFactory;

/**
 * {@code polygon(x, y)} and its kin: the points, in their order, are the corners of a simple
 * polygon.
 */
public final class Polygon extends ListRule {
  /** What a rule asks beyond that. */
  public enum Trait {
    NONE,
    RECTILINEAR,
    CLOCKWISE,
    COUNTERCLOCKWISE
  }

  // The geometry library works in doubles.
  private static final long GREATEST = 1L << 53;

  private final Trait trait;

  public Polygon(Arguments arguments, Trait trait) throws FormatException {
    super(arguments.integers(2), arguments);
    this.trait = trait;
  }

  @Override
  public Optional<Breach> check(Values values) {
    List<Value> xs = values.within(first(), block());
    List<Value> ys = values.within(names.get(1), block());
    int count = xs.size();
    if (count < 3) {
      return Breach.at(count - 1, "it has fewer than 3 corners");
    }
    Coordinate[] ring = new Coordinate[count + 1];
    Arrays.setAll(
        ring, at -> new Coordinate(coordinate(xs.get(at % count)), coordinate(ys.get(at % count))));
    for (int at = 1; at <= count; at++) {
      Optional<String> fault = faultOf(ring[at - 1], ring[at]);
      if (fault.isPresent()) {
        return Breach.at(Math.min(at, count - 1), fault.get());
      }
    }
    if (!new GeometryFactory().createLinearRing(ring).isSimple()) {
      return Breach.at(count - 1, "two of its sides cross or touch");
    }
    return trait == (Orientation.isCCW(ring) ? Trait.CLOCKWISE : Trait.COUNTERCLOCKWISE)
        ? Breach.at(count - 1, "it goes the other way round")
        : Optional.empty();
  }

  private static double coordinate(Value value) {
    return (double) value.size().toLong();
  }

  private Optional<String> faultOf(Coordinate from, Coordinate to) {
    if (Math.max(Math.abs(to.x), Math.abs(to.y)) >= GREATEST) {
      return Optional.of("a coordinate is too large to check");
    } else if (from.equals2D(to)) {
      return Optional.of("a side has no length");
    }
    return Optional.of("a side slants")
        .filter(unused -> trait == Trait.RECTILINEAR && from.x != to.x && from.y != to.y);
  }

  @Override
  public List<Comparison> implied() {
    return names.stream()
        .map(
            name ->
                new Comparison(
                    new Expr.Absolute(new Expr.Use(name)), Relation.LESS, Expr.of(GREATEST)))
        .toList();
  }

  /**
   * Only a rectilinear one with no corner on a straight side is made, and that has an even number.
   */
  @Override
  public List<Comparison> impliedOfCount(FixedBounds bounds) {
    return trait == Trait.RECTILINEAR
        ? List.of(
            count(Relation.AT_LEAST, Expr.of(4)),
            new Comparison(
                block().count.then(Operator.MODULO, Expr.of(2)), Relation.EQUAL, Expr.ZERO))
        : List.of(count(Relation.AT_LEAST, Expr.of(3)));
  }

  /**
   * Only the first rule on a list is ever asked for a value, so that one makes a polygon for them
   * all.
   */
  @Override
  public Steering construct(Construction block) {
    Set<Trait> traits = EnumSet.noneOf(Trait.class);
    for (ListRule rule : block.rules()) {
      if (rule instanceof Polygon other && other.names.equals(names)) {
        traits.add(other.trait);
      }
    }
    return new Steering() {
      private List<List<Decimal>> corners = List.of();

      @Override
      public Value propose(Name name, Range range) throws DeadEnd, FormatException {
        if (corners.isEmpty()) {
          corners = new PolygonMaker(block, names, line()).make(traits);
        }
        return corners.get(block.values().index(block())).get(names.indexOf(name));
      }
    };
  }

  /** Where corners are dropped, the next one slides along its other side until no side slants. */
  @Override
  public Steering repair(Repair block) {
    Chunk gone = block.gone();
    List<Value> xs = gone.droppedFrom(block.before().apply(first()));
    List<Value> ys = gone.droppedFrom(block.before().apply(names.get(1)));
    if (trait != Trait.RECTILINEAR || gone.width() == 0 || xs.isEmpty()) {
      return Steering.NONE;
    }
    int next = gone.from() % xs.size();
    boolean slidesUp = xs.get(next).equals(xs.get((next + 1) % xs.size()));
    Value level = (slidesUp ? ys : xs).get(Math.floorMod(next - 1, xs.size()));
    return new Steering() {
      @Override
      public @Nullable Value propose(Name name, Range range) {
        return name.equals(names.get(slidesUp ? 1 : 0)) && block.values().index(block()) == next
            ? level
            : null;
      }
    };
  }
}
