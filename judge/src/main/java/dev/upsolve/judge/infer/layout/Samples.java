package dev.upsolve.judge.infer.layout;

import dev.upsolve.judge.format.Format;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Inputs that are known to be legal, and the layouts that fit them. */
public final class Samples {
  private static final int MOST_SEARCHED = 8;
  private static final int MOST_LAYOUTS = 48;
  private static final int LONGEST_SEARCHED = 1 << 14;
  private static final int LONGEST_QUOTE = 40;

  /** The inputs, tidied, the shortest first. */
  public final List<String> texts;

  private final List<Rows> rows;

  public Samples(List<String> inputs) {
    texts =
        inputs.stream()
            .map(Format::withoutSpareSpace)
            .distinct()
            .sorted(Comparator.comparingInt(String::length))
            .toList();
    rows = texts.stream().map(Rows::new).toList();
  }

  /** Returns the samples that layouts are looked for in: short ones, of all their sizes. */
  private List<Rows> searched() {
    int brief =
        (int) Math.max(1, texts.stream().filter(text -> text.length() <= LONGEST_SEARCHED).count());
    int count = Math.min(brief, MOST_SEARCHED);
    return IntStream.range(0, count)
        .mapToObj(i -> rows.get(count == 1 ? 0 : i * (brief - 1) / (count - 1)))
        .toList();
  }

  /** Returns layouts that fit every sample; only the likeliest if samples are long. */
  public List<Layout> layouts(Hints hints) {
    boolean areLong = texts.stream().mapToLong(String::length).sum() > 4L * LONGEST_SEARCHED;
    return new LayoutSearch(searched(), hints)
        .layouts().stream()
            .filter(
                guess ->
                    rows.stream()
                        .allMatch(sample -> new Cursor(sample, null).endsAfter(guess.nodes(), 1)))
            .limit(areLong ? 1 : MOST_LAYOUTS)
            .flatMap(guess -> Layout.of(guess, rows, true).stream())
            .toList();
  }

  /** Returns a new layout of the same form as another, if that fits these samples. */
  public Optional<Layout> like(Layout other) {
    return Layout.of(other.guess, rows, true);
  }

  /** Says where the samples stop making sense, for when no layout fits. */
  public Misfit misfit() {
    LayoutSearch search = new LayoutSearch(searched(), Hints.NONE);
    search.layouts();
    Partial start = search.furthest();
    Optional<Layout> layout = Layout.of(start.guess(), searched(), false);
    layout.ifPresent(Layout::nameTheRest);
    Cursor stuck = start.ends().stream().max(Comparator.comparingInt(Cursor::left)).orElseThrow();
    return new Misfit(
        "no layout fits the samples: they stop making sense at line %d, \"%s\", of the one that starts \"%s\""
            .formatted(stuck.row + 1, brief(stuck.rows.line(stuck.row)), brief(stuck.rows.line(0))),
        layout.map(known -> known.whole.toString()).orElse(""));
  }

  private static String brief(String line) {
    return line.length() > LONGEST_QUOTE ? line.substring(0, LONGEST_QUOTE) + "…" : line;
  }
}
