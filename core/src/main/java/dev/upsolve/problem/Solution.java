package dev.upsolve.problem;

/** What a method finds for one case. */
public interface Solution {
  /** Returns the text that the judge expects, with no line end. */
  String answer();
}
