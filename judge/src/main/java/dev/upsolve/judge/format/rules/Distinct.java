package dev.upsolve.judge.format.rules;

import com.carrotsearch.hppc.BitMixer;
import com.carrotsearch.hppc.LongHashSet;
import dev.upsolve.judge.format.choice.Sequence;
import dev.upsolve.judge.format.choice.Shape;
import dev.upsolve.judge.format.rules.base.Arguments;
import dev.upsolve.judge.format.rules.base.Construction;
import dev.upsolve.judge.format.rules.base.EdgeTerms;
import dev.upsolve.judge.format.rules.base.FixedBounds;
import dev.upsolve.judge.format.rules.base.ListRule;
import dev.upsolve.judge.format.rules.base.Repair;
import dev.upsolve.judge.format.rules.base.Steering;
import dev.upsolve.judge.format.tree.Block;
import dev.upsolve.judge.format.tree.Comparison;
import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Values;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code distinct(a)} and {@code distinct(x, y)}: no value, or no tuple, comes twice. */
final class Distinct extends ListRule {
  // Where there are fewer than so many possible values for each item, drawing would often collide.
  private static final int DENSE = 4;

  // Drawing a tuple a name at a time fills some rows long before the others.
  private static final int MOST_DRAWN_TUPLES = 30;

  private final Name last;
  private final Optional<Relation> order;

  Distinct(Arguments arguments) throws FormatException {
    super(
        arguments.list().stream().sorted(Comparator.comparingInt(name -> name.id)).toList(),
        arguments);
    last = names.get(names.size() - 1);
    order = names.size() == 2 ? stated.between(first(), last) : Optional.empty();
  }

  @Override
  public Optional<Breach> check(Values values) {
    int count = values.within(first(), block()).size();
    long[] hashes = new long[count];
    HashFilter once = new HashFilter(count);
    HashFilter twice = new HashFilter(count);
    for (int item = 0; item < count; item++) {
      hashes[item] = hashAt(values, item, values.at(last, block(), item));
      if (once.add(hashes[item])) {
        twice.add(hashes[item]);
      }
    }
    LongHashSet seen = new LongHashSet();
    for (int item = 0; item < count; item++) {
      if (twice.mayHave(hashes[item]) && !seen.add(hashes[item])) {
        List<Value> tuple = tupleAt(values, item);
        if (IntStream.range(0, item).anyMatch(earlier -> tupleAt(values, earlier).equals(tuple))) {
          return Breach.at(item, (tuple.size() == 1 ? tuple.get(0) : tuple) + " comes twice");
        }
      }
    }
    return Optional.empty();
  }

  private List<Value> tupleAt(Values values, int item) {
    return names.stream().map(name -> values.at(name, block(), item)).toList();
  }

  private long hashAt(Values values, int item, Value ofLast) {
    long hash = ofLast.hash();
    for (int i = 0; i < names.size() - 1; i++) {
      hash = BitMixer.mix64(hash) + values.at(names.get(i), block(), item).hash();
    }
    return hash;
  }

  @Override
  public List<Comparison> impliedOfCount(FixedBounds bounds) {
    Optional<Expr> room = tuples(bounds);
    if (room.isPresent() && order.filter(relation -> !relation.holds(0)).isPresent()) {
      room =
          bounds
              .pairs(names)
              .map(pairs -> pairs.times(Expr.of(order.get() == Relation.UNEQUAL ? 2 : 1)));
    }
    return room.map(most -> count(Relation.AT_MOST, most)).stream().toList();
  }

  @Override
  public boolean forbidsRepeats(Name name) {
    return names.equals(List.of(name));
  }

  private Optional<Expr> tuples(FixedBounds bounds) {
    List<Expr> spans = names.stream().flatMap(name -> bounds.span(name).stream()).toList();
    return spans.stream()
        .reduce(Expr::times)
        .filter(unused -> spans.size() == names.size() && first().block.form != Block.Form.ONE_OF);
  }

  @Override
  public Optional<EdgeTerms> edgeTerms() {
    return names.size() == 2 && names.stream().allMatch(name -> name.kind.equals(Kind.INTEGER))
        ? Optional.of(
            new EdgeTerms(
                first(),
                last,
                order,
                EnumSet.of(EdgeTerms.Demand.NO_REPEAT),
                Optional.empty(),
                stated.base(names)))
        : Optional.empty();
  }

