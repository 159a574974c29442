package dev.upsolve.judge.format.tree;

import dev.upsolve.judge.format.value.Column;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Range;
import dev.upsolve.judge.format.value.Value;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The values of one input, as far as it has been read or written. */
public final class Values {
  public static final int MOST_VALUES = 20_000_000;
  private static final long MOST_STEPS = 5L * MOST_VALUES;

  private static final int STEPS_A_LOOK = 256;

  private final Symbols symbols;
  private final Column[] columns;
  private final @Nullable Value[] assumed;

  // For each block: how long each column was when it began, its present item, and its items.
  private final int[][] starts;
  private final int[] indices;
  private final int[] counts;
  private Optional<Range> repeats = Optional.empty();
  private long steps;

  public Values(Symbols symbols) {
    this.symbols = symbols;
    columns = new Column[symbols.names.size()];
    Arrays.setAll(columns, name -> new Column());
    assumed = new Value[columns.length];
    starts = new int[symbols.blocks.size()][columns.length];
    indices = new int[starts.length];
    counts = new int[starts.length];
  }

  /** Counts work towards a limit, which keeps any format from hanging. */
  public void spend(long work, int line) throws FormatException {
    boolean isDue = (steps + work) / STEPS_A_LOOK > steps / STEPS_A_LOOK;
    steps += work;
    if (steps > MOST_STEPS) {
      throw new FormatException(
          line, "this takes over " + MOST_STEPS / 1_000_000 + " million steps to follow");
    } else if (isDue && symbols.cutoff.hasPassed()) {
      throw new FormatException(line, "the time ran out before an input was found that meets this");
    }
  }

  /** Forgets all the values, and the work. */
  public void clear() {
    for (int name = 0; name < columns.length; name++) {
      columns[name].truncate(0);
      assumed[name] = null;
    }
    repeats = Optional.empty();
    steps = 0;
  }

  public long steps() {
    return steps;
  }

  public void begin(Block block, int count) {
    for (int name = 0; name < columns.length; name++) {
      starts[block.id][name] = columns[name].size();
    }
    counts[block.id] = count;
    indices[block.id] = 0;
  }

  public void beginItem(Block block, int index) {
    indices[block.id] = index;
    if (block.counter.isPresent()) {
      add(block.counter.get().name(), Decimal.of(index + 1L));
    }
  }

  public int index(Block block) {
    return indices[block.id];
  }

  public int count(Block block) {
    return counts[block.id];
  }

  public int remaining(Block block) {
    return counts[block.id] - indices[block.id] - 1;
  }

  /** Gives a name its next value, and brings the hidden names that follow it up to date. */
  public void add(Name name, Value value) {
    columns[name.id].add(value);
    for (int i = 0; i < name.aggregates.size(); i++) {
      Expr.Aggregate all = name.aggregates.get(i);
      Decimal term =
          all.counted().isPresent() ? Decimal.of(all.matches(name, value)) : all.term().in(this);
      columns[all.running().id].add(
          hasAny(all.running(), all.block()) ? all.fold().apply(all.in(this), term) : term);
    }
    for (int i = 0; i < name.tallies.size(); i++) {
      Name.Tally tally = name.tallies.get(i);
      columns[tally.hidden().id].add(Decimal.of(within(tally.counted(), tally.block()).size()));
    }
  }

  public Value current(Name name) {
    Value instead = assumed[name.id];
    return instead != null ? instead : columns[name.id].last();
  }

  /** Makes a value the present one, without adding it. */
  public void assume(Name name, Value value) {
    assumed[name.id] = value;
  }

  public void stopAssuming(Name name) {
    assumed[name.id] = null;
  }

  public boolean hasAny(Name name, Block block) {
    return columns[name.id].size() > starts[block.id][name.id];
  }

  /** Returns the values that a name has had since a block last began. */
  public List<Value> within(Name name, Block block) {
    return columns[name.id].subList(starts[block.id][name.id], columns[name.id].size());
  }

  /** Whether a value is one of those. */
  public boolean isWithin(Value value, Name name, Block block) {
    return columns[name.id].has(value, starts[block.id][name.id]);
  }

  /** Returns those values as ints, less a number. Any that is too large becomes the nearest. */
  public int[] intsWithin(Name name, Block block, int less) {
    int start = starts[block.id][name.id];
    int[] numbers = new int[columns[name.id].size() - start];
    Decimal base = Decimal.of(less);
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = columns[name.id].get(start + i).size().subtract(base).toInt();
    }
    return numbers;
  }

  public Value at(Name name, Block block, int index) {
    return columns[name.id].get(starts[block.id][name.id] + index);
  }

  /** Returns every value that a name has had. */
  public List<Value> all(Name name) {
    return columns[name.id];
  }

  /** Notes how often a block came whose count nothing bounds. */
  public void noteRepeats(int count) {
    Range these = new Range(Decimal.of(count), Decimal.of(count));
    repeats = Optional.of(repeats.map(these::span).orElse(these));
  }

  public Reach reach() {
    Map<Reach.Measure, Range> ranges = new LinkedHashMap<>();
    for (Node.Field field : symbols.fields) {
      columns[field.name().id]
          .range()
          .ifPresent(range -> ranges.put(Reach.Measure.of(field.name()), range));
    }
    repeats.ifPresent(range -> ranges.put(Reach.Measure.REPEATS, range));
    return new Reach(ranges);
  }

  /** Whether {@link #reach} would add nothing to a known one. This is far quicker. */
  public boolean isWithin(Reach known) {
    for (int i = 0; i < symbols.fields.size(); i++) {
      Name name = symbols.fields.get(i).name();
      Column column = columns[name.id];
      Range range = known.ranges().get(Reach.Measure.of(name));
      for (int at = 0; at < column.size(); at++) {
        if (range == null || !range.holds(column.get(at).size())) {
          return false;
        }
      }
    }
    return repeats.isEmpty();
  }

  /** Records, in an array with a place for each name, a point to go back to. */
  public void mark(int[] sizes) {
    for (int name = 0; name < sizes.length; name++) {
      sizes[name] = columns[name].size();
    }
  }

  public void goBack(int[] mark) {
    for (int name = 0; name < mark.length; name++) {
      columns[name].truncate(mark[name]);
      assumed[name] = null;
    }
  }
}
