package dev.upsolve.judge.infer.claims;

import dev.upsolve.judge.statement.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds where a statement lists the values that something may have, as in "R, G or B". */
public final class Listings {
  /** Some values. They are codes if each comes with its meaning, as in "0 is empty, 1 a wall". */
  public record Listing(
      Passage passage, Phrase.Match said, List<String> values, boolean areCodes) {}

  private static final Pattern QUOTED = Pattern.compile("'([^' ]{1,20}| )'|\"([^\" ]{1,20})\"");
  private static final Pattern ITEM =
      Pattern.compile(
          QUOTED.pattern()
              + "|(?<![\\w.^+-])(-?\\d++(?:\\.\\d+)?(?![\\w^])|[A-Za-z][\\w+-]*|(?<= )[#.?*@](?=["
              + " ,.가-힣]))");
  private static final Pattern GLOSS = Pattern.compile("^ ?\\([^()]*\\)");
  private static final Pattern KEY = Pattern.compile("(?<!\\S)([\\w+-]{1,3}): ");
  private static final int FEWEST_ROWS = 3;

  final List<Listing> all = new ArrayList<>();

  Listings(List<Passage> passages) {
    for (boolean ofStory : new boolean[] {false, true}) {
      List<Passage> part =
          passages.stream().filter(passage -> passage.isStory() == ofStory).toList();
      part.forEach(this::addRuns);
      part.forEach(passage -> addGathered(List.of(passage)));
      addGathered(part);
      addTables(part);
      addMarked(KEY, part);
    }
  }

  private static String valueOf(MatchResult item) {
    return IntStream.rangeClosed(1, item.groupCount())
        .mapToObj(item::group)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }

  /** Beside quoted values, a bare word is prose. */
  private static Stream<String> valuesOf(List<MatchResult> run) {
    List<MatchResult> quoted = run.stream().filter(item -> item.group(3) == null).toList();
    return (quoted.size() > 1 ? quoted : run).stream().map(Listings::valueOf);
  }

  private void addRuns(Passage passage) {
    String text = passage.text();
    List<MatchResult> items =
        ITEM.matcher(text).results().filter(item -> !item.group().matches("or|and")).toList();
    int first = 0;
    for (int next = 1; next <= items.size(); next++) {
      int end = items.get(next - 1).end();
      if (next == items.size()
          || !Phrase.OR.is(
              GLOSS.matcher(text.substring(end, items.get(next).start())).replaceFirst(""))) {
        if (next - first > 1 && !text.startsWith(", …", end)) {
          add(
              passage,
              new Phrase.Match(items.get(first).start(), end, List.of()),
              valuesOf(items.subList(first, next)),
              false);
        }
        first = next;
      }
    }
  }

  private void addMarked(Pattern mark, List<Passage> passages) {
    for (Passage first :
        passages.stream()
            .filter(passage -> mark.matcher(passage.text()).find())
            .limit(1)
            .toList()) {
      add(
          first,
          wholeOf(first),
          passages.stream()
              .flatMap(passage -> mark.matcher(passage.text()).results())
              .map(Listings::valueOf),
          false);
    }
  }

  private void addGathered(List<Passage> passages) {
    addMarked(QUOTED, passages);
    for (Passage first :
        passages.stream().filter(passage -> Phrase.CODE.isIn(passage.text())).limit(1).toList()) {
      add(
          first,
          wholeOf(first),
          passages.stream()
              .flatMap(passage -> Phrase.CODE.in(passage.text()).stream())
              .map(code -> code.parts().get(0)),
          true);
    }
  }

  /** The rows of a table, or the items of a list, each start with a value. */
  private void addTables(List<Passage> passages) {
    List<String> starts = new ArrayList<>();
    for (int row = 0; row <= passages.size(); row++) {
      Matcher start = ITEM.matcher(row < passages.size() ? passages.get(row).text() : "");
      if (start.lookingAt() && !start.group().matches("[A-Z][a-z]+")) {
        starts.add(valueOf(start));
      } else {
        if (starts.size() >= FEWEST_ROWS) {
          add(passages.get(row - 1), wholeOf(passages.get(row - 1)), starts.stream(), false);
        }
        starts.clear();
      }
    }
  }

  private static Phrase.Match wholeOf(Passage passage) {
    return new Phrase.Match(passage.text().length(), passage.text().length(), List.of());
  }

  private void add(Passage passage, Phrase.Match said, Stream<String> values, boolean areCodes) {
    List<String> distinct = values.distinct().toList();
    if (distinct.size() > 1) {
      all.add(new Listing(passage, said, distinct, areCodes));
    }
  }
}
