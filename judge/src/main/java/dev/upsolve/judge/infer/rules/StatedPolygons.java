package dev.upsolve.judge.infer.rules;

import dev.upsolve.judge.infer.claims.Passage;
import dev.upsolve.judge.infer.claims.Statement;
import dev.upsolve.judge.infer.draft.Draft;
import dev.upsolve.judge.infer.draft.Origin;
import dev.upsolve.judge.infer.draft.Rule;
import dev.upsolve.judge.infer.layout.InputLine;
import dev.upsolve.judge.infer.layout.Variable;
import dev.upsolve.judge.statement.Phrase;
import java.util.List;

/** Finds the points that a statement says are a polygon's corners, in their order. */
record StatedPolygons(Draft draft, Statement statement) {
  // A rectangle is the plainest example of any polygon.
  private static final int RECTANGLE = 4;

  void add() {
    for (InputLine line :
        statement.description.mentions(Phrase.POLYGON)
            ? draft.layout.lines
            : List.<InputLine>of()) {
      List<Passage> passages =
          statement.passages.stream()
              .filter(
                  passage ->
                      line.variables.size() == 2 && passage.place().containsAll(line.variables))
              .toList();
      if (says(passages, Phrase.POLYGON)
          && says(passages, Phrase.IN_ORDER)
          && offer("polygon", line, Origin.STATEMENT)) {
        addTraits(line, passages);
      }
    }
  }

  private void addTraits(InputLine line, List<Passage> passages) {
    boolean isClockwise = says(passages, Phrase.CLOCKWISE);
    if (isClockwise != says(passages, Phrase.COUNTERCLOCKWISE)) {
      offer(isClockwise ? "clockwise" : "counterclockwise", line, Origin.STATEMENT);
    }
    Variable x = line.variables.get(0);
    if (x.column.count > RECTANGLE * draft.sampleCount()) {
      offer("rectilinear", line, Origin.SAMPLES);
    }
    passages.stream()
        .filter(passage -> Phrase.POLYGON.isIn(passage.text()))
        .forEach(passage -> statement.note(passage, !Phrase.CONVEX.isIn(passage.text())));
  }

  private static boolean says(List<Passage> passages, Phrase phrase) {
    return passages.stream().map(Passage::text).anyMatch(phrase::isIn);
  }

  private boolean offer(String word, InputLine line, Origin origin) {
    return draft.offer(Rule.call(word, line.variables.get(0), line.variables.get(1)), origin);
  }
}
