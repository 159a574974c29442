package dev.upsolve.judge.format.generate;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.format.choice.Choices;
import dev.upsolve.judge.format.choice.Scale;
import dev.upsolve.judge.format.choice.Sequence;
import dev.upsolve.judge.format.choice.Shape;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.format.value.Value;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Spells the strings of one name, in a manner that it keeps for a whole input. */
final class StringMaker {
  private enum Manner {
    RANDOM,
    MOSTLY_ONE,
    RUNS,
    PERIODIC,
    MIRRORED
  }

  private static final int TRIES = 30;

  private final String alphabet;
  private final String favourites;
  private final Manner manner;
  private final int period;
  private final Choices choices;
  private final @Nullable Sequence sequence;

  StringMaker(Kind.Letters kind, Drawing drawing) {
    Scale scale = drawing.scale();
    sequence = drawing.recipe().shape().map(Shape::values).orElse(null);
    this.alphabet = kind.alphabet();
    choices = drawing.choices();
    boolean isPlain = scale.magnitude() == Scale.Magnitude.FEW;
    manner = isPlain || choices.oneIn(2) ? Manner.RANDOM : choices.among(List.of(Manner.values()));
    period = 1 + choices.below(isPlain ? 2 : 3);
    // Few letters make the repeats that most bugs in strings need.
    int[] order = choices.permutation(alphabet.length());
    int few = !isPlain && choices.oneIn(3) ? alphabet.length() : 1 + period;
    favourites =
        Arrays.stream(order)
            .limit(Math.max(2, few))
            .mapToObj(i -> String.valueOf(alphabet.charAt(i)))
            .collect(joining());
  }

  /**
   * Returns a string. So many more of the same length are taken to follow it in its block.
   *
   * @param item its number there, or -1 if it need not keep to a shape
   */
  String make(int length, int item, int following, Quotas quotas) {
    char[] letters = new char[length];
    for (int i = 0; i < length; i++) {
      // A pattern moves on by one with each row, so that a grid is chequered and not striped.
      letters[i] =
          sequence == null
              ? next(letters, i)
              : item < 0
                  ? any(alphabet)
                  : alphabet.charAt(
                      sequence.placeAt((i + item) % length, length, alphabet.length(), choices));
      if (!quotas.isEmpty()) {
        letters[i] = steered(letters[i], (long) following * length + length - i, quotas);
      }
    }
    // Two spaces in a row are seldom legal.
    for (int i = 0; i < length && alphabet.length() > 1; i++) {
      if (letters[i] == ' ' && i > 0 && letters[i - 1] == ' ') {
        letters[i] = alphabet.charAt(alphabet.charAt(0) == ' ' ? 1 : 0);
      }
    }
    return new String(letters);
  }

  private char next(char[] letters, int at) {
    return switch (manner) {
      case RANDOM -> any(favourites);
      case MOSTLY_ONE ->
          choices.oneIn(4 * period * period) ? any(favourites) : favourites.charAt(0);
      case RUNS -> at == 0 || choices.oneIn(4) ? any(favourites) : letters[at - 1];
      case PERIODIC -> at < period ? any(favourites) : letters[at - period];
      case MIRRORED -> 2 * at < letters.length ? any(favourites) : letters[letters.length - 1 - at];
    };
  }

  private char steered(char wanted, long places, Quotas quotas) {
    String letter =
        quotas.owed(places, choices).map(Value::toString).orElse(String.valueOf(wanted));
    for (int tries = 0; tries < TRIES && !quotas.allows(new Text(letter)); tries++) {
      letter = String.valueOf(any(alphabet));
    }
    quotas.take(new Text(letter));
    return letter.isEmpty() ? wanted : letter.charAt(0);
  }

  private char any(String letters) {
    return letters.charAt(choices.below(letters.length()));
  }
}
