package dev.upsolve.render;

import static java.util.stream.Collectors.joining;

import dev.upsolve.explanation.Figure;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws figures with characters. What is marked stands in square brackets. */
record FigureText(Style style) {
  private static final int BAR_WIDTH = 36;

  String of(Figure figure) {
    Stream<String> lines;
    if (figure instanceof Figure.Grid grid) {
      lines = grid(grid);
    } else if (figure instanceof Figure.Bars bars) {
      lines = bars(bars);
    } else if (figure instanceof Figure.Ring ring) {
      lines = ring(ring);
    } else {
      lines = graph((Figure.Graph) figure);
    }
    return lines.map(String::stripTrailing).collect(joining("\n"));
  }

  private Stream<String> grid(Figure.Grid grid) {
    int margin = widest(grid.rows().stream().map(Figure.Row::heading));
    Stream<String> labels =
        grid.rows().stream().flatMap(row -> row.cells().stream()).map(Figure.Cell::label);
    int width = widest(Stream.concat(grid.columns().stream(), labels));
    List<String> lines = new ArrayList<>();
    if (!grid.columns().isEmpty()) {
      String headings =
          grid.columns().stream()
              .map(heading -> Layout.padLeft(heading, width + 1))
              .collect(joining(" "));
      lines.add(style.dim(" ".repeat(margin + 1) + headings));
    }
    for (Figure.Row row : grid.rows()) {
      String cells = row.cells().stream().map(cell -> cell(cell, width)).collect(joining());
      lines.add(style.dim(Layout.padLeft(row.heading(), margin)) + " " + cells + " " + row.note());
    }
    return lines.stream();
  }

  private String cell(Figure.Cell cell, int width) {
    return style.toned(
        cell.tone(), Layout.padLeft(bracketed(cell.label(), cell.marked()), width + 2));
  }

  private static String bracketed(String label, boolean marked) {
    return marked ? "[" + label + "]" : " " + label + " ";
  }

  private Stream<String> bars(Figure.Bars bars) {
    int margin =
        widest(
            bars.groups().stream()
                .flatMap(group -> group.bars().stream())
                .filter(bar -> !bar.isGap())
                .map(Figure.Bar::label));
    List<String> lines = new ArrayList<>();
    for (Figure.BarGroup group : bars.groups()) {
      if (!group.heading().isEmpty()) {
        lines.add(group.heading());
      }
      for (Figure.Bar bar : group.bars()) {
        int length = (int) Math.ceil((double) bar.value() / Math.max(1, bars.full()) * BAR_WIDTH);
        String label = Layout.padRight(bracketed(bar.label(), bar.marked()), margin + 3);
        lines.add(
            bar.isGap()
                ? style.dim(label)
                : label + style.toned(bar.tone(), "█".repeat(length)) + " " + bar.value());
      }
    }
    return lines.stream();
  }

  /** The ring is cut open, and zigzags between a line of odd positions and a line of even ones. */
  private Stream<String> ring(Figure.Ring ring) {
    int margin = widest(Stream.of(ring.odd(), ring.even())) + 1;
    String[] numbers = {" ".repeat(margin), " ".repeat(margin + 2)};
    String[] disks = {
      style.dim(Layout.padRight(ring.odd(), margin)),
      style.dim(Layout.padRight(ring.even(), margin + 2))
    };
    for (int at = 0; at < ring.disks().size(); at++) {
      numbers[at % 2] += Layout.padLeft((at + 1) + " ", 4);
      disks[at % 2] += cell(ring.disks().get(at), 2);
    }
    return Stream.of(style.dim(numbers[0]), disks[0], disks[1], style.dim(numbers[1]));
  }

  private Stream<String> graph(Figure.Graph graph) {
    int margin = widest(graph.nodes().stream().map(Figure.Cell::label));
    return IntStream.range(0, graph.nodes().size())
        .mapToObj(
            node ->
                Layout.padLeft(graph.nodes().get(node).label(), margin)
                    + " → "
                    + graph.arrows().stream()
                        .filter(arrow -> arrow.from() == node)
                        .map(
                            arrow ->
                                bracketed(
                                    graph.nodes().get(arrow.to()).label()
                                        + " ("
                                        + arrow.label()
                                        + ")",
                                    arrow.marked()))
                        .collect(joining(" ")));
  }

  static int widest(Stream<String> texts) {
    return texts.mapToInt(Layout::widthOf).max().orElse(0);
  }
}
