package dev.upsolve.render;

import dev.upsolve.explanation.Figure;

/** Lays out a ring of disks: round ones at odd positions, and square ones at even. */
final class RingDrawing {
  private static final int DISK = 24;
  private static final int MARGIN = 40;

  private RingDrawing() {}

  static Drawing of(Figure.Ring ring) {
    int count = ring.disks().size();
    double radius = Math.max(100, count * (DISK + 3) / (2 * Math.PI));
    Point centre = new Point(radius + MARGIN, radius + MARGIN);
    Drawing drawing = new Drawing(2 * centre.x(), 2 * centre.y());
    drawing.box(MARGIN, MARGIN, 2 * radius, 2 * radius, radius, "track");
    for (int at = 0; at < count; at++) {
      Point place = centre.around(radius, at, count);
      Point number = centre.around(radius + DISK + 4, at, count);
      drawing.cell(
          ring.disks().get(at), place.x(), place.y(), DISK, DISK, at % 2 == 0 ? DISK / 2.0 : 2);
      drawing.label(Integer.toString(at + 1), number.x(), number.y(), "axis");
    }
    drawing.label("○ " + ring.odd(), centre.x(), centre.y() - 10, "axis");
    drawing.label("□ " + ring.even(), centre.x(), centre.y() + 10, "axis");
    return drawing;
  }
}
