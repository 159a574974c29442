package dev.upsolve.judge.infer.rules;

import static java.util.Objects.requireNonNull;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.tree.Kind;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.format.value.Text;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.draft.Spelling;
import dev.upsolve.judge.infer.layout.Column;
import dev.upsolve.judge.infer.layout.Variable;
import java.util.BitSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Gives each variable the kind that its samples show. */
record Kinds(Draft draft) {
  private static final int MOST_WORDS = 8;
  private static final int SHORTEST_BIT_STRING = 19;
  private static final int FEWEST_OF_A_CLASS = 4;
  private static final int MOST_DIGITS = 1000;
  private static final int PLENTY = 12;

  /** Digits are a string if they are as long as a size says, as in a grid of 0 and 1. */
  void declare() {
    for (Variable variable : draft.layout.variables) {
      if (variable.isText()
          || (mayBeText(variable)
              && variable.column.hasOnly("01")
              && variable.column.longest >= SHORTEST_BIT_STRING)) {
        makeText(variable);
      } else if (variable.name.kind instanceof Kind.Numeric number
          && !number.equals(Kind.INTEGER)) {
        declare(
            variable,
            number.width() > 0
                ? Rule.call("digits", variable, number.width())
                : Rule.call("decimals", variable, number.places()),
            Origin.SAMPLES);
      }
    }
    findCountedDigits();
  }

  /** A number whose length is some count is a string. */
  private void findCountedDigits() {
    for (Variable variable : draft.layout.variables) {
      Column column = variable.column;
      if (variable.line.variables.size() == 1
          && !variable.isArray()
          && column.longest >= 3
          && (column.count > 2
              || column.hasOnly("01")
              || column.longest > 3
              || hasTwin(variable))) {
        tryAsText(variable, () -> Sizes.lengthOf(variable, draft).isPresent());
      }
    }
  }

  private boolean hasTwin(Variable variable) {
    return draft.layout.variables.stream()
        .anyMatch(
            other ->
                !other.equals(variable)
                    && other.line.variables.size() == 1
                    && other.column.shortest == variable.column.longest);
  }

  static boolean mayBeText(Variable variable) {
    return variable.isInteger()
        && !variable.counts
        && variable.joiner.isEmpty()
        && variable.column.isDigits();
  }

  /** Makes a number a string of digits, if something then holds. */
  void tryAsText(Variable variable, BooleanSupplier fits) {
    if (mayBeText(variable)) {
      makeText(variable);
      if (!fits.getAsBoolean()) {
        variable.name.kind = Kind.INTEGER;
        draft.kinds.remove(variable);
      }
    }
  }

  private void makeText(Variable variable) {
    variable.name.kind = new Kind.Letters("");
    setLetters(variable, variable.column.letters, Origin.SAMPLES);
  }

  void setLetters(Variable text, BitSet letters, Origin origin) {
    declare(text, Rule.call("letters", text, new Text(Spelling.of(letters))), origin);
  }

  void setWords(Variable text, List<String> words, Origin origin) {
    text.name.kind = new Kind.Letters("");
    declare(
        text,
        new Rule.Call(
            "words",
            Stream.<Object>concat(Stream.of(text), words.stream().map(Text::new)).toList()),
        origin);
  }

  private void declare(Variable variable, Rule kind, Origin origin) {
    draft.kinds.put(variable, new Draft.Sourced<>(kind, origin));
  }

  private List<Variable> unstated() {
    return draft.layout.variables.stream()
        .filter(
            variable ->
                variable.isText()
                    && requireNonNull(draft.kinds.get(variable)).origin() == Origin.SAMPLES)
        .toList();
  }

  /** A few words that come again and again are all the words. */
  void narrow() {
    for (Variable text : unstated()) {
      Column column = text.column;
      List<String> words = column.kinds().stream().sorted().toList();
      boolean areFew =
          column.count == column.kept.size()
              && words.size() <= MOST_WORDS
              && 3 * words.size() <= 2 * column.count;
      if (areFew
          && column.longest > 1
          && text.line.variables.size() > 1
          && !draft.isStated(text, true)
          && words.stream().allMatch(word -> word.matches("\\p{L}+"))) {
        setWords(text, words, Origin.SAMPLES);
      } else {
        new Skeletons(draft).add(text);
      }
    }
  }

  /**
   * Strings that are alike share their letters, several letters of a class stand for all of it, and
   * a sentence with a sign may have any.
   */
  void widen() {
    List<Variable> texts =
        unstated().stream()
            .filter(
                text ->
                    requireNonNull(draft.kinds.get(text)).value() instanceof Rule.Call call
                        && call.word().equals("letters"))
            .toList();
    for (Variable text : texts) {
      BitSet letters = new BitSet();
      List<Column> alike =
          texts.stream()
              .map(other -> other.column)
              .filter(other -> other.letters.intersects(text.column.letters))
              .toList();
      alike.forEach(other -> letters.or(other.letters));
      int length = alike.stream().mapToInt(other -> other.count * other.longest).sum();
      for (String ends : List.of("az", "AZ", "09")) {
        int seen = letters.get(ends.charAt(0), ends.charAt(1) + 1).cardinality();
        if (seen > FEWEST_OF_A_CLASS
            || (seen > 0 && letters.cardinality() > PLENTY)
            || (ends.equals("09") && !letters.get('2', ':').isEmpty() && length < 4 * PLENTY)) {
          letters.set(ends.charAt(0), ends.charAt(1) + 1);
        }
      }
      if (areOfPunctuatedProse(letters)) {
        letters.set('!', '~' + 1);
      }
      setLetters(text, letters, Origin.SAMPLES);
    }
  }

  private static boolean areOfPunctuatedProse(BitSet letters) {
    return letters.get(' ')
        && letters.cardinality() > PLENTY
        && letters.stream().anyMatch(Character::isLetter)
        && letters.stream().anyMatch(sign -> sign != ' ' && !Character.isLetterOrDigit(sign));
  }

  /** A number of hundreds of digits is much quicker to make as a string. */
  void spellOutHugeNumbers() {
    for (Variable number : draft.layout.variables) {
      int digits =
          draft
              .constantLimit(number, true)
              .map(high -> high.subtract(Decimal.ONE).toBigDecimal().precision())
              .orElse(0);
      if (digits > MOST_DIGITS
          && mayBeText(number)
          && draft.constantLimit(number, false).orElse(number.least()).signum() >= 0
          && number.least().signum() > 0
          && draft.rules.keySet().stream().noneMatch(Rule.AnyOf.class::isInstance)) {
        makeText(number);
        draft.lows.put(number, new Draft.Sourced<>(Expr.ONE, Origin.STATEMENT));
        draft.highs.put(number, new Draft.Sourced<>(Expr.of(digits), Origin.STATEMENT));
        draft.offer(Rule.call("matches", number, new Text("[1-9][0-9]*")), Origin.STATEMENT);
      }
    }
  }
}
