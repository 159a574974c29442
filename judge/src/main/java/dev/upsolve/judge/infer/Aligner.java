package dev.upsolve.judge.infer;

import dev.upsolve.judge.format.Format;
import dev.upsolve.judge.statement.Phrase;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds how a statement's segments best fit the lines of a layout, by a beam search. */
final class Aligner {
  /** What it is worth that a stated count fits the samples, and that a weaker sign does. */
  static final double COUNT = 2.5;

  static final double HINT = 1;

  private static final int BEAM = 8;

  private static final double NAME = 1;
  private static final double NAME_LEFT_OVER = -0.8;
  private static final double OUT_OF_BOUNDS = -3;
  private static final double WRONG_SORT = -1.5;
  private static final double LINE_SKIPPED = -0.8;
  private static final double SAME_LINE = -0.6;
  private static final double NOT_THE_NEXT_LINE = -2;
  private static final double RUNS_ON = -0.5;

  private final Description description;
  private final Layout layout;
  private final List<List<Variable>> lines = new ArrayList<>();

  Aligner(Description description, Layout layout) {
    this.description = description;
    this.layout = layout;
    for (Shape.Line line : layout.lines) {
      lines.add(layout.variablesOn(line));
    }
  }

  Alignment best() {
    double whole = new Outline(description, layout).score();
    List<Alignment> beam = List.of(Alignment.START);
    for (Segment segment : description.segments()) {
      List<Alignment> next = new ArrayList<>();
      boolean turns = Phrase.NEXT_LINE.isIn(segment.sentences().get(0));
      double staying = turns ? NOT_THE_NEXT_LINE : segment.marked() ? SAME_LINE : 0;
      for (Alignment before : beam) {
        // A remark before the first line, or about a line that is done, describes no new one.
        next.add(extended(before, segment, before.line(), before.line(), staying));
        for (int first = before.line() + 1;
            first < Math.min(lines.size(), before.line() + 4);
            first++) {
          for (int last = first; last < Math.min(lines.size(), first + 4); last++) {
            next.add(
                extended(
                    before,
                    segment,
                    first,
                    last,
                    (first - before.line() - 1) * LINE_SKIPPED + (last - first) * RUNS_ON));
          }
        }
      }
      beam =
          next.stream()
              .sorted(Comparator.comparingDouble(one -> -one.score()))
              .limit(BEAM)
              .toList();
    }
    return beam.stream()
        .map(
            done ->
                new Alignment(
                    done.names(),
                    done.places(),
                    done.line(),
                    done.score() + (lines.size() - 1 - done.line()) * LINE_SKIPPED + whole))
        .max(Comparator.comparingDouble(Alignment::score))
        .orElseThrow();
  }

  private Alignment extended(Alignment before, Segment segment, int first, int last, double toll) {
    List<Variable> place =
        first < 0
            ? List.of()
            : lines.subList(first, last + 1).stream().flatMap(List::stream).toList();
    Map<String, Variable> names = new LinkedHashMap<>(before.names());
    boolean isNew = first > before.line();
    double score = before.score() + toll;
    if (first >= 0) {
      score += ofLineCount(segment, layout.lines.get(first), names, isNew);
    }
    score += name(segment, place, names);
    if (isNew) {
      score += ofItems(segment, lines.get(first), names);
      // The names of alternatives are found later, since each has its own.
      score +=
          NAME
              * Math.min(
                  segment.mentions().size(),
                  place.stream().filter(variable -> variable.isAlternative).count());
    }
    return new Alignment(
        names, Stream.concat(before.places().stream(), Stream.of(place)).toList(), last, score);
  }

  /**
   * Gives the segment's new names to the variables that have none, and returns how well they fit.
   */
  private double name(Segment segment, List<Variable> place, Map<String, Variable> names) {
    Deque<Variable> free =
        place.stream()
            .filter(variable -> !names.containsValue(variable) && !variable.isAlternative)
            .collect(Collectors.toCollection(ArrayDeque::new));
    boolean isChoice = place.stream().anyMatch(variable -> variable.isAlternative);
    double score = 0;
    for (Segment.Mention mention : likeliest(segment, free.size(), names)) {
      if ((isChoice && free.isEmpty())
          || names.containsKey(mention.name())
          || isCounted(mention, segment, names)) {
        continue;
      }
      double fit = free.isEmpty() ? 0 : ofMention(mention, free.getFirst(), names);
      if (!free.isEmpty() && fit > NAME_LEFT_OVER) {
        names.put(mention.name(), free.removeFirst());
        score += fit;
      } else {
        score +=
            isBounded(mention) || mention.count().isPresent()
                ? NAME_LEFT_OVER + Math.min(0, fit) / 2
                : NAME_LEFT_OVER / 4;
      }
    }
    return score;
  }

