package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.infer.claims.Listings;
import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Spelling;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gives a string the letters, or the words, that a statement says it has. */
record StatedLetters(Draft draft, Statement statement, Kinds kinds) {
  private static final Map<Phrase, String> CLASSES =
      new EnumMap<>(
          Map.of(
              Phrase.LOWER_CASE,
              "az",
              Phrase.UPPER_CASE,
              "AZ",
              Phrase.DIGITS,
              "09",
              Phrase.BINARY,
              "01",
              Phrase.ANY_CHARACTER,
              "!~"));
  private static final Pattern CHARACTER = Pattern.compile("(?<=['\"(])[!-~](?=['\")])");
  private static final int FEW_DIGITS = 3;

  /** What the input's description says comes before what the story does. */
  void add(Variable text) {
    if (!addListed(text, false) && !addClasses(text, false) && !addListed(text, true)) {
      addClasses(text, true);
    }
  }

  /** A list that has all that the samples have is taken to be complete. */
  private boolean addListed(Variable text, boolean ofStory) {
    List<String> letters = text.column.letters.stream().mapToObj(Character::toString).toList();
    for (Listings.Listing listing :
        statement.listings.stream().filter(one -> one.passage().isStory() == ofStory).toList()) {
      List<String> single = listing.values().stream().filter(value -> value.length() == 1).toList();
      boolean isOfLetters =
          single.size() > 1
              && single.containsAll(letters)
              && !Phrase.LETTER_RANGE.isIn(listing.passage().text());
      if (isOfLetters) {
        BitSet all = new BitSet();
        single.forEach(letter -> all.set(letter.charAt(0)));
        kinds.setLetters(text, all, Origin.STATEMENT);
      } else if (text.column.longest > 1
          && listing.values().containsAll(text.column.kinds())
          && !Phrase.EXAMPLE.isIn(listing.passage().text())
          && listing.values().stream().map(word -> word.matches("[\\d.]+")).distinct().count() == 1
          && !(ofStory && text.column.isDigits())) {
        kinds.setWords(text, listing.values(), Origin.STATEMENT);
      } else {
        continue;
      }
      statement.listings.stream()
          .filter(same -> same.values().equals(listing.values()))
          .forEach(same -> statement.noteRange(same.passage()));
      return true;
    }
    return false;
  }

  /** What is said of this string holds; or else what is said of any, if it suits its samples. */
  private boolean addClasses(Variable text, boolean ofStory) {
    for (boolean isOwn : new boolean[] {true, false}) {
      BitSet letters = new BitSet();
      for (Passage passage :
          statement.passages.stream().filter(one -> one.isStory() == ofStory).toList()) {
        BitSet said = classesIn(passage, text, isOwn);
        if (said.intersects(text.column.letters)) {
          CHARACTER
              .matcher(ofStory ? "" : passage.text())
              .results()
              .forEach(quoted -> said.set(quoted.group().charAt(0)));
          letters.or(said);
          statement.noteRange(passage);
        }
      }
      if (!letters.isEmpty() && !isFreeText(text, letters)) {
        if (letters.get('0', ':').isEmpty()
            && text.column.letters.get('0', ':').cardinality() > FEW_DIGITS) {
          addRange("09", letters);
        }
        letters.or(text.column.letters);
        kinds.setLetters(text, letters, Origin.STATEMENT);
        return true;
      }
    }
    return false;
  }

  /**
   * Sentences that have several signs which the page does not mention may have any. It may name a
   * full stop or a comma in words.
   */
  private static boolean isFreeText(Variable text, BitSet stated) {
    String signs = Spelling.of(text.column.letters).replaceAll("\\w(-\\w)?| ", "");
    return text.column.letters.get(' ')
        && !signs.matches("[.,]*")
        && signs.chars().filter(sign -> !stated.get(sign)).count() > 1;
  }

  private BitSet classesIn(Passage passage, Variable text, boolean isOwn) {
    BitSet letters = new BitSet();
    Predicate<Phrase.Match> applies =
        said ->
            !isOwn
                || statement
                    .subjects
                    .of(passage, said, Variable::isText)
                    .variables()
                    .contains(text);
    Phrase.LETTER_RANGE.in(passage.text()).stream()
        .filter(applies)
        .forEach(range -> addRange(String.join("", range.parts()), letters));
    Phrase.FIRST_LETTERS
        .in(passage.text())
        .forEach(
            first -> {
              char start = Phrase.UPPER_CASE.isIn(passage.text()) ? 'A' : 'a';
              addRange(
                  "" + start + (char) (start + Integer.parseInt(first.parts().get(0)) - 1),
                  letters);
            });
    Phrase.BASE.in(passage.text()).stream()
        .map(base -> Integer.valueOf(base.parts().get(0)))
        .filter(base -> base <= 10)
        .forEach(base -> addRange("0" + (base - 1), letters));
    BitSet ranges = (BitSet) letters.clone();
    CLASSES.forEach(
        (phrase, ends) -> {
          boolean isNarrowed =
              phrase == Phrase.ANY_CHARACTER
                  && Phrase.ONE_OF.isIn(passage.text())
                  && !letters.isEmpty();
          if (!isNarrowed
              && ranges.get(ends.charAt(0), ends.charAt(1) + 1).isEmpty()
              && phrase.in(passage.text()).stream().anyMatch(applies)) {
            addRange(ends, letters);
          }
        });
    if (letters.get('A', '{').isEmpty()
        && Phrase.LETTERS.in(passage.text()).stream().anyMatch(applies)) {
      Stream.of("az", "AZ")
          .filter(ends -> !text.column.letters.get(ends.charAt(0), ends.charAt(1) + 1).isEmpty())
          .forEach(ends -> addRange(ends, letters));
    }
    return letters;
  }

  private static void addRange(String ends, BitSet letters) {
    if (ends.charAt(0) < ends.charAt(1)
        && (Character.getType(ends.charAt(0)) == Character.getType(ends.charAt(1))
            || ends.equals("!~"))) {
      letters.set(ends.charAt(0), ends.charAt(1) + 1);
    }
  }
}
