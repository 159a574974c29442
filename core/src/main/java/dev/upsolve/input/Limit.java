package dev.upsolve.input;

/** One quantity of an input, with the range that Upsolve accepts and the judge's narrower one. */
public final class Limit {
  final String name;
  final long min;
  final long max;
  private final long judgeMin;
  private final long judgeMax;

  /** Creates a limit from the judge's range, then the accepted one. Both are inclusive. */
  public Limit(String name, long judgeMin, long judgeMax, long min, long max) {
    this.name = name;
    this.judgeMin = judgeMin;
    this.judgeMax = judgeMax;
    this.min = min;
    this.max = max;
  }

  /** Returns this limit under a further cap, such as a number read earlier. */
  public Limit atMost(long cap) {
    return new Limit(name, judgeMin, Math.min(judgeMax, cap), min, Math.min(max, cap));
  }

  /** Returns this limit with only the judge's range accepted. */
  public Limit judged() {
    return new Limit(name, judgeMin, judgeMax, judgeMin, judgeMax);
  }

  /** Returns the quantity's name. */
  public String name() {
    return name;
  }

  /** Returns the smallest accepted value. */
  public long smallest() {
    return min;
  }

  /** Returns the largest accepted value. */
  public long largest() {
    return max;
  }

  /** Returns {@code value}, or throws {@link IllegalArgumentException} if it is not accepted. */
  public long require(long value) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          name + " is " + value + ", but must be from " + min + " to " + max);
    }
    return value;
  }
}