  @Override
  public Steering construct(Construction block) {
    Values values = block.values();
    long room = tuples(block.bounds()).map(all -> all.in(values).toLong()).orElse(Long.MAX_VALUE);
    boolean isDense = room <= (long) DENSE * block.count();
    if (isDense
        || (names.size() > 1 && block.count() > MOST_DRAWN_TUPLES && room < Long.MAX_VALUE / 2)) {
      return new Dealing(block, room, isDense);
    }
    return names.size() > 1
        ? new Refusing(values)
        : single(
            values,
            block.count(),
            (name, range) -> block.source().draw(name, range, values.index(block())));
  }

  @Override
  public Steering repair(Repair block) {
    return names.size() > 1
        ? Steering.NONE
        : single(block.values(), 0, (name, range) -> block.wanted().get());
  }

  private interface Wish {
    Value of(Name name, Range range) throws FormatException;
  }

  /** Takes each value that is wished for, or else one near it that is still free. */
  private Steering single(Values values, int count, Wish wish) {
    FreshValues fresh = new FreshValues(last, count);
    return new Steering() {
      @Override
      public Value propose(Name name, Range range) throws FormatException {
        Value wanted = wish.of(name, range);
        return fresh.near(wanted instanceof Decimal number ? range.clamp(number) : wanted, range);
      }

      @Override
      public boolean allows(Name name, Value value) {
        return fresh.isNew(value);
      }

      @Override
      public void itemDone() {
        if (values.hasAny(last, block())) {
          fresh.take(values.current(last));
        }
      }
    };
  }

  /** Refuses a last value that would complete a tuple a second time. */
  private final class Refusing implements Steering {
    private final Values values;
    private final LongHashSet seen = new LongHashSet();

    Refusing(Values values) {
      this.values = values;
    }

    @Override
    public boolean allows(Name name, Value value) {
      return !name.equals(last) || !seen.contains(hashAt(values, values.index(block()), value));
    }

    @Override
    public void itemDone() {
      seen.add(hashAt(values, values.index(block()), values.current(last)));
    }
  }

  /** Numbers every possible tuple, and deals those numbers out. */
  private final class Dealing implements Steering {
    private final Construction block;
    private final Steering refusing;
    private final long room;
    private final int @Nullable [] deck;
    private final List<Range> ranges = new ArrayList<>();
    private final Value[] hand = new Value[names.size()];
    private long dealt;

    Dealing(Construction block, long room, boolean isDense) {
      Values values = block.values();
      // A deck has no repeats, unless something else changes what is dealt.
      refusing =
          isDense && block.rules().size() == 1 && names.stream().allMatch(block.bounds()::areAllOf)
              ? Steering.NONE
              : new Refusing(values);
      this.block = block;
      this.room = Math.max(1, room);
      deck = isDense ? block.arrange((int) this.room) : null;
      for (Name name : names) {
        ranges.add(
            name.kind instanceof Kind.Words words
                ? new Range(Decimal.ZERO, Decimal.of(words.words().size() - 1L))
                : Range.onGrid(
                    block.bounds().of(name, false).orElseThrow().in(values),
                    block.bounds().of(name, true).orElseThrow().in(values),
                    name.places()));
      }
    }

    @Override
    public Value propose(Name name, Range range) {
      if (name.equals(first())) {
        deal();
        for (int left = 0;
            left < Values.MOST_VALUES
                && left < room
                && order.isPresent()
                && !order.get().holds(hand[0].compareTo(hand[1]));
            left++) {
          deal();
        }
      }
      return hand[names.indexOf(name)];
    }

    @Override
    public boolean allows(Name name, Value value) {
      return refusing.allows(name, value);
    }

    @Override
    public void itemDone() {
      refusing.itemDone();
    }

    private void deal() {
      long number = deck != null ? deck[(int) (dealt % room)] : sparse();
      dealt++;
      for (int i = names.size() - 1; i >= 0; i--) {
        long count = Math.max(1, ranges.get(i).count());
        Decimal value = ranges.get(i).at(number % count);
        hand[i] =
            names.get(i).kind instanceof Kind.Words words
                ? new Text(words.words().get(value.toInt()))
                : value;
        number /= count;
      }
    }

    private long sparse() {
      Sequence sequence =
          order.isPresent()
              ? Sequence.RANDOM
              : block.shape().map(Shape::values).orElse(Sequence.RANDOM);
      return switch (sequence) {
        case LEAST, IDENTITY -> dealt % room;
        case GREATEST -> room - 1 - dealt % room;
        case RISING, FALLING ->
            sequence
                .valueAt(
                    (int) (dealt % block.count()),
                    block.count(),
                    new Range(Decimal.ZERO, Decimal.of(room - 1)),
                    block.choices())
                .toLong();
        default -> block.choices().below(room);
      };
    }
  }
}
