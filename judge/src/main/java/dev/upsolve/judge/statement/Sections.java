package dev.upsolve.judge.statement;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A page's passages under their headings. */
final class Sections {
  private static final int LONGEST_HEADING = 90;
  private static final List<Phrase> HEADINGS =
      Stream.of(Phrase.values()).filter(phrase -> phrase.name().startsWith("HEAD_")).toList();

  private final Map<Phrase, List<List<Passage>>> sections = new EnumMap<>(Phrase.class);

  Sections(List<Passage> passages) {
    List<Passage> section = open(Phrase.HEAD_STORY);
    boolean isInASample = false;
    for (int at = 0; at < passages.size(); at++) {
      Optional<Phrase> heading = headingOf(passages.get(at));
      if (heading.isEmpty()
          || (isInASample && isSampleText(section, passages.subList(at, passages.size())))) {
        section.add(passages.get(at));
      } else {
        section = open(heading.get());
        isInASample = heading.get() == Phrase.HEAD_SAMPLE_IN;
      }
    }
  }

  /**
   * In plain text a sample's input may have a word such as "notes", and goes on until its output.
   */
  private boolean isSampleText(List<Passage> sample, List<Passage> rest) {
    return sample.stream().noneMatch(Passage::verbatim)
        && headingOf(rest.get(0)).filter(heading -> heading != Phrase.HEAD_SAMPLE_OUT).isPresent()
        && rest.stream()
            .flatMap(passage -> headingOf(passage).stream())
            .filter(
                heading -> heading == Phrase.HEAD_SAMPLE_IN || heading == Phrase.HEAD_SAMPLE_OUT)
            .findFirst()
            .equals(Optional.of(Phrase.HEAD_SAMPLE_OUT));
  }

  private List<Passage> open(Phrase heading) {
    List<Passage> section = new ArrayList<>();
    sections.computeIfAbsent(heading, unused -> new ArrayList<>()).add(section);
    return section;
  }

  /** Below "Examples", "Input" heads a sample. Below "Output", "Problem" is a site's menu. */
  private Optional<Phrase> headingOf(Passage passage) {
    if (passage.verbatim()
        || passage.text().length() > LONGEST_HEADING
        || passage.text().chars().filter(Character::isLetter).count() < 2) {
      return Optional.empty();
    }
    String text = passage.asHeading();
    boolean inExamples =
        sections.containsKey(Phrase.HEAD_EXAMPLES) && sections.containsKey(Phrase.HEAD_INPUT);
    return HEADINGS.stream()
        .filter(phrase -> phrase.is(text))
        .findFirst()
        .map(
            phrase ->
                switch (phrase) {
                  case HEAD_INPUT -> inExamples ? Phrase.HEAD_SAMPLE_IN : phrase;
                  case HEAD_OUTPUT -> inExamples ? Phrase.HEAD_SAMPLE_OUT : phrase;
                  case HEAD_STORY ->
                      sections.containsKey(Phrase.HEAD_OUTPUT) ? Phrase.HEAD_OTHER : phrase;
                  default -> phrase;
                });
  }

  List<List<Passage>> all(Phrase heading) {
    return sections.getOrDefault(heading, List.of());
  }

  /** A header may say "input", then "standard input", before the real section. */
  List<Passage> first(Phrase heading) {
    return all(heading).stream()
        .filter(section -> !isStream(section))
        .findFirst()
        .orElse(List.of());
  }

  List<Passage> story() {
    List<List<Passage>> stories = all(Phrase.HEAD_STORY);
    List<Passage> story = new ArrayList<>(stories.get(stories.size() - 1));
    all(Phrase.HEAD_OUTPUT).stream().filter(Sections::isStream).forEach(story::addAll);
    return story;
  }

  private static boolean isStream(List<Passage> section) {
    return section.stream()
        .map(passage -> passage.text().strip())
        .filter(text -> !text.isEmpty())
        .limit(1)
        .allMatch(Phrase.STREAM::is);
  }
}
