package dev.upsolve.judge.infer.claims;

import dev.upsolve.judge.format.value.Relation;
import dev.upsolve.judge.infer.align.Mention;
import dev.upsolve.judge.statement.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the bounds that a statement gives in words. */
public final class BoundClaims {
  /** A bound. It is vague if it only says "positive" or the like. */
  public record Claim(
      Passage passage, Phrase.Match said, Relation relation, String limit, boolean isVague) {
    public String words() {
      return passage.text().substring(said.start(), said.end());
    }
  }

  private static final Map<Phrase, Relation> RELATIONS =
      new EnumMap<>(
          Map.of(
              Phrase.AT_MOST,
              Relation.AT_MOST,
              Phrase.LESS,
              Relation.LESS,
              Phrase.AT_LEAST,
              Relation.AT_LEAST,
              Phrase.GREATER,
              Relation.GREATER));
  private static final Pattern UNNAMED =
      Pattern.compile(
          "(?<![\\w.^])(-?[\\d^* ]+?) ?([<≤]) ?([^<≤]*\\p{L}[^<≤]*?) ?([<≤]) ?(\\d(?:[\\d^*]| \\*"
              + " )*)");

  private static final Pattern BARE = Pattern.compile("\\(([<≤]) ?(\\d[\\d^* ]*)\\)");

  /** The vague ones come last, and before them those that may only number something. */
  public final List<Claim> all = new ArrayList<>();

  private final Statement statement;

  public BoundClaims(Statement statement) {
    this.statement = statement;
    statement.passages.forEach(this::find);
    all.sort(
        Comparator.comparing(Claim::isVague)
            .thenComparing(claim -> Phrase.NUMBERING.isIn(claim.words())));
  }

  private void find(Passage passage) {
    String text = passage.text();
    RELATIONS.forEach(
        (phrase, relation) ->
            phrase.in(text).forEach(said -> claim(passage, said, relation, said.parts().get(0))));
    for (Phrase range : List.of(Phrase.BETWEEN, Phrase.HALF_OPEN)) {
      for (Phrase.Match said :
          range.in(text).stream().filter(ends -> ends.parts().get(0).matches("-?\\d.*")).toList()) {
        claim(passage, said, Relation.AT_LEAST, said.parts().get(0));
        claim(
            passage,
            said,
            range == Phrase.BETWEEN ? Relation.AT_MOST : Relation.LESS,
            said.parts().get(1));
      }
    }
    for (Phrase.Match said : Phrase.INT_RANGE.in(text)) {
      all.add(new Claim(passage, said, Relation.AT_LEAST, "-2^31", true));
      claim(passage, said, Relation.LESS, "2^31");
    }
    Phrase.NON_NEGATIVE
        .in(text)
        .forEach(said -> all.add(new Claim(passage, said, Relation.AT_LEAST, "0", true)));
    Phrase.POSITIVE
        .in(text)
        .forEach(
            said ->
                all.add(
                    new Claim(
                        passage,
                        said,
                        Relation.AT_LEAST,
                        Phrase.OR_ZERO.isIn(passage.clauseOf(said)) ? "0" : "1",
                        true)));
    for (MatchResult remark : BARE.matcher(text).results().toList()) {
      claim(
          passage,
          new Phrase.Match(remark.start(1), remark.end(), List.of()),
          remark.group(1).equals("<") ? Relation.LESS : Relation.AT_MOST,
          remark.group(2));
    }
    // Between two numbers there may be a noun, or a name that no variable took.
    for (MatchResult chain : UNNAMED.matcher(text).results().toList()) {
      if (!chain.group(3).matches(".*\\b[ij]\\b(?!]).*")
          && Mention.listedIn(chain.group(3)).stream()
              .allMatch(name -> statement.subjects.named(name, passage).isEmpty())) {
        Phrase.Match said = new Phrase.Match(chain.end(3), chain.end(), List.of());
        claim(
            passage,
            said,
            chain.group(2).equals("<") ? Relation.GREATER : Relation.AT_LEAST,
            chain.group(1));
        claim(
            passage,
            said,
            chain.group(4).equals("<") ? Relation.LESS : Relation.AT_MOST,
            chain.group(5));
      }
    }
  }

  private void claim(Passage passage, Phrase.Match said, Relation relation, String limit) {
    if (Phrase.PLACES.in(passage.text()).stream()
        .anyMatch(places -> places.start() < said.end() + 4 && said.start() < places.end())) {
      return;
    }
    all.add(new Claim(passage, said, relation, limit, false));
    if (relation.capsLeft()
        && (Phrase.ABSOLUTE.isIn(passage.clauseOf(said))
            || Phrase.ABSOLUTE.isIn(statement.subjects.wordsOf(passage, said)))) {
      all.add(new Claim(passage, said, relation.mirrored(), "-(" + limit + ")", false));
    }
  }
}
