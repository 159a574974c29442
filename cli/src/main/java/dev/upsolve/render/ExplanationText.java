package dev.upsolve.render;

import static java.util.stream.Collectors.joining;

import dev.upsolve.explanation.Block;
import dev.upsolve.explanation.Explanation;
import dev.upsolve.explanation.Step;
import dev.upsolve.explanation.Words;
import java.util.ArrayList;
import java.util.List;

/** An explanation, for the terminal. */
public final class ExplanationText {
  private static final String INDENT = "  ";

  private final Words words;
  private final Style style;

  private ExplanationText(Words words, Style style) {
    this.words = words;
    this.style = style;
  }

  /** Returns the whole explanation. */
  public static String of(Explanation explanation, Style style) {
    ExplanationText blocks = new ExplanationText(explanation.words(), style);
    StringBuilder text =
        new StringBuilder(style.bold(explanation.title()) + "\n" + explanation.subtitle() + "\n");
    int number = 0;
    for (Step step : explanation.steps()) {
      text.append('\n').append(style.bold(++number + ". " + step.heading())).append('\n');
      text.append(step.blocks().stream().map(blocks::text).collect(joining("\n")));
    }
    return text.toString();
  }

  private String text(Block block) {
    if (block instanceof Block.Text paragraph) {
      return Layout.paragraph(paragraph.text(), INDENT);
    } else if (block instanceof Block.Items list) {
      return Layout.items(list.items(), INDENT);
    } else if (block instanceof Block.Answer answer) {
      return INDENT + style.good(words.say("answer.label") + " " + answer.text()) + "\n";
    } else if (block instanceof Block.LeftOut note) {
      return Layout.paragraph(note.text(), INDENT);
    } else if (block instanceof Block.Table table) {
      List<List<String>> rows = new ArrayList<>(List.of(table.header()));
      rows.addAll(table.rows());
      String lines = Layout.columns(rows, INDENT + INDENT);
      int headerEnd = lines.indexOf('\n');
      return style.dim(lines.substring(0, headerEnd)) + lines.substring(headerEnd);
    } else if (block instanceof Block.Picture picture) {
      return Layout.paragraph(picture.caption(), INDENT)
          + new FigureText(style).of(picture.figure()).indent(4);
    }
    return ((Block.Sequence) block).frames().stream().map(this::text).collect(joining());
  }
}