  /** Where names outnumber the values, an index goes first, and then letters that have no range. */
  private List<Segment.Mention> likeliest(
      Segment segment, int values, Map<String, Variable> names) {
    List<Segment.Mention> fresh =
        segment.mentions().stream().filter(mention -> !names.containsKey(mention.name())).toList();
    List<Segment.Mention> kept = new ArrayList<>(fresh);
    Stream.concat(
            fresh.stream().filter(mention -> mention.name().equals("i")),
            fresh.stream()
                .filter(
                    mention ->
                        !isBounded(mention)
                            && mention.count().isEmpty()
                            && !segment.items().contains(mention.name())))
        .distinct()
        .limit(fresh.stream().anyMatch(this::isBounded) ? Math.max(0, fresh.size() - values) : 0)
        .forEach(kept::remove);
    return kept;
  }

  /** In "n integers follow", a name that is new counts the line, if a count has no name yet. */
  private boolean isCounted(Segment.Mention mention, Segment segment, Map<String, Variable> names) {
    if (segment.items().contains(mention.name())) {
      layout.variables.stream()
          .filter(variable -> variable.counts && !names.containsValue(variable) && segment.marked())
          .findFirst()
          .ifPresent(variable -> names.put(mention.name(), variable));
    }
    return names.containsKey(mention.name());
  }

  private boolean isBounded(Segment.Mention mention) {
    return description.links().stream()
        .anyMatch(
            link -> link.left().equals(mention.name()) || link.right().equals(mention.name()));
  }

  private double ofMention(
      Segment.Mention mention, Variable variable, Map<String, Variable> names) {
    double score = isBounded(mention) || mention.count().isPresent() ? NAME : NAME / 2;
    if (isNoNameOf(mention, variable)) {
      return NAME_LEFT_OVER;
    }
    if (description.links().stream().anyMatch(link -> breaks(link, mention.name(), variable))) {
      return OUT_OF_BOUNDS;
    }
    if (mention.count().isEmpty()) {
      return score + (variable.isArray ? WRONG_SORT / 2 : 0);
    } else if (mention.count().get().isEmpty() || variable.isText) {
      return score + (variable.isRepeated() || variable.isText ? 0 : WRONG_SORT);
    }
    return score
        + (counts(mention.count().get(), layout.countOf(variable), names) ? COUNT : WRONG_SORT);
  }

  /** Whether the samples would break a bound, if the variable had this name. */
  private static boolean breaks(Link link, String name, Variable variable) {
    if (!link.relation().matches("[<≤]")) {
      return false;
    } else if (link.left().equals(name)) {
      return Format.valueOf(link.right())
          .filter(most -> variable.greatest().compareTo(most) > 0)
          .isPresent();
    }
    return link.right().equals(name)
        && Format.valueOf(link.left())
            .filter(least -> variable.least().compareTo(least) < 0)
            .isPresent();
  }

  /** A letter of a small alphabet is not its name, and a lone letter has no range. */
  private boolean isNoNameOf(Segment.Mention mention, Variable text) {
    Column column = text.column;
    boolean isALetter =
        mention.name().length() == 1 && column.letters.get(mention.name().charAt(0));
    return text.isText
        && column.letters.cardinality() <= 4
        && (isALetter || (column.longest == 1 && isBounded(mention)));
  }

  private double ofLineCount(
      Segment segment, Shape.Line line, Map<String, Variable> names, boolean isNew) {
    if (segment.lines().isEmpty()) {
      return 0;
    }
    String stated = segment.lines().get();
    List<Shape.Repeat> repeats = layout.repeatsAround(line);
    for (int i = repeats.size() - 1; i >= 0; i--) {
      Optional<Shape.Count> count = repeats.get(i).count();
      Optional<Variable> unnamed =
          count
              .flatMap(Shape.Count::slot)
              .map(layout::of)
              .filter(variable -> !names.containsValue(variable));
      if (unnamed.isPresent() && stated.matches("[A-Za-z]")) {
        names.putIfAbsent(stated, unnamed.get());
      }
      if (counts(stated, count, names)) {
        // "The next m lines" opens a repeat, and is not its second line.
        boolean opens = !repeats.get(i).body().stream().skip(1).toList().contains(line);
        return !opens ? -HINT : isNew ? COUNT : HINT;
      }
    }
    return Link.isConstant(stated) ? -HINT / 2 : -COUNT;
  }

  private double ofItems(Segment segment, List<Variable> line, Map<String, Variable> names) {
    double score = 0;
    for (String stated : segment.items()) {
      boolean fits =
          line.stream()
              .anyMatch(
                  variable -> variable.isText || counts(stated, layout.countOf(variable), names));
      score += !names.keySet().containsAll(Link.namesIn(stated)) ? 0 : fits ? 2 * HINT : -HINT;
    }
    if (segment.singles() > 0 && !line.isEmpty()) {
      score +=
          line.stream().filter(variable -> !variable.isArray).count() == segment.singles()
              ? HINT
              : -HINT;
    }
    return score;
  }

  private boolean counts(String stated, Optional<Shape.Count> count, Map<String, Variable> names) {
    Function<Shape.Slot, String> nameOf =
        slot ->
            names.entrySet().stream()
                .filter(entry -> entry.getValue().equals(layout.of(slot)))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("?");
    return count
        .map(
            known ->
                known
                    .text(nameOf)
                    .replaceAll("[ *]", "")
                    .equalsIgnoreCase(stated.replaceAll("[ *]", "")))
        .orElse(false);
  }
}
