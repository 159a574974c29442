package dev.upsolve.judge.infer.align;

import static java.util.stream.Collectors.joining;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.statement.Phrase;
import dev.upsolve.judge.statement.Sentence;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cuts the description of an input at each line that it turns to.
 *
 * @param bounded the names that some comparison bounds
 * @param whole all that is said of the input
 */
record Prose(Set<String> bounded, String whole) {
  private static final Pattern NO_NAME_BEFORE =
      Pattern.compile("(?s).*(?:[\\d'\".%]|[a-z]{2}-|[A-Za-z]~)");
  private static final Pattern NO_NAME_AFTER =
      Pattern.compile("['\"]|\\.[a-z]|-[a-z]{2}|~[A-Za-z]|-?좌표|축");
  private static final Pattern REMARK =
      Pattern.compile(" ?\\([^()]*[<≤≥≠=](?:[^()]|\\([^()]*\\))*\\)");
  private static final Pattern IN_A_LIST = Pattern.compile("(?:,| ?[와과]| and)? [a-z](?![a-z])");
  private static final int SHORTEST_CLAUSE = 14;

  List<Segment> segments(List<Sentence> sentences) {
    List<List<Segment.Part>> groups = new ArrayList<>(List.of(new ArrayList<>()));
    for (Sentence sentence : sentences) {
      int from = 0;
      for (int cut : cuts(sentence.text())) {
        groups
            .get(groups.size() - 1)
            .add(new Segment.Part(sentence, sentence.text().substring(from, cut)));
        groups.add(new ArrayList<>());
        from = cut;
      }
      groups
          .get(groups.size() - 1)
          .add(new Segment.Part(sentence, sentence.text().substring(from)));
    }
    groups.forEach(parts -> parts.removeIf(part -> part.text().isBlank()));
    return IntStream.range(0, groups.size())
        .filter(i -> !groups.get(i).isEmpty())
        .mapToObj(i -> describing(groups.get(i), i > 0))
        .toList();
  }

  private List<Integer> cuts(String sentence) {
    List<Integer> cuts = new ArrayList<>();
    int last = -1;
    for (Phrase.Match mark : Phrase.LINE.in(sentence)) {
      String between = sentence.substring(Math.max(0, last), mark.start());
      boolean hasNames =
          candidates(between, between.length()).stream().anyMatch(name -> name.sureness() > 0.5);
      // "On the next N lines, each line has" turns to a new line only once.
      boolean isNumbered =
          Phrase.ORDINAL.in(sentence.substring(mark.start(), mark.end())).stream()
              .anyMatch(number -> number.parts().get(0).matches("\\d"));
      boolean echoes =
          last >= 0
              && !hasNames
              && (isNumbered
                  ? between.isBlank()
                  : between.length() < SHORTEST_CLAUSE
                      || mark.end() - mark.start() <= 4
                      || sentence.startsWith("each line", mark.start()));
      if (!echoes) {
        cuts.add(last < 0 && !hasNames ? 0 : mark.start());
      }
      last = mark.end();
    }
    return cuts;
  }

  private Segment describing(List<Segment.Part> parts, boolean isMarked) {
    String opening = parts.get(0).text();
    String plain = REMARK.matcher(opening).replaceAll("");
    Optional<Formula> lines =
        Phrase.LINE_RANGE.in(plain).stream()
            .findFirst()
            .flatMap(range -> Formula.span(range.parts().get(0), range.parts().get(1)))
            .or(
                () ->
                    quantities(Phrase.LINES, plain)
                        .filter(count -> !count.value().equals(Expr.ONE))
                        .findFirst());
    String counting =
        parts.stream()
            .map(part -> REMARK.matcher(part.text()).replaceAll(""))
            .limit(2)
            .filter(Phrase.ITEMS::isIn)
            .findFirst()
            .orElse("");
    List<Formula> items =
        Stream.concat(
                quantities(Phrase.ITEMS, counting),
                Phrase.SINGLE.isIn(plain) ? Formula.of("1").stream() : Stream.empty())
            .toList();
    Segment.Turn turn =
        !isMarked
            ? Segment.Turn.NONE
            : Phrase.LAST_LINE.isIn(opening)
                ? Segment.Turn.LAST_LINE
                : Phrase.NEXT_LINE.isIn(opening) ? Segment.Turn.NEXT_LINE : Segment.Turn.SOME_LINE;
    return new Segment(
        parts,
        turn,
        candidates(parts.stream().map(Segment.Part::text).collect(joining(" ")), opening.length()),
        quantities(Phrase.ORDINAL, plain).findFirst(),
        lines,
        items);
  }

