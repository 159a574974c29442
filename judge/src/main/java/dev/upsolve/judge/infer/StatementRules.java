package dev.upsolve.judge.infer;

import dev.upsolve.judge.statement.Phrase;
import dev.upsolve.judge.statement.ProblemPage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Turns what a statement says into rules of a draft. The samples can veto each. */
final class StatementRules {
  private static final Rule.Origin STATEMENT = Rule.Origin.STATEMENT;
  private static final Map<Phrase, String> LETTERS =
      new EnumMap<>(Map.of(Phrase.LOWER_CASE, "az", Phrase.UPPER_CASE, "AZ", Phrase.DIGITS, "09"));

  private final Draft draft;
  private final StatedComparisons stated;
  private final Description description;
  private final Map<String, Variable> names;
  private final List<Map<String, Variable>> scopes = new ArrayList<>();
  private final List<List<Variable>> places;

  /** The sentences from which a rule has come that is more than a range. */
  final Set<String> kept = new HashSet<>();

  StatementRules(
      Draft draft,
      Description description,
      List<Map<String, Variable>> scopes,
      Alignment alignment) {
    this.draft = draft;
    this.description = description;
    names = alignment.names();
    for (Map<String, Variable> own : scopes) {
      Map<String, Variable> visible = new HashMap<>(names);
      visible.putAll(own);
      this.scopes.add(visible);
    }
    stated = new StatedComparisons(draft, names);
    places = alignment.places();
  }

  /** Named bounds come first, so that an unnamed one goes only to what is left. */
  void add() {
    ProblemPage page = description.page();
    List<Variable> all = draft.layout.variables;
    for (String sentence : Stream.concat(page.input().stream(), page.limits().stream()).toList()) {
      Chains.in(sentence).forEach(link -> named(link, true));
      ProseBounds.in(sentence).forEach(bound -> named(bound.link(), true));
    }
    if (Phrase.DATE.isIn(description.text())) {
      new Calendars(draft).addDates(Phrase.DAY_FIRST.isIn(description.text()));
    }
    for (int i = 0; i < places.size(); i++) {
      for (String sentence : description.segments().get(i).sentences()) {
        about(sentence, places.get(i));
      }
    }
    page.limits().forEach(sentence -> about(sentence, all));
    for (String sentence : page.story()) {
      Chains.in(sentence).forEach(link -> named(link, false));
      ProseBounds.in(sentence).forEach(bound -> named(bound.link(), false));
    }
    page.input().stream().filter(Phrase.EVERY::isIn).forEach(sentence -> about(sentence, all));
    // Judges differ on whether an empty array has a line of its own, and no sample shows it.
    for (Variable array : all) {
      draft
          .layout
          .countOf(array)
          .filter(count -> array.isArray && count.offset() == 0)
          .flatMap(Shape.Count::slot)
          .map(draft.layout::of)
          .filter(size -> size.least().signum() > 0)
          .ifPresent(size -> stated.bound(size.name, "1", "<=", false));
    }
  }

  /** Applies what a sentence says without names to some variables. */
  private void about(String sentence, List<Variable> candidates) {
    Set<Variable> hadLow = Set.copyOf(draft.lows.keySet());
    Set<Variable> hadHigh = Set.copyOf(draft.highs.keySet());
    List<ProseBounds.Found> bounds = new ArrayList<>(ProseBounds.in(sentence));
    Chains.in(sentence)
        .forEach(
            link -> bounds.add(new ProseBounds.Found(link, Phrase.LENGTH.isIn(sentence), false)));
    boolean hasText = candidates.stream().anyMatch(variable -> variable.isText);
    for (ProseBounds.Found bound : bounds) {
      Link link = unnamed(bound.link());
      // How many there are may have been given on an earlier line.
      boolean looksBack =
          bound.ofCount() && candidates.stream().noneMatch(variable -> variable.counts);
      for (Variable variable : looksBack ? draft.layout.variables : candidates) {
        boolean lacks =
            (link.left().equals(Link.UNNAMED) && !hadHigh.contains(variable))
                || (link.right().equals(Link.UNNAMED) && !hadLow.contains(variable));
        if (lacks && bound.suits(variable, hasText)) {
          stated.offer(link, variable);
        }
      }
    }
    addDivisibility(sentence, candidates);
    addSums(sentence);
    addOrder(sentence, candidates);
    candidates.stream()
        .filter(variable -> variable.isText)
        .forEach(variable -> widen(variable, sentence));
  }

