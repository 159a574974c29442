package dev.upsolve.judge.format.generate;

import com.carrotsearch.hppc.LongHashSet;
import dev.upsolve.judge.files.Digest;
import dev.upsolve.judge.format.plan.OuterBounds;
import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.tree.Exhausted;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.tree.Name;
import dev.upsolve.judge.format.tree.Reach;
import dev.upsolve.judge.format.value.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A format's small inputs, each once, the cheapest depth first. It keeps count of those that have
 * been compared, and so knows what has been tried in full. Not thread-safe.
 */
public final class SmallCases {
  private static final int LONGEST = 64;
  private static final int[] VARIETIES =
      IntStream.iterate(2, last -> last < 1 << 20, last -> last + Math.max(1, last / 3)).toArray();

  // A depth is not begun if nearly all its walks would end in an illegal input.
  private static final int WALKS_A_CASE = 30;
  private static final int SPARE_WALKS = 300_000;
  private static final int MOST_WALKS_AT_ONCE = 20_000;

  // Up to so many different values, a claim gains more by another than by length.
  private static final int AMPLE_VARIETY = 4;

  /** One input. */
  public static final class Case {
    public final String text;
    private final Stratum.Group group;

    Case(String text, Stratum.Group group) {
      this.text = text;
      this.group = group;
    }

    /** Notes that it has been compared, or else that it is not legal after all. */
    public void settle(boolean wasCompared) {
      group.open--;
      group.compared += wasCompared ? 1 : 0;
    }
  }

  private final Plan plan;
  private final Reach bounds;
  private final Predicate<String> isWanted;

  // For each variety, the strata that are done, by length. One that adds nothing is its neighbour.
  private final List<List<Stratum>> done = new ArrayList<>();
  private final Map<Depth, Stratum> waiting = new HashMap<>();
  private final List<Stratum> begun = new ArrayList<>();
  private @Nullable Stratum present;
  private boolean isComplete;
  private boolean isStuck;

  /** {@code readsBack} tells whether what was written would also be read as meant. */
  public SmallCases(Plan plan, Predicate<String> readsBack) {
    this.plan = plan;
    bounds = OuterBounds.of(plan);
    // Where the layout is ambiguous, two walks may write the same text.
    LongHashSet written = new LongHashSet();
    isWanted =
        plan.isUnambiguous()
            ? text -> true
            : text -> readsBack.test(text) && written.add(Digest.of(text));
    IntStream.of(VARIETIES).forEach(variety -> done.add(new ArrayList<>()));
  }

  /** Whether every legal input has been given. */
  public boolean isComplete() {
    return isComplete;
  }

  /** Whether the last call found no depth that was small enough. */
  public boolean isStuck() {
    return isStuck;
  }

  /**
   * Returns the next, or nothing after a while of looking. It begins no depth with over so many.
   */
  public Optional<Case> next(double mostCases) throws FormatException {
    for (int walks = 0; walks < MOST_WALKS_AT_ONCE && !isComplete; walks++) {
      Stratum stratum = present == null ? begin(mostCases) : present;
      isStuck = stratum == null;
      if (stratum == null) {
        break;
      }
      Optional<Case> found = stratum.step(isWanted);
      present = stratum.isDone ? null : stratum;
      if (stratum.isDone) {
        done.get(Arrays.binarySearch(VARIETIES, stratum.depth.variety())).add(stratum);
        isComplete = !stratum.walker.wantsLength && !stratum.walker.wantsVariety;
      }
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private @Nullable Stratum begin(double mostCases) throws FormatException {
    Stratum best = null;
    for (int column = 0; column < VARIETIES.length; column++) {
      Stratum next = nextIn(column);
      if (next != null
          && next.cases <= mostCases
          && next.walks <= SPARE_WALKS + WALKS_A_CASE * next.cases
          && (best == null || next.cost() < best.cost())) {
        best = next;
      }
    }
    if (best != null) {
      waiting.remove(best.depth);
      begun.add(best);
    }
    return best;
  }

  /** Returns the next length of one variety, once the variety before it has had that length. */
  private @Nullable Stratum nextIn(int column) throws FormatException {
    List<Stratum> own = done.get(column);
    while (own.size() < LONGEST && !isClosed(own)) {
      List<Stratum> before = column == 0 ? List.of() : done.get(column - 1);
      if (column > 0 && before.size() <= own.size() && !isClosed(before)) {
        return null;
      }
      Stratum neighbour = column == 0 ? null : before.get(Math.min(own.size(), before.size() - 1));
      if (neighbour == null || neighbour.walker.wantsVariety) {
        Depth depth = new Depth(own.size() + 1, VARIETIES[column]);
        if (!waiting.containsKey(depth)) {
          waiting.put(
              depth,
              new Stratum(
                  plan,
                  bounds,
                  depth,
                  new Depth(own.size(), column == 0 ? 0 : VARIETIES[column - 1])));
        }
        return waiting.get(depth);
      }
      own.add(neighbour);
    }
    return null;
  }

  private static boolean isClosed(List<Stratum> column) {
    return !column.isEmpty() && !column.get(column.size() - 1).walker.wantsLength;
  }

  /** Returns the best claim that holds, if any does. */
  public Optional<Exhausted> exhausted() {
    Optional<Exhausted> best = Optional.empty();
    double most = 0;
    for (Stratum stratum : begun) {
      Exhausted claim = claimOf(stratum);
      int variety = Math.min(stratum.depth.variety(), AMPLE_VARIETY);
      double worth = (double) claim.cases() * stratum.depth.length() * variety * variety;
      if (stratum.isDone && worth > most) {
        best = Optional.of(claim);
        most = worth;
      }
    }
    return best;
  }

  /** It stops below any size with which a case was too long for the depth, or was not compared. */
  private Exhausted claimOf(Stratum top) {
    List<Map.Entry<Integer, Stratum.Group>> groups =
        begun.stream()
            .filter(
                one ->
                    one.depth.length() <= top.depth.length()
                        && one.depth.variety() <= top.depth.variety())
            .flatMap(one -> one.bySize.entrySet().stream())
            .toList();
    int limit =
        groups.stream()
            .filter(group -> group.getValue().open > 0)
            .mapToInt(Map.Entry::getKey)
            .reduce(top.walker.leastTooLong, Math::min);
    List<Stratum.Group> whole =
        groups.stream().filter(group -> group.getKey() < limit).map(Map.Entry::getValue).toList();
    Map<Reach.Measure, Range> within =
        new LinkedHashMap<>(
            whole.stream().map(group -> group.reach).reduce(Reach.NONE, Reach::and).ranges());
    // Every word is tried, and a counter follows from its count.
    within
        .keySet()
        .removeIf(
            measure ->
                !bounds.ranges().containsKey(measure) && !measure.equals(Reach.Measure.REPEATS));
    Map<String, String> letters = new LinkedHashMap<>();
    for (Name name : plan.symbols.names) {
      if (name.kind instanceof Kind.Letters all
          && !all.alphabet().equals(top.windows.lettersOf(name))) {
        letters.put(name.text, top.windows.lettersOf(name));
      }
    }
    return new Exhausted(
        whole.stream().mapToLong(group -> group.compared).sum(), new Reach(within), letters);
  }
}