  private static Stream<Formula> quantities(Phrase phrase, String text) {
    return phrase.in(text).stream().flatMap(found -> Formula.of(found.parts().get(0)).stream());
  }

  /** A longer word is a name only if it has an index, or the statement bounds it. */
  private List<Segment.Candidate> candidates(String text, int openingEnd) {
    BitSet doubtful = new BitSet();
    Phrase.NOT_A_VALUE
        .in(text)
        .forEach(
            use -> doubtful.set(use.start() + use.parts().get(0).lastIndexOf(' ') + 1, use.end()));
    Stream.of(Phrase.LINE_RANGE, Phrase.ORDINAL, Phrase.LINES)
        .flatMap(phrase -> phrase.in(text).stream())
        .forEach(use -> doubtful.set(use.start(), use.end()));
    REMARK.matcher(text).results().forEach(remark -> doubtful.set(remark.start(), remark.end()));
    List<String> lists =
        Phrase.COLLECTION.in(text).stream()
            .flatMap(list -> Mention.listedIn(list.parts().get(0)).stream())
            .map(Mention::name)
            .toList();
    Map<String, Segment.Candidate> candidates = new LinkedHashMap<>();
    for (MatchResult found : Mention.PATTERN.matcher(text).results().toList()) {
      Mention mention = Mention.of(found);
      boolean isBounded = bounded.contains(mention.name()) || mention.isIndexed();
      boolean isAnIndex =
          mention.name().matches("[ij]")
              && Stream.of("[%s]", "[%s,", ",%s]", "%s번째", "%s-th")
                  .anyMatch(index -> whole.contains(index.formatted(mention.name())))
              && !isListed(text, found);
      boolean isIntroduced =
          mention.name().matches("[A-Za-z]\\d{0,2}|[c-gst][xy]")
              && (found.start() < openingEnd || isListed(text, found));
      if (!isAnIndex && (isBounded || isIntroduced) && !isInAWord(text, found)) {
        double sureness =
            (isBounded ? 1 : 0.7)
                * (doubtful.get(found.start()) ? 0.25 : 1)
                * (found.start() < openingEnd ? 1 : 0.6);
        add(new Segment.Candidate(mention, sureness, lists.contains(mention.name())), candidates);
      }
    }
    return List.copyOf(candidates.values());
  }

  /** A name takes the place of its surest mention, and the index that says most. */
  private static void add(Segment.Candidate next, Map<String, Segment.Candidate> candidates) {
    String name = next.mention().name();
    Segment.Candidate known = candidates.getOrDefault(name, next);
    boolean saysMore = next.mention().count().isPresent() || !known.mention().isIndexed();
    if (next.sureness() > known.sureness()) {
      candidates.remove(name);
    }
    candidates.put(
        name,
        new Segment.Candidate(
            saysMore && known.mention().count().isEmpty() ? next.mention() : known.mention(),
            Math.max(known.sureness(), next.sureness()),
            next.isList()));
  }

  private static boolean isListed(String text, MatchResult name) {
    return IN_A_LIST.matcher(text).region(name.end(), text.length()).lookingAt()
        || text.substring(0, name.start()).matches("(?s).*(?<![a-z])[a-z][,와과]? ");
  }

  private static boolean isInAWord(String text, MatchResult name) {
    return NO_NAME_BEFORE
            .matcher(text.substring(Math.max(0, name.start() - 3), name.start()))
            .matches()
        || NO_NAME_AFTER.matcher(text).region(name.end(), text.length()).lookingAt();
  }
}