  /** A name that no variable took, such as an element's, is as good as none. */
  private Link unnamed(Link link) {
    UnaryOperator<String> forget =
        side ->
            side.matches("[A-Za-hk-z]\\w*") && stated.formula(side, null).isEmpty()
                ? Link.UNNAMED
                : side;
    return new Link(forget.apply(link.left()), link.relation(), forget.apply(link.right()));
  }

  /** What the story says may be of another thing by the same name, so it only fills gaps. */
  private void named(Link link, boolean trusted) {
    for (Map<String, Variable> scope : scopes) {
      Variable upper = scope.get(link.left());
      Variable lower = scope.get(link.right());
      boolean fillsAGap =
          (upper != null && !draft.highs.containsKey(upper))
              || (lower != null && !draft.lows.containsKey(lower))
              || (upper != null && lower != null);
      if (trusted || fillsAGap) {
        new StatedComparisons(draft, scope).offer(link, null);
      }
    }
  }

  private void addDivisibility(String sentence, List<Variable> candidates) {
    for (Phrase phrase : List.of(Phrase.ODD, Phrase.EVEN, Phrase.MULTIPLE)) {
      for (Phrase.Match match : phrase.in(sentence)) {
        List<String> subjects = ProseBounds.subjectsAt(match, sentence);
        List<Variable> variables =
            subjects.contains(Link.UNNAMED)
                ? candidates
                : subjects.stream().map(names::get).filter(Objects::nonNull).toList();
        Optional<String> modulus =
            phrase == Phrase.MULTIPLE
                ? stated.formula(match.parts().get(0), null)
                : Optional.of("2");
        for (Variable variable : modulus.isEmpty() ? List.<Variable>of() : variables) {
          keep(
              sentence,
              variable.measure() + " % " + modulus.get() + " = " + (phrase == Phrase.ODD ? 1 : 0));
        }
      }
    }
  }

  /** What a sentence says of order needs only that the samples agree, however short they are. */
  private void addOrder(String sentence, List<Variable> candidates) {
    List<Variable> repeated =
        candidates.stream().filter(variable -> variable.isRepeated() && !variable.counts).toList();
    if (repeated.size() == 1 && Phrase.DESCENDING.isIn(sentence)) {
      keep(sentence, "descending(" + repeated.get(0).name + ")");
    } else if (repeated.size() == 1 && Phrase.SORTED.isIn(sentence)) {
      keep(sentence, "sorted(" + repeated.get(0).name + ")");
      draft.offer("distinct(" + repeated.get(0).name + ")", Rule.Origin.SAMPLES);
    }
    if (repeated.size() == 1 && Phrase.DISTINCT.isIn(sentence)) {
      keep(sentence, "distinct(" + repeated.get(0).name + ")");
    } else if (candidates.size() == 2 && Phrase.DISTINCT.isIn(sentence)) {
      keep(sentence, candidates.get(0).name + " != " + candidates.get(1).name);
    }
  }

  private void addSums(String sentence) {
    for (Phrase.Match sum : Phrase.SUM.in(sentence)) {
      String term = sum.parts().get(0).replaceAll("\\[]|\\|", "");
      stated
          .formula(term, null)
          .flatMap(
              each ->
                  stated
                      .formula(sum.parts().get(1), null)
                      .map(most -> "sum(" + each + ") <= " + most))
          .ifPresent(rule -> keep(sentence, rule));
    }
  }

  private void keep(String sentence, String rule) {
    if (draft.offer(rule, STATEMENT)) {
      kept.add(sentence);
    }
  }

  /** "Lower-case letters" allows them all, unless the samples use so few that only those may do. */
  private void widen(Variable text, String sentence) {
    BitSet letters = text.column.letters;
    Rule kind = draft.kinds.get(text);
    if (kind == null
        || !kind.text().startsWith("letters")
        || (letters.cardinality() <= 3 && text.column.count * text.column.longest > 12)) {
      return;
    }
    LETTERS.forEach(
        (phrase, ends) -> {
          if (phrase.isIn(sentence) && !letters.get(ends.charAt(0), ends.charAt(1) + 1).isEmpty()) {
            letters.set(ends.charAt(0), ends.charAt(1) + 1);
            draft.kinds.put(text, new Rule(Alphabets.letters(text, letters), STATEMENT));
          }
        });
  }
}
