package dev.upsolve.judge.infer.claims;

import dev.upsolve.judge.infer.align.Alignment;
import dev.upsolve.judge.infer.align.Description;
import dev.upsolve.judge.infer.align.Segment;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import dev.upsolve.judge.statement.Sentence;
import java.util.ArrayList;
import java.util.List;

/**
 * A sentence, or a part of one, and where it stands.
 *
 * @param place the variables of the line that it describes, if it describes one
 */
public record Passage(Sentence sentence, String text, Section section, List<Variable> place) {
  enum Section {
    INPUT,
    LIMITS,
    STORY
  }

  /** Returns those on the input, then those on its limits, and then the story's. */
  static List<Passage> of(Description description, Alignment alignment) {
    List<Passage> passages = new ArrayList<>();
    for (int i = 0; i < description.segments.size(); i++) {
      for (Segment.Part part : description.segments.get(i).parts()) {
        passages.add(
            new Passage(part.sentence(), part.text(), Section.INPUT, alignment.places().get(i)));
      }
    }
    // Beside a picture, the sentences on the input describe no line.
    add(passages.isEmpty() ? description.page.input() : List.of(), Section.LIMITS, passages);
    add(description.page.limits(), Section.LIMITS, passages);
    add(description.page.story(), Section.STORY, passages);
    return passages;
  }

  private static void add(List<Sentence> sentences, Section section, List<Passage> passages) {
    sentences.forEach(
        sentence -> passages.add(new Passage(sentence, sentence.text(), section, List.of())));
  }

  public boolean isStory() {
    return section == Section.STORY;
  }

  /** Whether it surely speaks of the input, as a story does only when it gives a guarantee. */
  public boolean constrains() {
    return !isStory() || Phrase.SURE_PROMISE.isIn(text);
  }

  /** Returns the clause in which something is said. */
  public String clauseOf(Phrase.Match said) {
    int start = 0;
    for (Phrase.Match end : Phrase.CLAUSE_END.in(text)) {
      if (end.start() >= said.end()) {
        return text.substring(start, end.end());
      }
      start = end.end() <= said.start() ? end.end() : start;
    }
    return text.substring(start);
  }

  /**
   * Returns where it says that something is so, and not just that it may be. "May have at most one"
   * says so.
   */
  public List<Phrase.Match> claims(Phrase phrase) {
    return phrase.in(text).stream()
        .filter(
            said ->
                !Phrase.MAY.isIn(clauseOf(said))
                    || Phrase.NO_MORE.isIn(text.substring(said.start(), said.end())))
        .toList();
  }
}
