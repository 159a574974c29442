package dev.upsolve.judge.infer.claims;

import dev.upsolve.judge.infer.align.Alignment;
import dev.upsolve.judge.infer.align.Mention;
import dev.upsolve.judge.infer.layout.Layout;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds which variables a statement is speaking of. */
public record Subjects(Layout layout, Alignment alignment, Roles roles, List<Passage> passages) {
  private static final Pattern REMARKED_ON =
      Pattern.compile("([^,()]{2,30})\\([^()\\p{L}]*(?:\\d이상 )?$");

  /** How directly some variables are meant, from the surest. */
  public enum Aim {
    NAMED,
    DESCRIBED,
    NEARBY,
    ANYWHERE
  }

  /** What a claim is about: its words, and the variables that they may mean. */
  public record Subject(String words, Aim aim, List<Variable> variables) {}

  /** Returns the variables of a name. One on the line that is being described hides any other. */
  public List<Variable> named(Mention mention, Passage passage) {
    List<Variable> all = alignment.variablesOf(mention);
    List<Variable> here = all.stream().filter(passage.place()::contains).toList();
    return here.isEmpty() ? all : here;
  }

  /** Returns the subject of something that is said, among the variables that it could suit. */
  public Subject of(Passage passage, Phrase.Match said, Predicate<Variable> suits) {
    String words = wordsOf(passage, said);
    List<Variable> named =
        Mention.listedIn(Phrase.LINES.removedFrom(Phrase.ITEMS.removedFrom(words))).stream()
            .flatMap(mention -> named(mention, passage).stream())
            .filter(suits)
            .distinct()
            .toList();
    if (!named.isEmpty()) {
      return new Subject(words, Aim.NAMED, named);
    }
    List<Variable> counted =
        Phrase.NTH_VALUE.in(words).stream()
            .flatMap(
                nth ->
                    passage.place().stream().skip(Long.parseLong(nth.parts().get(0)) - 1).limit(1))
            .filter(suits)
            .toList();
    if (!counted.isEmpty()) {
      return new Subject(words, Aim.DESCRIBED, counted);
    }
    List<Variable> suitable = layout.variables.stream().filter(suits).toList();
    List<Variable> nearby =
        Phrase.EVERY.isIn(words)
            ? List.of()
            : suitable.stream().filter(passage.place()::contains).toList();
    boolean isElsewhere =
        nearby.isEmpty()
            || (Phrase.TOPIC.isIn(passage.text())
                && !Phrase.THESE.isIn(words)
                && described(words, nearby).isEmpty());
    List<Variable> described = described(words, isElsewhere ? suitable : nearby);
    if (!described.isEmpty()) {
      // A line that is described in the same words is meant too.
      return new Subject(
          words,
          Aim.DESCRIBED,
          suitable.stream()
              .filter(
                  variable ->
                      described.stream()
                          .anyMatch(
                              one ->
                                  one.equals(variable)
                                      || (one.isListed()
                                          && variable.isListed()
                                          && roles.areAlike(one, variable)
                                          && roles.likeness(words, one)
                                              == roles.likeness(words, variable))))
              .toList());
    }
    return nearby.isEmpty()
        ? new Subject(words, Aim.ANYWHERE, suitable)
        : new Subject(words, Aim.NEARBY, nearby);
  }

  /** Returns the variables that each of the things in some words is most like. */
  private List<Variable> described(String words, List<Variable> among) {
    return Phrase.AND.split(words).stream()
        .flatMap(
            thing -> {
              int best =
                  among.stream()
                      .mapToInt(variable -> roles.likeness(thing, variable))
                      .max()
                      .orElse(0);
              int enough =
                  Phrase.EVERY.isIn(thing) || Phrase.PAIR.isIn(thing) ? (best + 1) / 2 : best;
              return among.stream()
                  .filter(variable -> best > 0 && roles.likeness(thing, variable) >= enough);
            })
        .distinct()
        .toList();
  }

  /**
   * The subject comes just after, as in "a positive integer n"; or else it is the last one before.
   */
  public String wordsOf(Passage passage, Phrase.Match said) {
    String text = passage.text();
    Optional<String> after =
        Phrase.NAMED_AFTER.in(text.substring(said.end())).stream()
            .findFirst()
            .map(found -> found.parts().get(0))
            .filter(
                names ->
                    Mention.listedIn(names).stream()
                        .anyMatch(name -> !named(name, passage).isEmpty()));
    return after
        .or(
            () ->
                Phrase.SAME_THING.in(text.substring(said.start(), said.end())).stream()
                    .findFirst()
                    .map(same -> same.parts().get(0))
                    .filter(thing -> Mention.listedIn(text.substring(0, said.start())).isEmpty()))
        .or(() -> remarkedOn(text, said.start()))
        .or(() -> lastSubject(text, said.start()))
        .orElseGet(
            () -> {
              int at = passages.indexOf(passage);
              String before =
                  text.substring(0, said.start())
                      .replaceFirst("(?s).*(?:, |[과와] )(?=.*\\p{L}{2})", "");
              boolean goesOn =
                  at > 0
                      && before.length() < 8
                      && !Phrase.LINE.isIn(text)
                      && passages.get(at - 1).place().equals(passage.place())
                      && !passage.place().isEmpty();
              return goesOn
                  ? lastSubject(passages.get(at - 1).text(), Integer.MAX_VALUE).orElse("")
                  : before;
            });
  }

  /** What is said in brackets is said of the words before them. */
  private static Optional<String> remarkedOn(String text, int at) {
    Matcher remark = REMARKED_ON.matcher(text.substring(0, at));
    return remark.find() ? Optional.of(remark.group(1)) : Optional.empty();
  }

  /** "Its length" has the subject before it too. */
  private Optional<String> lastSubject(String text, int before) {
    List<Phrase.Match> all =
        Stream.of(Phrase.TOPIC, Phrase.SUBJECT)
            .flatMap(phrase -> phrase.in(text).stream())
            .filter(subject -> subject.start() < before && subject.end() <= before + 4L)
            .sorted(
                Comparator.comparingInt(Phrase.Match::end)
                    .thenComparingInt(subject -> -subject.start()))
            .toList();
    if (all.isEmpty()) {
      return Optional.empty();
    }
    Phrase.Match last = all.get(all.size() - 1);
    List<String> clauses = Phrase.CLAUSE_END.split(last.parts().get(0));
    String words = clauses.isEmpty() ? "" : clauses.get(clauses.size() - 1);
    return Optional.of(
        Phrase.ATTRIBUTE.is(words)
            ? lastSubject(text, last.start() + last.parts().get(0).length() - words.length() - 4)
                .map(owner -> owner + " " + words)
                .orElse(words)
            : words);
  }
}
