package dev.upsolve.problems.stonegroups;

import dev.upsolve.explanation.Words;
import dev.upsolve.problem.Evidence;
import dev.upsolve.problem.FalseWitnessException;
import dev.upsolve.problem.Witness;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The witness is the moves; the check makes them. */
final class StoneEvidence implements Evidence<Piles, Levelling> {
  @Override
  public Optional<Witness> witness(Levelling levelling) {
    if (!levelling.isPossible()) {
      return Optional.empty();
    }
    int[][] moves = new int[levelling.moves().size()][];
    for (int i = 0; i < moves.length; i++) {
      Move move = levelling.moves().get(i);
      moves[i] = new int[] {move.from(), move.to()};
    }
    return Optional.of(Witness.of(new Witness.Rows("moves", moves)));
  }

  @Override
  public void check(Piles start, String answer, Witness witness) {
    long[] piles = {0, start.size(0), start.size(1), start.size(2)};
    for (int[] move : witness.rows("moves")) {
      FalseWitnessException.unless(
          move.length == 2 && isPile(move[0]) && isPile(move[1]), "a move is not two piles");
      FalseWitnessException.unless(
          piles[move[0]] > piles[move[1]], "a move's first pile is not the larger");
      piles[move[0]] -= piles[move[1]];
      piles[move[1]] *= 2;
    }
    FalseWitnessException.unless(
        piles[1] == piles[2] && piles[2] == piles[3], "the piles end unequal");
    FalseWitnessException.unless(answer.equals("1"), "the answer says that none exists");
  }

  private static boolean isPile(int pile) {
    return pile >= 1 && pile <= 3;
  }

  @Override
  public String describe(Witness witness, Words words) {
    List<String> moves =
        Arrays.stream(witness.rows("moves"))
            .map(move -> words.say("witness.move", move[0], move[1]))
            .toList();
    return moves.isEmpty()
        ? words.say("witness.none")
        : words.say("witness.moves", words.list(moves, 6));
  }
}
