package dev.upsolve.render;

/** A place in a drawing, whose y runs downwards. */
record Point(double x, double y) {
  /**
   * Returns one of so many places on a circle around it, which start at the top and go clockwise.
   */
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

  /** Goes a share of the way to a target. */
  Point between(Point target, double share) {
    return new Point(x + share * (target.x - x), y + share * (target.y - y));
  }

  double distanceTo(Point other) {
    return Math.hypot(other.x - x, other.y - y);
  }
}
