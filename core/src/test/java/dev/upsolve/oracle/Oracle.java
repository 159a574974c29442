package dev.upsolve.oracle;

import dev.upsolve.problem.Witness;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Knows only a puzzle's rules, reads the raw input itself, and shares no code with the library. */
public interface Oracle {
  /** Returns inputs of one case each, small enough for {@link #answer}. */
  Stream<String> inputs();

  /** Returns the answer, by trying everything. */
  String answer(Scanner input);

  /** Returns the answer that a witness attains, or "illegal" if it breaks a rule. */
  String attained(Scanner input, Witness witness);

  /** The answers that need no witness. */
  default Set<String> impossible() {
    return Set.of();
  }

  /** Returns the oracle of each problem, by the problem's name. */
  static Map<String, Oracle> all() {
    return Map.of(
        "stone-groups", new StoneOracle(),
        "turn-game", new TurnOracle(turn -> turn),
        "turn-game-2", new TurnOracle(turn -> 2 * turn - 1),
        "white-lines", new GridOracle(),
        "branch-assignment", new BranchOracle(),
        "flip-and-shift", new RingOracle());
  }

  /** Whether moves lead from a state to one that meets the goal. */
  static <T> boolean reaches(T start, Function<T, Stream<T>> moves, Predicate<T> goal) {
    Set<T> seen = new HashSet<>(Set.of(start));
    for (Deque<T> open = new ArrayDeque<>(seen); !open.isEmpty(); ) {
      T state = open.remove();
      if (goal.test(state)) {
        return true;
      }
      moves.apply(state).filter(seen::add).forEach(open::add);
    }
    return false;
  }
}
