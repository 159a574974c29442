package dev.upsolve.problems.stonegroups;

import dev.upsolve.problem.Solver;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Breadth-first search for the fewest moves. Subclasses say which states count as one. */
abstract class PileSearch implements Solver<Piles, Levelling> {
  /** Watches the search. */
  interface Listener {
    /** Takes one state, first reached after {@code depth} moves. */
    void reached(int depth, Piles piles);
  }

  private final @Nullable Listener listener;

  PileSearch(@Nullable Listener listener) {
    this.listener = listener;
  }

  /** Returns the size of the visited table for piles with this sum. */
  abstract int states(int sum);

  /** Returns the piles' place in that table, which is never 0. */
  abstract int stateOf(Piles piles);

  abstract Piles pilesOf(int state, int sum);

  @Override
  public Levelling solve(Piles start) {
    int sum = Math.toIntExact(start.sum());
    int[] cameFrom = new int[states(sum)];
    // Each of the three piles is positive, which leaves over half of the table unused.
    int[] queue = new int[cameFrom.length * 3 / 5 + 1];
    queue[0] = stateOf(start);
    cameFrom[queue[0]] = queue[0];
    int reached = 1;
    int depth = 0;
    int depthEnd = 1;
    for (int next = 0; next < reached; next++) {
      if (next == depthEnd) {
        depth++;
        depthEnd = reached;
      }
      Piles piles = pilesOf(queue[next], sum);
      if (listener != null) {
        listener.reached(depth, piles);
      }
      if (piles.areEqual()) {
        return retrace(start, queue[next], depth, cameFrom);
      }
      for (Move move : movesFrom(piles)) {
        int state = stateOf(piles.after(move));
        if (cameFrom[state] == 0) {
          cameFrom[state] = queue[next];
          queue[reached++] = state;
        }
      }
    }
    return Levelling.IMPOSSIBLE;
  }

  private static List<Move> movesFrom(Piles piles) {
    List<Move> moves = new ArrayList<>(3);
    for (int pile = 0; pile < 3; pile++) {
      int other = (pile + 1) % 3;
      if (piles.size(pile) != piles.size(other)) {
        moves.add(piles.moveBetween(pile, other));
      }
    }
    return moves;
  }

  /** Replays the states on the real piles, since a state may have forgotten their order. */
  private Levelling retrace(Piles start, int goal, int depth, int[] cameFrom) {
    int[] path = new int[depth];
    for (int step = depth - 1, state = goal; step >= 0; step--, state = cameFrom[state]) {
      path[step] = state;
    }
    List<Move> moves = new ArrayList<>();
    Piles piles = start;
    for (int state : path) {
      for (Move move : movesFrom(piles)) {
        if (stateOf(piles.after(move)) == state) {
          moves.add(move);
          piles = piles.after(move);
          break;
        }
      }
    }
    return Levelling.by(moves);
  }
}
