package dev.upsolve.judge.infer.align;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import dev.upsolve.judge.format.tree.Expr;
import dev.upsolve.judge.format.value.Decimal;
import dev.upsolve.judge.infer.layout.Hints;
import dev.upsolve.judge.statement.MathText;
import dev.upsolve.judge.statement.Phrase;
import dev.upsolve.judge.statement.ProblemPage;
import dev.upsolve.judge.statement.Sentence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a page says about its input, ready to be held against any layout. */
public final class Description {
  /** The widest constant bounds that the page gives a name. */
  record Limits(Optional<Decimal> least, Optional<Decimal> most) {}

  private static final int MOST_FIXED_LINES = 1000;

  public final ProblemPage page;
  public final List<Segment> segments;

  /** The sections on the input and its limits, as one text. */
  public final String text;

  /** The lines of its picture, and its sentences. */
  final List<String> texts;

  private final Map<String, List<Link>> links = new HashMap<>();
  private final Map<String, List<Link>> bounds = new HashMap<>();
  private final Map<String, Limits> limits = new HashMap<>();
  private final Map<Mention, Optional<Formula>> counts = new HashMap<>();
  private final Map<String, List<List<Mention>>> things = new HashMap<>();
  private final Map<String, Optional<String>> introductions = new HashMap<>();
  private final Map<Phrase, Boolean> said = new EnumMap<>(Phrase.class);

  public Description(ProblemPage page) {
    this.page = page;
    text =
        Stream.concat(page.input().stream(), page.limits().stream())
            .map(Sentence::text)
            .collect(joining("\n"));
    // A story may compare the same names for its own ends, so it only fills gaps.
    bounds.putAll(boundsIn(page.story().stream()));
    bounds.putAll(boundsIn(Stream.concat(page.input().stream(), page.limits().stream())));
    texts =
        Stream.concat(page.picture().stream().map(MathText::plain), sentences().map(Sentence::text))
            .toList();
    List<Segment> drawn = Picture.segments(page.picture());
    segments =
        drawn.stream().anyMatch(segment -> !segment.candidates().isEmpty())
            ? drawn
            : new Prose(bounds.keySet(), text).segments(page.input());
  }

  private Map<String, List<Link>> boundsIn(Stream<Sentence> sentences) {
    Map<String, List<Link>> byName = new HashMap<>();
    for (Link link :
        sentences
            .flatMap(sentence -> linksIn(sentence.text()).stream())
            .filter(Link::orders)
            .toList()) {
      Stream.of(link.left(), link.right())
          .flatMap(side -> side.bareName().stream())
          .filter(name -> !name.name().matches("[a-z]{4,}"))
          .forEach(
              name -> byName.computeIfAbsent(name.name(), unused -> new ArrayList<>()).add(link));
    }
    return byName;
  }

  /** Returns the sentences on the input, then those on its limits, and then the story. */
  public Stream<Sentence> sentences() {
    return Stream.of(page.input(), page.limits(), page.story()).flatMap(List::stream);
  }

  /** Returns the comparisons in a sentence, or in a part of one. */
  public List<Link> linksIn(String sentence) {
    return links.computeIfAbsent(sentence, Chains::in);
  }

  /** Returns the comparisons that have a name alone on one side. */
  List<Link> boundsOf(Mention mention) {
    return bounds.getOrDefault(mention.name(), List.of());
  }

  Limits limitsOf(Mention mention) {
    return limits.computeIfAbsent(
        mention.name(),
        name ->
            new Limits(
                Stream.concat(constants(name, Link::right, Link::left), exceptions(name))
                    .min(Decimal::compareTo),
                constants(name, Link::left, Link::right).max(Decimal::compareTo)));
  }

  /** Returns the -1 of "1 ≤ b ≤ n or b = -1". */
  private Stream<Decimal> exceptions(String name) {
    return Phrase.OR_IS.in(text).stream()
        .filter(said -> said.parts().get(0).equals(name))
        .map(said -> Decimal.of(Long.parseLong(said.parts().get(1))));
  }

  private Stream<Decimal> constants(
      String name, Function<Link, Formula> own, Function<Link, Formula> other) {
    return bounds.getOrDefault(name, List.of()).stream()
        .filter(link -> isJust(own.apply(link), name))
        .flatMap(link -> other.apply(link).constant().stream());
  }

  private static boolean isJust(Formula side, String name) {
    return side.value() instanceof Expr.Use && side.bareName().orElseThrow().name().equals(name);
  }

  /** Returns how many values a sequence has. Every layout asks, so it is parsed once. */
  Optional<Formula> countOf(Mention mention) {
    return counts.computeIfAbsent(mention, Mention::count);
  }

  /** Returns the names in each of the things that a segment's first sentence lists. */
  List<List<Mention>> thingsIn(Segment segment) {
    return things.computeIfAbsent(
        segment.opening(),
        opening -> Phrase.AND.split(opening).stream().map(Mention::listedIn).toList());
  }

  /** Returns the rest of a sentence such as "if t = 1, x and y follow". */
  Optional<String> introductionOf(String keyword) {
    return introductions.computeIfAbsent(
        keyword,
        unused ->
            texts.stream()
                .filter(sentence -> sentence.contains(keyword))
                .flatMap(
                    sentence ->
                        Phrase.COMMAND.in(sentence).stream()
                            .filter(match -> match.parts().contains(keyword))
                            .map(match -> sentence.substring(match.end())))
                .min(Comparator.comparing(rest -> !Commands.NAMES.matcher(rest).find())));
  }

  /** Whether the sections on the input and its limits say it. */
  public boolean says(Phrase phrase) {
    return said.computeIfAbsent(phrase, unused -> phrase.isIn(text));
  }

  /** Whether the page says it anywhere before the output. */
  public boolean mentions(Phrase phrase) {
    return says(phrase) || page.story().stream().map(Sentence::text).anyMatch(phrase::isIn);
  }

  /** Returns what the search for layouts should also try. */
  public Hints hints() {
    return new Hints(
        segments.stream()
            .flatMap(segment -> segment.lines().flatMap(Formula::constant).stream())
            .map(Decimal::toInt)
            .filter(count -> count <= MOST_FIXED_LINES)
            .collect(toCollection(TreeSet::new)),
        says(Phrase.TERMINATOR),
        says(Phrase.TO_END),
        countsPlainly());
  }

  private boolean countsPlainly() {
    List<Formula> counts =
        segments.stream()
            .flatMap(Segment::counts)
            .filter(count -> count.constant().isEmpty())
            .toList();
    return !counts.isEmpty() && counts.stream().allMatch(count -> count.bareName().isPresent());
  }

  /** Whether some comparison has a name alone on one side, as a number's bounds do. */
  public boolean isBounded(String name) {
    return bounds.getOrDefault(name, List.of()).stream()
        .flatMap(link -> Stream.of(link.left(), link.right()))
        .anyMatch(side -> isJust(side, name));
  }
}
