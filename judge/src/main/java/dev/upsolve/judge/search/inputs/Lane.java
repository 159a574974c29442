package dev.upsolve.judge.search.inputs;

import java.io.IOException;

/** A source of inputs, with its place in a {@link Schedule} and what it has had so far. */
public final class Lane {
  /** As a first stage, this is before all others; as a last one, it never comes. */
  public static final int ALWAYS = -1;

  interface Chooser {
    InputSource.Draw choose() throws IOException;
  }

  final InputSource source;
  final int firstStage;
  private final int lastStage;
  private final double weight;
  long nanos;
  private int stage;
  private int turns;

  /** Its share of the turns and of the time is as its weight. */
  public Lane(InputSource source, double weight, int firstStage, int lastStage) {
    this.source = source;
    this.weight = weight;
    this.firstStage = firstStage;
    this.lastStage = lastStage;
  }

  boolean isOpenIn(int present) {
    return (lastStage == ALWAYS || present <= lastStage) && !source.isExhausted();
  }

  double time() {
    return nanos / weight;
  }

  /** Each stage starts afresh, so that a late lane does not have all the turns for a while. */
  double turnsIn(int present) {
    return present == stage ? turns / weight : 0;
  }

  void takeTurn(int present) {
    turns = present == stage ? turns + 1 : 1;
    stage = present;
  }
}
