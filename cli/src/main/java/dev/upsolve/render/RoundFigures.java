package dev.upsolve.render;

import dev.upsolve.explanation.Figure;

/** Lays out rings and graphs, both on a circle that starts at the top and runs clockwise. */
final class RoundFigures {
  private static final int DISK = 24;
  private static final int NODE = 36;
  private static final int ARROWHEAD = 10;
  private static final int BEND = 34;

  private RoundFigures() {}

  private record Point(double x, double y) {
    Point around(double radius, int index, int count) {
      double angle = 2 * Math.PI * index / count;
      return new Point(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
    }

    /** Goes {@code ahead} in the direction of a target, and then {@code aside} to the left. */
    Point towards(Point target, double ahead, double aside) {
      double length = distanceTo(target);
      double dx = (target.x - x) / length;
      double dy = (target.y - y) / length;
      return new Point(x + ahead * dx + aside * dy, y + ahead * dy - aside * dx);
    }

    double distanceTo(Point other) {
      return Math.hypot(other.x - x, other.y - y);
    }
  }

  static Drawing ring(Figure.Ring ring) {
    int count = ring.disks().size();
    double radius = Math.max(100, count * (DISK + 8) / (2 * Math.PI));
    Point centre = new Point(radius + 40, radius + 40);
    Drawing drawing = new Drawing(2 * centre.x, 2 * centre.y);
    drawing.box(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius, radius, "track");
    for (int at = 0; at < count; at++) {
      Point place = centre.around(radius, at, count);
      Point number = centre.around(radius + DISK + 4, at, count);
      drawing.cell(
          ring.disks().get(at), place.x, place.y, DISK, DISK, at % 2 == 0 ? DISK / 2.0 : 2);
      drawing.label(Integer.toString(at + 1), number.x, number.y, "axis");
    }
    drawing.label("round: odd", centre.x, centre.y - 10, "axis");
    drawing.label("square: even", centre.x, centre.y + 10, "axis");
    return drawing;
  }

  static Drawing graph(Figure.Graph graph) {
    int count = graph.nodes().size();
    double radius = Math.max(140, 21 * count);
    Point centre = new Point(radius + NODE, radius + NODE);
    Drawing drawing = new Drawing(2 * centre.x, 2 * centre.y);
    for (Figure.Arrow arrow : graph.arrows()) {
      arrow(
          drawing,
          centre.around(radius, arrow.from(), count),
          centre.around(radius, arrow.to(), count),
          arrow);
    }
    for (int node = 0; node < count; node++) {
      Point place = centre.around(radius, node, count);
      drawing.cell(graph.nodes().get(node), place.x, place.y, NODE, NODE, NODE / 2.0);
    }
    return drawing;
  }

  /** Every arrow bends to its left, which keeps it clear of the one that comes back. */
  private static void arrow(Drawing drawing, Point from, Point to, Figure.Arrow arrow) {
    String mark = arrow.marked() ? " marked" : "";
    double length = from.distanceTo(to);
    Point control = from.towards(to, length / 2, BEND);
    Point start = from.towards(control, NODE / 2.0, 0);
    Point tip = to.towards(control, NODE / 2.0 + 2, 0);
    Point neck = tip.towards(control, ARROWHEAD, 0);
    Point barb = tip.towards(control, ARROWHEAD, ARROWHEAD / 2.0);
    Point otherBarb = tip.towards(control, ARROWHEAD, -ARROWHEAD / 2.0);
    drawing.path(
        "arrow" + mark,
        "M%s %sQ%s %s %s %s",
        start.x,
        start.y,
        control.x,
        control.y,
        neck.x,
        neck.y);
    drawing.path(
        "head" + mark,
        "M%s %sL%s %sL%s %sZ",
        tip.x,
        tip.y,
        barb.x,
        barb.y,
        otherBarb.x,
        otherBarb.y);
    // Off centre, since arrows tend to cross at their middles.
    Point label = from.towards(to, length * 0.42, BEND * 0.57);
    drawing.label(arrow.label(), label.x, label.y, arrow.marked() ? "over strong" : "over axis");
  }
}
