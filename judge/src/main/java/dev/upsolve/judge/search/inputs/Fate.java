package dev.upsolve.judge.search.inputs;

/** What became of an input. Only the first is a pass. */
public enum Fate {
  /** The output was checked, and is right. */
  PASSED,
  /** The solution failed on it. */
  FAILED,
  /** The output differs, but doubtfully, so it is reported only if nothing firmer turns up. */
  PUT_OFF,
  /** The checker crashed on the solution's output. */
  CHECKER_FAILED,

  /** It showed no crash and kept the limits, but nothing gives its answer. */
  NO_ANSWER,
  /** The same, where it is past what the reference can answer in time. */
  REFERENCE_TOO_SLOW,
  /** The same, where it is legal and the reference crashed on it. */
  REFERENCE_CRASHED,

  /** Dropped: the validator or the format refuses it. */
  ILLEGAL,
  /** Dropped: nothing vouches for it, and the reference crashed or hung on it. */
  REFERENCE_REFUSED,
  /**
   * Dropped: the solution fails, but nothing vouches for it, and the reference misreads it or has
   * undefined behaviour.
   */
  REFERENCE_MISREAD,
  /** Dropped: the output differs from the reference's, but so does that of a second reference. */
  REFERENCES_DIFFER,
  /**
   * Dropped: nothing vouches for it, and the checker does not accept the reference's own answer.
   */
  CHECKER_REFUSED,
  /** Dropped: the solution passed a limit, but at a size that nothing states. */
  UNSTATED_SIZE,
  /** Dropped: the search had no time left to finish it. */
  OUT_OF_TIME;

  /** Whether the solution ran on it, but nothing was there to check its output by. */
  public boolean isUnanswered() {
    return this == NO_ANSWER || this == REFERENCE_TOO_SLOW || this == REFERENCE_CRASHED;
  }

  /** Whether it says nothing about the solution. */
  public boolean isDropped() {
    return this != PASSED && this != PUT_OFF && !isFinal() && !isUnanswered();
  }

  /** Whether the search ends with it. */
  public boolean isFinal() {
    return this == FAILED || this == CHECKER_FAILED;
  }
}
