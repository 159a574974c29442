package dev.upsolve.judge.infer;

import static dev.upsolve.judge.infer.Aligner.COUNT;
import static dev.upsolve.judge.infer.Aligner.HINT;

import dev.upsolve.judge.statement.Phrase;
import java.util.List;

/** Scores a layout's repeats and choices against what a statement says of the whole input. */
record Outline(Description description, Layout layout) {
  double score() {
    return ofRepeats() + ofChoices();
  }

  private double ofChoices() {
    Commands commands = new Commands(description, layout);
    return layout.choices.stream()
        .mapToDouble(
            choice -> commands.areListed(choice) ? COUNT : areOfOneWidth(choice) ? -COUNT : 0)
        .sum();
  }

  /** Only such lines could as well be plain rows. */
  private static boolean areOfOneWidth(Shape.Choice choice) {
    return choice.lines().stream().map(line -> line.slots().size()).distinct().count() == 1;
  }

  /** Holds the outermost repeats against what is said of test cases and of the input's end. */
  private double ofRepeats() {
    List<Shape.Repeat> repeats =
        layout.guess.shapes().stream()
            .filter(Shape.Repeat.class::isInstance)
            .map(Shape.Repeat.class::cast)
            .toList();
    String text = description.text();
    double score = 0;
    if (Phrase.CASES.isIn(text)) {
      score += repeats.size() == 1 && layout.guess.shapes().size() <= 2 ? COUNT : -HINT;
    }
    for (Shape.Repeat repeat : repeats) {
      if (repeat.terminator().isPresent()) {
        score +=
            (Phrase.TERMINATOR.isIn(text) ? COUNT : 0) + (Phrase.TO_END.isIn(text) ? COUNT : 0);
        score -= repeat.body().size() > 1 && !Phrase.CASES.isIn(text) ? HINT : 0;
      } else if (repeat.count().isEmpty()) {
        score += Phrase.TO_END.isIn(text) ? 2 * COUNT : Phrase.CASES.isIn(text) ? 0 : -HINT;
      }
    }
    return score;
  }
}
