package dev.upsolve.judge.format.generate;

import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.plan.Plan;
import dev.upsolve.judge.format.tree.FormatException;
import dev.upsolve.judge.format.tree.Reach;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The cases that one depth adds to the lesser ones, and what has become of them. */
final class Stratum {
  private static final int PROBES = 48;

  /** The cases that have the same greatest size. */
  static final class Group {
    Reach reach = Reach.NONE;
    long open;
    long compared;
  }

  final Depth depth;
  final Windows windows;
  final CaseWalker walker;
  final NavigableMap<Integer, Group> bySize = new TreeMap<>();

  /** Estimates of how many cases it has, and of how many walks find them. */
  double cases;

  double walks;
  boolean isDone;
  private final Trail trail = new Trail();

  /** Estimates its size by walks at random, as Knuth does that of a search tree. */
  Stratum(Plan plan, Reach bounds, Depth depth, Depth lesser) throws FormatException {
    this.depth = depth;
    windows = new Windows(plan, bounds, depth);
    walker = new CaseWalker(plan, trail, windows, new Windows(plan, bounds, lesser));
    Choices chance = new Choices(depth.hashCode());
    for (int probe = 0; probe < PROBES; probe++) {
      trail.restart(chance);
      cases += walker.walk().isPresent() ? trail.fellows() / PROBES : 0;
      walks += trail.fellows() / PROBES;
    }
    trail.restart(null);
  }

  /** Takes one walk, which may find no case. */
  Optional<SmallCases.Case> step(Predicate<String> isWanted) throws FormatException {
    Optional<String> text = walker.walk().filter(isWanted);
    isDone = !trail.advance();
    if (text.isEmpty()) {
      return Optional.empty();
    }
    Group group = bySize.computeIfAbsent(walker.size, size -> new Group());
    group.open++;
    group.reach = walker.widened(group.reach);
    return Optional.of(new SmallCases.Case(text.get(), group));
  }

  /** Long cases and varied ones find few bugs that others miss, so they must be few to go first. */
  double cost() {
    return (1 + cases + walks / 8) * Math.pow(depth.length() * (double) depth.variety(), 3);
  }
}
