package dev.upsolve.explanation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongFunction;

/** Collects the steps of an explanation. Each key names a text of its {@link Words}. */
public final class Steps {
  private final Words words;
  private final List<Step> steps = new ArrayList<>();
  private String prefix = "";

  /** Starts with no step. */
  public Steps(Words words) {
    this.words = words;
  }

  /** Returns the words that it draws on. */
  public Words words() {
    return words;
  }

  /** Puts the name of a case before the headings that follow. */
  public void headWith(String prefix) {
    this.prefix = prefix;
  }

  /** Starts a step under this heading. */
  public Steps start(String key, Object... arguments) {
    steps.add(new Step(prefix + words.say(key, arguments), new ArrayList<>()));
    return this;
  }

  /** Adds a block to the present step. */
  public Steps add(Block block) {
    steps.get(steps.size() - 1).blocks().add(block);
    return this;
  }

  /** Adds paragraphs. */
  public Steps say(String key, Object... arguments) {
    words.lines(key, arguments).forEach(paragraph -> add(new Block.Text(paragraph)));
    return this;
  }

  /** Adds a sentence on what is not shown. */
  public Steps leaveOut(String key, Object... arguments) {
    return add(new Block.LeftOut(words.say(key, arguments)));
  }

  /** Adds a figure with this caption. */
  public Steps draw(Figure figure, String key, Object... arguments) {
    return add(new Block.Picture(words.say(key, arguments), figure));
  }

  /** Adds a whole table with this header. */
  public Steps table(String key, List<List<String>> rows) {
    return add(new Block.Table(words.lines(key), rows));
  }

  /** Adds some rows of a table, with a mark in each gap. */
  public Steps table(String key, List<Excerpt.Item> shown, LongFunction<List<String>> row) {
    List<List<String>> rows = new ArrayList<>();
    for (Excerpt.Item item : shown) {
      if (item.skipped() > 0) {
        rows.add(List.of(words.say("gap.rows", item.skipped())));
      }
      rows.add(row.apply(item.index()));
    }
    return table(key, rows);
  }

  /** Adds some frames of a sequence. The caption after a gap says so. */
  public Steps sequence(List<Excerpt.Item> shown, IntFunction<Block.Picture> frame) {
    List<Block.Picture> frames = new ArrayList<>();
    for (Excerpt.Item item : shown) {
      Block.Picture picture = frame.apply((int) item.index());
      frames.add(
          item.skipped() == 0
              ? picture
              : new Block.Picture(
                  words.say("gap.frames", item.skipped(), picture.caption()), picture.figure()));
    }
    return add(new Block.Sequence(frames));
  }

  /** Returns a row of a table. */
  public static List<String> row(Object... cells) {
    return Arrays.stream(cells).map(String::valueOf).toList();
  }

  /** Returns the steps so far. */
  public List<Step> list() {
    return steps.stream()
        .map(step -> new Step(step.heading(), List.copyOf(step.blocks())))
        .toList();
  }
}
